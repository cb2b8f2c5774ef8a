// Beside each hand, as on Discord's board: × counts the side's pieces, and + is its lead in points.

import { colorOf, opponentOf } from "../board/position.js";
import { h, set, setText } from "../shell/dom.js";
import { t } from "../shell/words.js";

/**
 * The board's hands must be on a stage already.
 * @param {import("../board/board.js").Board} board
 * @param {Record<string, number>} points What each kind is worth.
 */
export function addTallies(board, points) {
  for (const hand of [board.topHand, board.bottomHand]) {
    const [count, lead] = [h("span"), h("strong")];
    const tally = h("div", { class: "tally", role: "img" }, count, lead);
    const draw = () => {
      const color = hand === board.bottomHand ? board.bottom : opponentOf(board.bottom);
      const all = [...board.position.hands, ...board.position.pieces.values()];
      const pieces = all.filter((piece) => colorOf(piece) === color).length;
      const sum = all.reduce(
        (sum, piece) => sum + points[piece.toUpperCase()] * (colorOf(piece) === color ? 1 : -1),
        0,
      );
      setText(count, `×${pieces}`);
      setText(lead, sum > 0 ? `+${sum}` : "");
      set(tally, "aria-label", t(sum > 0 ? "tally.lead" : "tally", { pieces, points: sum }));
    };
    hand.element.after(tally);
    board.listeners.add(draw);
    draw();
  }
}
