// Opening a new analysis, or one from the list of those that this browser keeps.

import { iconButton } from "../parts/buttons.js";
import { askToDestroy, menuRow, openSheet } from "../parts/sheet.js";
import { h } from "../shell/dom.js";
import { localDate } from "../shell/moments.js";
import { go } from "../shell/router.js";
import { localSan, t } from "../shell/words.js";
import { KeptAnalysis, listAnalyses, saveAnalysis } from "./kept.js";

/** @import { Turn } from "../board/position.js" */
/** @import { WrittenNode } from "./tree.js" */

export const newLineName = () => `line/${Date.now()}`;

/**
 * Opens a new analysis board that belongs to no game. The earlier ones stay as they are.
 * @param {{start: string, turns?: Turn[], branches?: WrittenNode[]}} line
 * @param {number | null} homeId The game to go back to.
 */
export function openLine({ start, turns = [], branches = [] }, homeId = null) {
  const kept = new KeptAnalysis(newLineName(), start);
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
 * @param {string} openName The analysis that is open cannot be deleted.
 */
export function openAnalyses(openName) {
  const rows = listAnalyses().map(({ name, savedAt, firstTurns }) => {
    const what = Number(name) ? t("analyses.game", { game: name }) : firstTurns.map(localSan).join(" ");
    const label = `${what || t("analyses.position")} · ${localDate(savedAt, "short")}`;
    const remove = () => {
      saveAnalysis(name, null);
      row.remove();
    };
    const ask = () =>
      askToDestroy({ title: t("analyses.question"), text: label, action: t("analyses.delete") }, remove);
    const opener = menuRow("branch", label, () => go(`study/${name}`));
    const bin = name !== openName && iconButton("trash", t("analyses.delete"), ask);
    const row = h("div", { class: "kept-row" }, opener, bin);
    return row;
  });
  const fresh = menuRow("next", t("analyses.new"), () => go(`study/${newLineName()}`));
  openSheet(t("analyses"), fresh, ...rows);
}
