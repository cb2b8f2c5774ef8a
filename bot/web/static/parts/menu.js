// The menu: a page's rarer actions, and this browser's settings.

import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";
import { signedIn } from "../shell/sign-in.js";
import { t } from "../shell/words.js";
import { accountRow } from "./account.js";
import { tool } from "./buttons.js";
import { choice } from "./form.js";
import { icon } from "./icons.js";
import { menuRow, openSheet } from "./sheet.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * The toolbar's button that opens the menu.
 * @param {import("../board/board.js").Board} board
 * @param {() => Child[]} rows It is called each time that the menu opens.
 */
export function menuTool(board, rows, title = () => t("menu")) {
  const home = menuRow("home", t("home"), () => go("home"));
  const flip = menuRow("flip", t("flip"), () => board.flip());
  const opener = tool("menu", t("menu"), () => openMenu(title(), [home, flip, ...rows()]));
  opener.append(h("span", { class: "sound-blocked", title: t("sound-blocked") }, icon("muted")));
  return opener;
}

/**
 * @param {string} title
 * @param {Child[]} rows They stand above the settings.
 */
export function openMenu(title, rows) {
  const choices = [toggle("sound"), toggle("premoves"), toggle("confirmTurns"), appearances()];
  openSheet(title, ...rows, h("hr"), ...choices, h("hr"), accountRow());
}

/** The ways to the pages that belong to no game. */
export function waysToLearn() {
  return [
    menuRow("book", t("lessons"), () => go("lesson/next")),
    !signedIn.isGuest && menuRow("target", t("puzzles"), () => go("puzzle/next")),
    !signedIn.isGuest && menuRow("branch", t("analysis-board"), () => go("study")),
  ];
}

/** @param {"sound" | "premoves" | "confirmTurns"} name */
function toggle(name) {
  const box = h("input", { type: "checkbox", role: "switch", checked: settings[name] });
  box.addEventListener("change", () => changeSettings({ [name]: box.checked }));
  return h("label", { class: "menu-row" }, h("span", {}, t(`setting-${name}`)), box);
}

function appearances() {
  const choices = ["auto", "light", "dark"].map((appearance) => {
    const [checked, onchange] = [settings.appearance === appearance, () => changeSettings({ appearance })];
    return choice({ name: "appearance", checked, onchange }, t(`appearance.${appearance}`));
  });
  const group = h("div", { class: "choices", role: "radiogroup", "aria-label": t("appearance") }, ...choices);
  return h("div", { class: "menu-row" }, h("span", {}, t("appearance")), group);
}
