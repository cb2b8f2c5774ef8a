// The menu: a page's rarer actions, and this browser's settings.

import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { accountRow, signedIn } from "./account.js";
import { tool } from "./buttons.js";
import { icon } from "./icons.js";
import { openSheet } from "./sheet.js";

/** @typedef {{icon: import("./icons.js").IconName, label: string, run: () => unknown}} MenuItem */

/**
 * The toolbar's button that opens the menu.
 * @param {import("../board/board.js").Board} board
 * @param {() => {title?: string, items?: MenuItem[]}} contents It is called each time that the menu opens.
 */
export function menuTool(board, contents = () => ({})) {
  const opener = tool("menu", t("menu"), () => {
    const { title = t("menu"), items = [] } = contents();
    const flip = { icon: /** @type {const} */ ("flip"), label: t("flip"), run: () => board.flip() };
    openMenu(title, [{ icon: "home", label: t("home"), run: () => go("home") }, flip, ...items]);
  });
  opener.append(h("span", { class: "sound-blocked", title: t("sound-blocked") }, icon("muted")));
  return opener;
}

/**
 * @param {string} title
 * @param {MenuItem[]} items They stand above the settings.
 */
export function openMenu(title, items) {
  const choices = [toggle("sound"), toggle("premoves"), toggle("confirmTurns"), appearances()];
  openSheet(title, ...items.map(menuRow), h("hr"), ...choices, h("hr"), accountRow());
}

/**
 * The ways to the pages that belong to no game.
 * @returns {MenuItem[]}
 */
export function waysToLearn() {
  const /** @type {MenuItem} */ lessons = { icon: "book", label: t("lessons"), run: () => go("lesson/next") };
  if (signedIn.isGuest) return [lessons];
  return [
    lessons,
    { icon: "target", label: t("puzzles"), run: () => go("puzzle/next") },
    { icon: "branch", label: t("analysis-board"), run: () => go("study") },
  ];
}

/**
 * A row of a sheet. It closes the sheet.
 * @param {MenuItem} item
 */
export function menuRow(item) {
  const row = h("button", { class: "menu-row" }, icon(item.icon), item.label);
  row.addEventListener("click", () => {
    row.closest("dialog")?.close();
    item.run();
  });
  return row;
}

/** @param {"sound" | "premoves" | "confirmTurns"} name */
function toggle(name) {
  const box = h("input", { type: "checkbox", role: "switch", checked: settings[name] });
  box.addEventListener("change", () => changeSettings({ [name]: box.checked }));
  return h("label", { class: "menu-row" }, h("span", {}, t(`setting-${name}`)), box);
}

function appearances() {
  const choices = ["auto", "light", "dark"].map((appearance) => {
    const checked = settings.appearance === appearance;
    const radio = h("input", {
      type: "radio",
      name: "appearance",
      class: "unseen",
      checked,
      onchange: () => changeSettings({ appearance }),
    });
    return h("label", {}, radio, t(`appearance.${appearance}`));
  });
  const group = h("div", { class: "segments", role: "radiogroup", "aria-label": t("appearance") }, ...choices);
  return h("div", { class: "menu-row" }, h("span", {}, t("appearance")), group);
}
