// The rules in short, with a diagram for each kind of piece that a game has.

import { kindsIn, parseFen, reach } from "../board/position.js";
import { openSheet } from "../parts/sheet.js";
import { boardPicture } from "../parts/small-board.js";
import { h } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";

/**
 * @param {import("../board/position.js").Position} start
 * @param {Record<string, import("../shell/connection.js").Steps>} steps
 */
export function openRules(start, steps) {
  const rows = kindsIn(start).map((kind) => {
    const fen = `5/5/2${kind}2/5/5`;
    const marks = new Map(reach(parseFen(fen), "c3", steps[kind]).map((square) => [square, "target"]));
    return h("li", {}, boardPicture(fen, marks), t(`moves.${kind}`));
  });
  const sentences = ["turn", "win", "draw"].map((part) => h("p", {}, rich(t(`rules.${part}`))));
  openSheet(
    t("rules"),
    h("div", { class: "rules stack" }, ...sentences, h("ul", { "aria-label": t("moves") }, ...rows)),
  );
}
