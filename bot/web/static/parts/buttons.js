// The looks of a button, and the rows in which buttons stand.

import { h } from "../shell/dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "../shell/dom.js" */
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
 * Returns a function that makes buttons with an icon and a label.
 * @param {string} look
 * @returns {(name: IconName, label: Child, onclick: (event: Event) => unknown) => HTMLButtonElement}
 */
const withIcon = (look) => (name, label, onclick) =>
  h("button", { type: "button", class: look, onclick }, icon(name), h("span", {}, label));

export const tool = withIcon("tool");
export const rowButton = withIcon("menu-row");
export const cardButton = withIcon("card");

/**
 * @param {IconName} name
 * @param {string} label It is shown as a tooltip and read by screen readers.
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: `icon-button to-${name}`, "aria-label": label, title: label, onclick };
  return h("button", attributes, icon(name));
}

/** @param {Child[]} buttons */
export const buttonRow = (...buttons) => h("div", { class: "buttons" }, ...buttons);

/** @param {Child[]} tools */
export const toolRow = (...tools) => h("div", { class: "toolbar" }, ...tools);
