// The rules in short, with a diagram for each kind of piece that a game has.

import { KINDS, kindsOf, reach, squareAt } from "../board/position.js";
import { openSheet } from "../parts/sheet.js";
import { h } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";

/** @import { Position } from "../board/position.js" */
/** @import { Steps } from "../shell/connection.js" */

const SIDE = 5;
const CENTRE = "c3";

/**
 * @param {Position} start
 * @param {Record<string, Steps>} steps
 */
export function openRules(start, steps) {
  const present = [...kindsOf(start, "w"), ...kindsOf(start, "b")];
  const rows = [...KINDS]
    .filter((kind) => present.includes(kind))
    .map((kind) => {
      const targets = reach({ ...start, files: SIDE, ranks: SIDE }, CENTRE, steps[kind]);
      return h("li", {}, diagram(kind, targets), t(`moves.${kind}`));
    });
  const sentences = ["turn", "win", "draw"].map((part) => h("p", {}, rich(t(`rules.${part}`))));
  openSheet(t("rules"), h("div", { class: "rules" }, ...sentences, h("ul", { "aria-label": t("moves") }, ...rows)));
}

/**
 * @param {string} kind
 * @param {string[]} targets
 */
function diagram(kind, targets) {
  const cells = Array.from({ length: SIDE * SIDE }, (_, index) => {
    const square = squareAt(index % SIDE, Math.floor(index / SIDE));
    const piece = square === CENTRE && h("span", { class: "piece", "data-piece": kind });
    return h("span", { "data-target": targets.includes(square) }, piece);
  });
  return h("div", { class: "diagram", "aria-hidden": "true" }, ...cells);
}
