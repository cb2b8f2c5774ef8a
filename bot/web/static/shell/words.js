// The page's sentences. They come from `web.ftl`, without the prefix `web-`.

import { h } from "./dom.js";
import { moment } from "./moments.js";

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string>} */
let sentences = {};

/** @param {string} locale The server answers in English if it lacks the language. */
export async function loadWords(locale) {
  const folder = new URL("../words/", import.meta.url);
  let response = await fetch(`${folder}${locale.split("-")[0]}.json`);
  if (!response.ok) response = await fetch(`${folder}en.json`);
  const words = await response.json();
  sentences = words.sentences;
  document.documentElement.lang = words.language;
}

/**
 * A sentence as plain text.
 * @param {string} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  if (!(key in sentences)) throw new Error(`There is no sentence web-${key}.`);
  return withValues(sentences[key], values);
}

/**
 * A sentence from the server in which `**bold**`, `` `code` `` and the blanks for times become elements.
 * The values are filled in afterwards, so marks in a player's name stay as they are.
 * @param {string} text
 * @param {Values} values
 */
export function rich(text, values = {}) {
  const parts = text.split(/`([^`]+)`|\*\*(.+?)\*\*|\{(\w+:\d+)\}/).map((part, index) => {
    if (!part) return null;
    if (index % 4 === 1) return h("code", {}, part);
    if (index % 4 === 3) return moment(part);
    return index % 4 === 2 ? h("strong", {}, withValues(part, values)) : withValues(part, values);
  });
  return h("span", {}, ...parts);
}

/**
 * An action in SAN with this language's letter for its piece: `Nf6` is `Jf6` in Czech.
 * @param {string} san
 */
export function localSan(san) {
  return t(`piece-${san[0]}.letter`) + san.slice(1);
}

/**
 * @param {string} text
 * @param {Values} values
 */
function withValues(text, values) {
  return text.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}
