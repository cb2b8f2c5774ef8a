// The grid of squares with its pieces and marks. It draws what it is given and takes no input.

import { fill, h, set } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { pieceName } from "./describe.js";
import { coordinates, squareAt } from "./position.js";

/** @import { Color, Position } from "./position.js" */

export class Squares {
  element = h("div", { class: "squares" });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #files = 0;
  #ranks = 0;
  /** @type {Color} */
  #bottom = "w";
  #isPicture;

  /** A picture has no buttons, so it can stand inside a link. */
  constructor({ isPicture = false } = {}) {
    this.#isPicture = isPicture;
  }

  /**
   * @param {Position} position
   * @param {Color} bottom The side whose first rank is at the bottom.
   * @param {Map<string, string>} marks Each square's marks, separated by spaces.
   */
  draw(position, bottom, marks) {
    const { files, ranks } = position;
    if (files !== this.#files || ranks !== this.#ranks || bottom !== this.#bottom) this.#build(files, ranks, bottom);
    for (const [square, cell] of this.#cells) {
      const piece = position.pieces.get(square);
      const marked = marks.get(square);
      set(/** @type {Element} */ (cell.firstElementChild), "data-piece", piece);
      set(cell, "data-marks", marked);
      if (this.#isPicture) continue;
      set(cell, "aria-label", `${square}, ${piece ? pieceName(piece) : t("empty")}`);
      set(cell, "aria-pressed", marked?.includes("selected") && "true");
    }
  }

  /** @param {string} square */
  cell(square) {
    return this.#cells.get(square);
  }

  /**
   * The square under a point of the window. The board is measured each time, because it can move.
   * @param {{clientX: number, clientY: number}} point
   */
  at({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * this.#files);
    return this.inView(column, Math.floor(((clientY - box.top) / box.height) * this.#ranks));
  }

  /**
   * The square in a column and a row, counted from the top left. Off the board it is null.
   * @param {number} column
   * @param {number} row
   */
  inView(column, row) {
    if (column < 0 || column >= this.#files || row < 0 || row >= this.#ranks) return null;
    return this.#bottom === "w" ? squareAt(column, this.#ranks - 1 - row) : squareAt(this.#files - 1 - column, row);
  }

  /**
   * A square's column and row, counted from the top left.
   * @param {string} square
   */
  placeOf(square) {
    const [file, rank] = coordinates(square);
    return this.#bottom === "w" ? [file, this.#ranks - 1 - rank] : [this.#files - 1 - file, rank];
  }

  /**
   * @param {number} files
   * @param {number} ranks
   * @param {Color} bottom
   */
  #build(files, ranks, bottom) {
    const focused = [...this.#cells].find(([, cell]) => cell === document.activeElement)?.[0];
    [this.#files, this.#ranks, this.#bottom] = [files, ranks, bottom];
    this.#cells.clear();
    for (let row = 0; row < ranks; row++) {
      for (let column = 0; column < files; column++) {
        const square = /** @type {string} */ (this.inView(column, row));
        const [file, rank] = coordinates(square);
        const cell = h(
          this.#isPicture ? "span" : "button",
          { class: `square ${(file + rank) % 2 ? "light" : "dark"}`, "data-square": square },
          h("span", { class: "piece" }),
          !this.#isPicture && column === 0 && h("span", { class: "rank-name", "data-name": rank + 1 }),
          !this.#isPicture && row === ranks - 1 && h("span", { class: "file-name", "data-name": square[0] }),
        );
        // Tab stops at one square only. The arrow keys reach the others.
        if (!this.#isPicture) cell.tabIndex = column === 0 && row === ranks - 1 ? 0 : -1;
        this.#cells.set(square, cell);
      }
    }
    this.element.style.setProperty("--files", String(files));
    this.element.style.setProperty("--ranks", String(ranks));
    fill(this.element, ...this.#cells.values());
    if (focused) this.cell(focused)?.focus();
  }
}
