// The sheet on which a player chooses the terms of a new game.

import { choice, requestForm } from "../parts/form.js";
import { openSheet } from "../parts/sheet.js";
import { boardPicture } from "../parts/small-board.js";
import { connection } from "../shell/connection.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @typedef {{value: string, label: string, note?: string, fen?: string}} Choice */
/** @typedef {"server" | "format" | "level" | "clock" | "first"} Field */
/** @typedef {Record<Field, {choices: Choice[], chosen: string}>} Offer `bot/home/questions/starting.py` writes it. */

/**
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {string} sheet.action The label of the button.
 * @param {Field[]} sheet.fields A field with only one choice is not shown.
 * @param {string} [sheet.fen] A position that is played in place of a format.
 * @param {(terms: Record<string, string>) => Promise<unknown>} sheet.onChosen If it is refused, the sheet says why.
 */
export async function openTermsSheet({ title, action, fields, fen, onChosen }) {
  const groups = h("div", { class: "stack" });
  const form = requestForm({ action, onSubmit: () => onChosen(chosen()) }, groups);
  form.classList.add("terms");
  form.querySelector("button")?.toggleAttribute("autofocus");
  /** @returns {Record<string, string>} */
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
  const tiles = choices.map(({ value, label, note, fen }) => {
    const contents = [fen && boardPicture(fen), h("bdi", {}, label), note && h("small", { class: "note" }, note)];
    return choice({ name: field, value, checked: value === checked }, ...contents);
  });
  const [legend, row] = [h("legend", {}, t(`terms-${field}`)), h("div", { class: `choices of-${field}` }, ...tiles)];
  return h("fieldset", { hidden: choices.length < 2 }, legend, row);
}
