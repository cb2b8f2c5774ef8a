// Forms, and choices among a few values.

import { Refusal } from "../shell/connection.js";
import { fill, h } from "../shell/dom.js";
import { rich } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * A form that makes one request at a time. If the request is refused, the form says why and keeps what was typed.
 * Otherwise it closes the sheet that it stands in.
 * @param {object} request
 * @param {string} request.action The label of the button.
 * @param {"primary" | "danger"} [request.tone]
 * @param {() => unknown} request.onSubmit
 * @param {Child[]} fields
 */
export function requestForm({ action, tone = "primary", onSubmit }, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: `button ${tone}` }, action);
  const form = h("form", { class: "request stack" }, ...fields, h("footer", { class: "stack" }, problem, submit));
  form.addEventListener("input", () => fill(problem));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await onSubmit();
      form.closest("dialog")?.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, rich(error.message));
    } finally {
      submit.disabled = false;
    }
  });
  return form;
}

/**
 * A radio button that looks like a tile, for a row with the class `choices`.
 * @param {import("../shell/dom.js").Attributes} radio
 * @param {Child[]} contents
 */
export function choice(radio, ...contents) {
  return h("label", {}, h("input", { type: "radio", class: "unseen", ...radio }), ...contents);
}
