// Turns a mouse, a pen or a finger into taps and drags.

import { h, set } from "../shell/dom.js";

/** @import { Board } from "./board.js" */
/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {string} source
 * @property {boolean} wasSelected
 * @property {HTMLElement | null} figure The piece that follows the pointer, once the press is a drag.
 */

const MOUSE_DRAG_PX = 3;
const FINGER_DRAG_PX = 8;
const RIGHT_BUTTON = 2;
const SMALLEST_FINGER_FIGURE_PX = 64;

export class Pointer {
  #board;
  /** @type {Press | null} */
  #press = null;
  /** @type {string | null} The square on which the right button went down. */
  #sketchOrigin = null;
  /** @type {HTMLElement | undefined} */
  #hovered;

  /**
   * @param {Board} board
   * @param {HTMLElement[]} surfaces The board and both hands.
   * @param {AbortSignal} signal
   */
  constructor(board, surfaces, signal) {
    this.#board = board;
    for (const surface of surfaces) {
      surface.addEventListener("pointerdown", (event) => this.#down(event, surface));
      surface.addEventListener("contextmenu", (event) => event.preventDefault());
      // A press must not take the focus, or the arrow keys would stop stepping through the turns.
      surface.addEventListener("mousedown", (event) => event.preventDefault());
    }
    addEventListener("pointerdown", (event) => event.isPrimary || this.cancel(), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#up(event), { signal });
    addEventListener("pointercancel", () => this.#press && board.deselect(), { signal });
    addEventListener("blur", () => this.cancel(), { signal });
    signal.addEventListener("abort", () => this.cancel());
  }

  /** The source of the piece that is being dragged. */
  get dragged() {
    return this.#press?.figure ? this.#press.source : null;
  }

  /** Puts a dragged piece back, and plays nothing. */
  cancel() {
    const figure = this.#press?.figure;
    this.#press = null;
    this.#hover(null);
    figure?.remove();
    if (figure) this.#board.redraw();
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} surface
   */
  #down(event, surface) {
    if (!event.isPrimary) return;
    this.cancel();
    if (event.button === RIGHT_BUTTON) this.#sketchOrigin = this.#board.squares.at(event);
    if (event.button !== 0) return;
    const spot = this.#board.spotOf(event.target);
    const wasSelected = spot === this.#board.selected;
    if (spot && this.#board.press(spot)) {
      this.#press = { start: event, source: spot, wasSelected, figure: null };
      surface.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) return;
    // As on lichess, the right button ends a drag.
    if (event.buttons & RIGHT_BUTTON) return this.#board.deselect();
    const distance = Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY);
    const isFinger = event.pointerType === "touch";
    if (!press.figure) {
      if (distance < (isFinger ? FINGER_DRAG_PX : MOUSE_DRAG_PX)) return;
      press.figure = this.#lift(press.source, isFinger);
      this.#board.redraw();
    }
    press.figure.style.translate = `${event.clientX}px ${event.clientY}px`;
    this.#hover(this.#board.squares.at(event));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const square = this.#board.squares.at(event);
    if (event.button === RIGHT_BUTTON && this.#sketchOrigin && square) this.#board.sketch(this.#sketchOrigin, square);
    this.#sketchOrigin = null;
    const press = this.#press;
    if (press?.start.pointerId !== event.pointerId) return;
    this.cancel();
    // A finger that slips a little and lifts where it began has made a tap.
    const under = this.#board.spotOf(document.elementFromPoint(event.clientX, event.clientY));
    if (press.figure && under !== press.source) this.#board.drop(square);
    else if (press.wasSelected) this.#board.deselect();
  }

  /**
   * @param {string} source
   * @param {boolean} isFinger A piece under a finger is drawn larger, so that it can be seen.
   */
  #lift(source, isFinger) {
    const side = this.#board.squares.cell("a1")?.offsetWidth ?? 0;
    const figure = h("span", { class: "piece dragged", "data-piece": this.#board.pieceAt(source) });
    figure.style.width = `${isFinger ? Math.max(side * 1.4, SMALLEST_FINGER_FIGURE_PX) : side}px`;
    set(figure, "data-finger", isFinger);
    document.body.append(figure);
    return figure;
  }

  /** @param {string | null} square */
  #hover(square) {
    const cell = square ? this.#board.squares.cell(square) : undefined;
    if (cell === this.#hovered) return;
    this.#hovered?.classList.remove("hovered");
    cell?.classList.add("hovered");
    this.#hovered = cell;
  }
}
