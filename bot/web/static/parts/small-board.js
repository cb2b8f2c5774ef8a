// Boards that take no input: a picture of a position, and a grid of live games.

import { COLORS, parseFen, partsOf } from "../board/position.js";
import { Squares } from "../board/squares.js";
import { Clock } from "../game/clock.js";
import { fill, h, set } from "../shell/dom.js";

/** @import { Color } from "../board/position.js" */
/** @typedef {{game: number | null, fen: string, last: string | null}} Picture */
/**
 * @typedef {object} Seats White comes first in each pair.
 * @property {string[]} names
 * @property {(string | null)[]} [marks] The result, once the game is over.
 * @property {import("../game/clock.js").Clocks | null} [clocks]
 * @property {Color} [seat] This side sits at the bottom.
 * @property {boolean} [waitsForMe]
 */

/**
 * @param {string} fen
 * @param {Map<string, string>} marks
 */
export function boardPicture(fen, marks = new Map()) {
  const squares = new Squares({ isPicture: true });
  squares.draw(parseFen(fen), "w", marks);
  return h("div", { class: "board-picture", "aria-hidden": "true" }, squares.element);
}

/** Each board leads to its game's page, and stays the same element for as long as that game is listed. */
export class SmallBoards {
  element = h("div", { class: "small-boards" });
  /** @type {Map<number | string, SmallBoard>} */
  #boards = new Map();

  /** @param {(Picture & Seats)[]} entries */
  show(entries) {
    const keys = entries.map(({ game }, index) => game ?? `not begun ${index}`);
    for (const [key, board] of this.#boards) if (!keys.includes(key)) board.element.remove();
    this.#boards = new Map(keys.map((key) => [key, this.#boards.get(key) ?? new SmallBoard()]));
    [...this.#boards.values()].forEach((board, index) => {
      board.show(entries[index]);
      const present = this.element.children[index] ?? null;
      if (present !== board.element) this.element.insertBefore(board.element, present);
    });
  }
}

class SmallBoard {
  #squares = new Squares({ isPicture: true });
  #clocks = COLORS.map((color) => new Clock(color));
  #top = h("div", { class: "small-seat" });
  #bottom = h("div", { class: "small-seat" });
  element = h("a", { class: "small-board card" }, this.#top, this.#squares.element, this.#bottom);

  /** @param {Picture & Seats} entry */
  show({ game, fen, last, names, marks = [], clocks, seat = "w", waitsForMe }) {
    const position = parseFen(fen);
    const lastSquares = last ? Object.values(partsOf(last)) : [];
    this.#squares.draw(position, seat, new Map(lastSquares.map((square) => [square, "moved"])));
    set(this.element, "href", game && `#game/${game}`);
    set(this.element, "aria-label", names.join(" – "));
    set(this.element, "data-waits", waitsForMe);
    COLORS.forEach((color, side) => {
      const row = color === seat ? this.#bottom : this.#top;
      this.#clocks[side].show(clocks);
      set(row, "data-on-turn", Boolean(game) && !marks[0] && position.turn === color);
      fill(row, h("bdi", {}, names[side]), marks[side] ? h("strong", {}, marks[side]) : this.#clocks[side].element);
    });
  }
}
