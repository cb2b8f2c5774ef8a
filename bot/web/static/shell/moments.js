// Times in the bot's sentences, which leave a blank for each: `{countdown:1767225600}`.

import { h, setText } from "./dom.js";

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
  const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: style === "date" ? undefined : "short" });
  return h("time", {}, new Date(seconds * 1000).toLocaleString(document.documentElement.lang, format));
}

/** @param {number} seconds */
function timeUntil(seconds) {
  const left = Math.max(0, Math.round(seconds - (Date.now() + offset) / 1000));
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  if (left < 120) return words.format(left, "second");
  return left < 7200 ? words.format(Math.round(left / 60), "minute") : words.format(Math.round(left / 3600), "hour");
}

setInterval(() => {
  for (const element of document.querySelectorAll("time[data-until]")) {
    setText(element, timeUntil(Number(element.getAttribute("data-until"))));
  }
}, 1000);
