// One row of a list at a member's or a guest's home.

import { h } from "../shell/dom.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * @param {object} parts
 * @param {Child} [parts.sign] An icon or a picture.
 * @param {Child} parts.title
 * @param {Child} [parts.text]
 * @param {Child} [parts.end]
 * @param {string} [parts.address] The whole row leads to this page.
 */
export function row({ sign, title, text, end, address }) {
  const words = h("div", { class: "words" }, h("strong", {}, h("bdi", {}, title)), h("small", { class: "note" }, text));
  return h(address ? "a" : "div", { class: "row", href: address && `#${address}` }, sign, words, end);
}
