// The sheet on which a player chooses the terms of a new game.

import { openSheet } from "../parts/sheet.js";
import { boardPicture } from "../parts/small-board.js";
import { Refusal } from "../shell/connection.js";
import { fill, h } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";

/** @typedef {{value: string, label: string, note?: string, fen?: string}} Choice */
/** @typedef {"server" | "format" | "level" | "clock" | "first"} Field */
/** @typedef {Record<Field, {choices: Choice[], chosen: string}>} Offer `bot/home/questions/starting.py` writes it. */

/**
 * @param {import("../shell/connection.js").Connection} connection
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {string} sheet.action The label of the button.
 * @param {Field[]} sheet.fields A field with only one choice is not shown.
 * @param {string} [sheet.fen] A position that is played in place of a format.
 * @param {(terms: Record<string, string>) => Promise<unknown>} sheet.onChosen If it is refused, the sheet says why.
 */
export async function openTermsSheet(connection, { title, action, fields, fen, onChosen }) {
  const [groups, problem] = [h("div"), h("p", { class: "problem", role: "alert" })];
  const submit = h("button", { class: "button primary", autofocus: true }, action);
  const form = h("form", { class: "terms" }, groups, h("footer", {}, problem, submit));
  const chosen = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));

  /** @param {Record<string, string>} kept What is chosen already. Each server has its own formats. */
  async function offerChoices(kept) {
    const body = {
      fen,
      server: kept.server,
      against_computer: fields.includes("level"),
      in_server: fields.includes("server"),
    };
    const /** @type {Offer} */ offer = await connection.ask("terms-offer", body, { repeatable: true });
    fill(groups, ...fields.map((field) => choiceGroup(field, offer[field], kept[field])));
  }

  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "server") offerChoices(chosen());
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await onChosen(chosen());
      form.closest("dialog")?.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, rich(error.message));
    } finally {
      submit.disabled = false;
    }
  });
  await offerChoices({});
  if (!document.querySelector("dialog .terms")) openSheet(title, form); // A second tap opens no second sheet.
}

/**
 * @param {Field} field
 * @param {Offer[Field]} offered
 * @param {string | undefined} kept
 */
function choiceGroup(field, { choices, chosen }, kept) {
  const checked = choices.some(({ value }) => value === kept) ? kept : chosen;
  const labels = choices.map(({ value, label, note, fen }) =>
    h(
      "label",
      {},
      h("input", { type: "radio", class: "unseen", name: field, value, checked: value === checked }),
      fen && boardPicture(fen),
      h("bdi", {}, label),
      note && h("small", {}, note),
    ),
  );
  const legend = h("legend", {}, t(`terms-${field}`));
  return h("fieldset", { class: `choose-${field}`, hidden: choices.length < 2 }, legend, h("div", {}, ...labels));
}
