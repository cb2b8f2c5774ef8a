// The three looks of a button.

import { h } from "../shell/dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {"plain" | "primary" | "danger"} tone
 */
export function button(label, onclick, tone = "plain") {
  return h("button", { type: "button", class: `button ${tone}`, onclick }, label);
}

/**
 * An icon over a small label, for a row with the class `toolbar`.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(name, label, onclick) {
  return h("button", { type: "button", class: "tool", onclick }, icon(name), h("span", {}, label));
}

/**
 * @param {IconName} name
 * @param {string} label It is shown as a tooltip and read by screen readers.
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    "button",
    { type: "button", class: `icon-button to-${name}`, "aria-label": label, title: label, onclick },
    icon(name),
  );
}
