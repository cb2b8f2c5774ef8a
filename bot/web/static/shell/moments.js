// Times in the bot's sentences, which leave a blank for each: `{countdown:1767225600}`.

import { h, setText } from "./dom.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} Each has its length in seconds. */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** How far the bot's clock is ahead of this device's, in milliseconds. */
let offset = 0;

/** @param {number} now */
export function setBotTime(now) {
  offset = now - Date.now();
}

/** @param {string} blank `countdown`, `date` or `date_and_time`, then a colon and the seconds since 1970. */
export function moment(blank) {
  const [style, digits] = blank.split(":");
  const seconds = Number(digits);
  if (style === "countdown") return h("time", { "data-until": seconds }, timeUntil(seconds));
  return h("time", {}, localDate(seconds * 1000, style === "date" ? undefined : "short"));
}

/**
 * @param {number} milliseconds Since 1970.
 * @param {"short"} [timeStyle] Without it, only the day is named.
 */
export function localDate(milliseconds, timeStyle) {
  return new Date(milliseconds).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle });
}

/** @param {number} seconds */
function timeUntil(seconds) {
  const left = Math.max(0, Math.round(seconds - (Date.now() + offset) / 1000));
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  const [unit, length] = UNITS.find(([, length]) => left >= 2 * length) ?? ["second", 1];
  return words.format(Math.round(left / length), unit);
}

setInterval(() => {
  for (const element of document.querySelectorAll("time[data-until]")) {
    setText(element, timeUntil(Number(element.getAttribute("data-until"))));
  }
}, 1000);
