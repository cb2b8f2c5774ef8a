// A board on which any piece of either side can be put anywhere.

import { Board } from "./board.js";
import { isInHand, squaresOf } from "./position.js";

/** @import { Position } from "./position.js" */

/** Here a kind in hand has its side's letter: `N@` is White's knight, and `n@` is Black's. */
export class Editor extends Board {
  #onChange;

  /**
   * @param {import("./board.js").Options} options
   * @param {(position: Position) => void} onChange It is given the edited position, and should call `show`.
   */
  constructor(options, onChange) {
    super({ ...options, hasAllKinds: true });
    this.#onChange = onChange;
  }

  /** @param {string} piece */
  sourceInHand(piece) {
    return `${piece}@`;
  }

  /** @param {string} source A kind can be picked up even if the hand has none of it. */
  pieceAt(source) {
    return isInHand(source) ? source[0] : (this.position.pieces.get(source) ?? null);
  }

  /** @param {string} spot */
  press(spot) {
    if (this.selected && !this.pieceAt(spot)) {
      this.drop(spot);
      return false;
    }
    this.selected = this.pieceAt(spot) ? spot : null;
    this.redraw();
    return Boolean(this.selected);
  }

  /** @param {string | null} square A piece that is dropped off the board, or pushed off its square, goes to its hand. */
  drop(square) {
    const source = this.selected;
    const piece = source && this.pieceAt(source);
    this.deselect();
    if (!source || !piece || (isInHand(source) && !square)) return;
    const position = this.#without(source, piece);
    position.hands += square ? (position.pieces.get(square) ?? "") : piece;
    if (square) position.pieces.set(square, piece);
    this.#onChange(position);
  }

  /** Puts the selected piece of the board in its hand, or adds one more of the selected kind. */
  add() {
    const source = this.selected;
    if (source && isInHand(source)) this.#onChange({ ...this.position, hands: this.position.hands + source[0] });
    else this.drop(null);
  }

  /** Takes the selected piece out of the game. */
  remove() {
    const piece = this.selected && this.pieceAt(this.selected);
    if (this.selected && piece) this.#onChange(this.#without(this.selected, piece));
  }

  /**
   * Changes the size of the board. Pieces that no longer fit on it go to their hands.
   * @param {{files?: number, ranks?: number}} size
   */
  resize(size) {
    const resized = { ...this.position, ...size, pieces: new Map() };
    const squares = squaresOf(resized);
    for (const [square, piece] of this.position.pieces) {
      if (squares.includes(square)) resized.pieces.set(square, piece);
      else resized.hands += piece;
    }
    this.#onChange(resized);
  }

  /**
   * A copy of the position without a piece.
   * @param {string} source
   * @param {string} piece
   */
  #without(source, piece) {
    const { hands, pieces } = this.position;
    const others = new Map([...pieces].filter(([square]) => square !== source));
    return { ...this.position, pieces: others, hands: isInHand(source) ? hands.replace(piece, "") : hands };
  }
}
