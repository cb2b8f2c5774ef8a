// One side's pieces in hand: a button for each kind, with its count.

import { fill, h, set } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { pieceName } from "./describe.js";
import { countInHand, pieceOf } from "./position.js";

/** @import { Color, Position } from "./position.js" */

export class Hand {
  element = h("div", { class: "hand", role: "group" });
  /** @type {Map<string, HTMLElement>} */
  #slots = new Map();

  /**
   * @param {Position} position
   * @param {Color} color
   * @param {string[]} kinds A kind keeps its slot when it runs out, so that the others never move.
   * @param {{isActive: boolean, isEndless?: boolean, marks: Map<string, string>}} state The marks are by source,
   *   such as `N@`. In an endless hand, a kind that has run out can still be picked up.
   */
  draw(position, color, kinds, { isActive, isEndless, marks }) {
    const pieces = kinds.map((kind) => pieceOf(color, kind));
    if (pieces.join() !== [...this.#slots.keys()].join()) this.#build(pieces);
    set(this.element, "aria-label", t(`hand.${color}`));
    set(this.element, "data-active", isActive);
    for (const [piece, slot] of this.#slots) {
      const count = countInHand(position, piece);
      const marked = isActive ? marks.get(`${piece.toUpperCase()}@`) : undefined;
      set(slot, "data-count", count);
      set(slot, "data-marks", marked);
      set(slot, "aria-label", t("in-hand", { piece: pieceName(piece), number: count }));
      set(slot, "aria-pressed", marked?.includes("selected") && "true");
      set(slot, "tabindex", isActive && (count || isEndless) ? 0 : -1);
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
