// A box in which a turn can be typed. On a phone it shows only while it has the focus.

import { h, onKeys } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { menuRow } from "./sheet.js";

const LONGEST = 100;

/**
 * Enter, pressed outside any control, puts the focus in the box.
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {(text: string) => Promise<unknown>} options.onTyped If it fails, the text stays to be corrected.
 */
export function typedTurn({ signal, onTyped }) {
  const input = h("input", {
    "aria-label": t("type-turn"),
    placeholder: t("type-turn.example"),
    maxlength: LONGEST,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const element = h("form", { class: "typed-turn" }, input);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.select();
    await onTyped(text);
    if (input.value === text) input.value = "";
  });
  input.addEventListener("keydown", (event) => event.key === "Escape" && input.blur());
  onKeys({ Enter: () => input.focus() }, signal);
  return { element, menuRow: menuRow("keyboard", t("type-turn"), () => input.focus()) };
}
