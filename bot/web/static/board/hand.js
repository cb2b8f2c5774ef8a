// One side's pieces in hand: a button for each kind, with its count.

import { fill, h, set } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { pieceName } from "./describe.js";
import { colorOf, countInHand } from "./position.js";

export class Hand {
  element = h("div", { class: "hand", role: "group" });
  /** @type {Map<string, HTMLElement>} */
  #slots = new Map();

  /**
   * @param {import("./board.js").Board} board
   * @param {string[]} pieces Each keeps its slot when it runs out, so that the others never move.
   * @param {Map<string, string>} marks They are by source, such as `N@`.
   */
  draw(board, pieces, marks) {
    if (pieces.join() !== [...this.#slots.keys()].join()) this.#build(pieces);
    set(this.element, "aria-label", t(`hand.${colorOf(pieces[0])}`));
    set(this.element, "data-active", Boolean(board.sourceInHand(pieces[0])));
    for (const [piece, slot] of this.#slots) {
      const count = countInHand(board.position, piece);
      const source = board.sourceInHand(piece);
      const marked = source ? marks.get(source) : undefined;
      set(slot, "data-count", count);
      set(slot, "data-marks", marked);
      set(slot, "aria-label", t("in-hand", { piece: pieceName(piece), number: count }));
      set(slot, "aria-pressed", marked?.includes("selected") && "true");
      set(slot, "tabindex", source && board.pieceAt(source) ? 0 : -1);
    }
  }

  /** @param {string} piece */
  slot(piece) {
    return this.#slots.get(piece);
  }

  /** @param {string[]} pieces */
  #build(pieces) {
    this.#slots.clear();
    for (const piece of pieces) {
      const figure = h("span", { class: "piece", "data-piece": piece });
      this.#slots.set(piece, h("button", { class: "slot", "data-slot": piece }, figure));
    }
    fill(this.element, ...this.#slots.values());
  }
}
