// Opening a new analysis, or one from the list of those that this browser keeps.

import { button, iconButton } from "../parts/buttons.js";
import { menuRow } from "../parts/menu.js";
import { openSheet } from "../parts/sheet.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { localSan, t } from "../shell/words.js";
import { KeptAnalysis, listAnalyses, saveAnalysis } from "./kept.js";

/** @import { Turn } from "../board/position.js" */
/** @import { WrittenNode } from "./tree.js" */

export const newLineName = () => `line/${Date.now()}`;

/**
 * Opens a new analysis board that belongs to no game. The earlier ones stay as they are.
 * @param {string} user
 * @param {{start: string, turns?: Turn[], branches?: WrittenNode[]}} line
 * @param {number | null} homeId The game to go back to.
 */
export function openLine(user, { start, turns = [], branches = [] }, homeId = null) {
  const kept = new KeptAnalysis(user, newLineName(), start);
  const nodes = kept.tree.merge([...turns.map(withParent), ...branches]);
  kept.tree.goTo(nodes[turns.length]);
  kept.save();
  kept.savePlace();
  go(`study/${kept.name}/${homeId ?? 0}`);
}

/** @type {(turn: Turn, index: number) => WrittenNode} */
const withParent = (turn, index) => [index, ...turn];

/**
 * Lists the user's analyses, each with a button that deletes it.
 * @param {string} user
 * @param {string} openName The analysis that is open cannot be deleted.
 */
export function openAnalyses(user, openName) {
  const rows = listAnalyses(user).map(({ name, savedAt, firstTurns }) => {
    const when = new Date(savedAt).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const what = Number(name) ? t("analyses.game", { game: name }) : firstTurns.map(localSan).join(" ");
    const label = `${what || t("analyses.position")} · ${when}`;
    const ask = () => {
      const remove = () => {
        saveAnalysis(user, name, null);
        row.remove();
        question.close();
      };
      const answer = h("div", { class: "text-row" }, button(t("analyses.delete"), remove, "danger"));
      const question = openSheet(t("analyses.question"), h("p", { class: "menu-row" }, label), answer);
    };
    const opener = menuRow({ icon: "branch", label, run: () => go(`study/${name}`) });
    const bin = name !== openName && iconButton("trash", t("analyses.delete"), ask);
    const row = h("div", { class: "kept-row" }, opener, bin);
    return row;
  });
  const fresh = menuRow({ icon: "next", label: t("analyses.new"), run: () => go(`study/${newLineName()}`) });
  openSheet(t("analyses"), fresh, ...rows);
}
