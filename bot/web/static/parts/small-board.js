// A game as a small live board, which leads to the game's page.

import { parseFen, partsOf } from "../board/position.js";
import { Squares } from "../board/squares.js";
import { fill, h, set } from "../shell/dom.js";

/** @import { Color } from "../board/position.js" */
/** @import { Child } from "../shell/dom.js" */
/** @typedef {{game: number | null, fen: string, last: string | null}} Picture */

/**
 * A board that takes no input.
 * @param {string} fen
 */
export function boardPicture(fen) {
  const squares = new Squares({ isPicture: true });
  squares.draw(parseFen(fen), "w", new Map());
  return h("div", { class: "board-picture", "aria-hidden": "true" }, squares.element);
}

export class SmallBoard {
  #squares = new Squares({ isPicture: true });
  #top = h("div", { class: "small-seat" });
  #bottom = h("div", { class: "small-seat" });
  element = h("a", { class: "small-board" }, this.#top, this.#squares.element, this.#bottom);

  /**
   * @param {Picture} picture
   * @param {object} seats White comes first in each pair.
   * @param {string[]} seats.names
   * @param {Child[]} [seats.notes] Each stands beside its name, such as a result or a clock.
   * @param {Color} [seats.bottom]
   * @param {boolean} [seats.isOver]
   */
  show({ game, fen, last }, { names, notes = [], bottom = "w", isOver = false }) {
    const position = parseFen(fen);
    const lastSquares = last ? Object.values(partsOf(last)) : [];
    this.#squares.draw(position, bottom, new Map(lastSquares.map((square) => [square, "moved"])));
    set(this.element, "href", game && `#game/${game}`);
    set(this.element, "aria-label", names.join(" – "));
    ["w", "b"].forEach((color, side) => {
      const seat = color === bottom ? this.#bottom : this.#top;
      set(seat, "data-on-turn", Boolean(game) && !isOver && position.turn === color);
      fill(seat, h("bdi", {}, names[side]), h("strong", {}, notes[side]));
    });
  }
}
