// A dialog. On a phone it rises from the bottom of the screen.

import { byId, h } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { iconButton, rowButton } from "./buttons.js";
import { requestForm } from "./form.js";

/**
 * @param {string} title
 * @param {import("../shell/dom.js").Child[]} contents
 */
export function openSheet(title, ...contents) {
  const close = iconButton("close", t("close"), () => dialog.close());
  const header = h("header", {}, h("h2", {}, title), close);
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", { class: "sheet card", "aria-label": title }, h("div", {}, header, ...contents));
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  byId("page").append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {typeof rowButton} A row of a sheet that closes the sheet before it acts. */
export const menuRow = (name, label, onclick) =>
  rowButton(name, label, (event) => {
    /** @type {Element} */ (event.target).closest("dialog")?.close();
    return onclick(event);
  });

/**
 * Asks before something is destroyed for good.
 * @param {{title: string, text: string, action: string}} question
 * @param {() => unknown} destroy
 */
export function askToDestroy({ title, text, action }, destroy) {
  openSheet(title, requestForm({ action, tone: "danger", onSubmit: destroy }, h("p", {}, text)));
}
