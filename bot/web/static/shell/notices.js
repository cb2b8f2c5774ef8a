// The ways to tell the player something outside a page's own layout.

import { byId, fill, h } from "./dom.js";

const TOAST_MS = 5000;
const SENTENCES_KEPT = 5;
let toastTimer = 0;
let title = document.title;

/**
 * Shows a sentence for a few seconds. It moves nothing and takes no taps.
 * @param {Node | string} sentence
 */
export function toast(sentence) {
  fill(byId("toast"), h("p", {}, sentence));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export function clearToast() {
  fill(byId("toast"));
}

/**
 * Has a screen reader say a sentence, after those that it has not yet said.
 * @param {string} sentence
 */
export function announce(sentence) {
  const region = byId("spoken");
  region.append(h("p", {}, sentence));
  if (region.childElementCount > SENTENCES_KEPT) region.firstElementChild?.remove();
}

/** @param {string} [subject] It stands before the bot's name in the title of the tab. */
export function setTitle(subject) {
  document.title = title = subject ? `${subject} · Chessling` : "Chessling";
}

/** @param {string} sentence It is the tab's title until the user looks at the tab. */
export function showInTitle(sentence) {
  document.title = `● ${sentence}`;
  const restore = () => {
    document.title = title;
  };
  document.addEventListener("visibilitychange", restore, { once: true });
}

/**
 * Replaces the page.
 * @param {string} heading
 * @param {Node | string} text
 * @param {import("./dom.js").Child[]} rest
 */
export function showMessagePage(heading, text, ...rest) {
  setTitle();
  const emblem = h("span", { class: "piece emblem", "data-piece": "N" });
  fill(byId("page"), h("div", { class: "message-page" }, emblem, h("h1", {}, heading), h("p", {}, text), ...rest));
}
