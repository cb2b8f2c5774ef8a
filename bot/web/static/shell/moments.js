// Times in the bot's sentences, which are written as Discord writes them: `<t:1767225600:R>`.

import { h, setText } from "./dom.js";

/** How far the bot's clock is ahead of this device's, in milliseconds. */
let offset = 0;

/** @param {number} now */
export function setBotTime(now) {
  offset = now - Date.now();
}

/**
 * @param {number} seconds Since 1970.
 * @param {string} style `R` counts down to the moment. Any other style shows its date.
 */
export function moment(seconds, style) {
  if (style === "R") return h("time", { "data-until": seconds }, timeUntil(seconds));
  const format = /** @type {const} */ ({ dateStyle: "medium", timeStyle: style === "D" ? undefined : "short" });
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
