// A dialog. On a phone it rises from the bottom of the screen.

import { byId, h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { iconButton } from "./buttons.js";

/**
 * @param {string} title
 * @param {import("../shell/dom.js").Child[]} contents
 */
export function openSheet(title, ...contents) {
  const header = h(
    "header",
    {},
    h("h2", {}, title),
    iconButton("close", t("close"), () => dialog.close()),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { class: "sheet", "aria-label": title }, h("div", {}, header, ...contents));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  byId("page").append(dialog);
  dialog.showModal();
  return dialog;
}
