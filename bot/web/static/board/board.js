// The board with both hands. It shows a view, and reports the action that the player chooses.

import { h, set, svg } from "../shell/dom.js";
import { settings } from "../shell/settings.js";
import { t } from "../shell/words.js";
import { animate } from "./animation.js";
import { drawArrows } from "./arrows.js";
import { Hand } from "./hand.js";
import { listenToKeys } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import {
  COLORS,
  colorOf,
  countInHand,
  isInHand,
  KINDS,
  kindsIn,
  opponentOf,
  partsOf,
  pieceOf,
  reach,
  squaresOf,
} from "./position.js";
import { Squares } from "./squares.js";

/** @import { Color, Position } from "./position.js" */
/**
 * @typedef {object} View
 * @property {Position} position
 * @property {Color | null} [player] The side whose pieces can be picked up. Without one, the board takes no input.
 * @property {Record<string, string>} [moves] The legal targets of each piece on turn: `{e4: "e5 f6"}`.
 *   A piece in hand may go to any empty square.
 * @property {string | null} [last] The action that led here, in UCI.
 * @property {Record<string, string>} [marks] A square or a kind in hand (`N@`), and `good`, `bad` or `hint`.
 * @property {import("./arrows.js").Arrow[]} [arrows]
 */
/**
 * @typedef {object} Options
 * @property {AbortSignal} signal The board stops listening when it is aborted.
 * @property {Position} start The game's first position. Every kind in it keeps a slot in the hand.
 * @property {boolean} [hasAllKinds] With this, every other kind has a slot too.
 * @property {Color} [bottom]
 * @property {(action: string) => void} [onAction] It is given a legal action in UCI, and should call `show`.
 * @property {Record<string, import("../shell/connection.js").Steps>} [steps] With these, the player may premove.
 */

export class Board {
  squares = new Squares();
  topHand = new Hand();
  bottomHand = new Hand();
  #arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  element = h("div", { class: "board", role: "group", "aria-label": t("board") }, this.squares.element, this.#arrows);
  /** @type {string | null} A square, or a kind in hand such as `N@`. */
  selected = null;
  /** @type {Set<() => void>} These are called after each `show` and each flip. */
  listeners = new Set();

  /** @type {View} */
  #view;
  /** @type {string | null} */
  #premove = null;
  /** @type {string | null} The target that waits for a confirming tap. */
  #proposed = null;
  /** @type {Set<string>} The arrows that the player has drawn with the right button. */
  #sketches = new Set();
  #isStill = true;
  #options;
  #pointer;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#view = { position: options.start };
    /** The side that sits at the bottom. */
    this.bottom = options.bottom ?? "w";
    const surfaces = [this.element, this.topHand.element, this.bottomHand.element];
    this.#pointer = new Pointer(this, surfaces, options.signal);
    listenToKeys(this, surfaces);
  }

  get position() {
    return this.#view.position;
  }

  flip() {
    this.bottom = opponentOf(this.bottom);
    this.show(this.#view);
  }

  /**
   * A piece that is selected or being dragged stays so, if it is still there.
   * @param {View} view
   */
  show(view) {
    const before = this.#view;
    const held = this.selected && this.pieceAt(this.selected);
    this.#view = view;
    if (before.last !== view.last) this.#sketches.clear();
    if (before.last !== view.last || !view.player) this.#proposed = null;
    if (this.selected && (!held || this.pieceAt(this.selected) !== held)) this.deselect();
    this.redraw();
    for (const listener of this.listeners) listener();
    if (!this.#isStill)
      animate(before.position, view.position, this.squares, (piece) => this.#handOf(colorOf(piece)).slot(piece));
    this.#isStill = false;
  }

  /** Forgets the premove, and returns it if it is legal now. */
  takePremove() {
    const action = this.#premove;
    if (!action) return null;
    this.#premove = null;
    this.redraw();
    const { source, target } = partsOf(action);
    return this.#isOnTurn && this.#targets(source).includes(target) ? action : null;
  }

  /** Forgets the selection, the premove and the player's own arrows. */
  reset() {
    this.#premove = null;
    this.#sketches.clear();
    this.deselect();
  }

  deselect() {
    this.selected = this.#proposed = null;
    this.#pointer.cancel();
    this.redraw();
  }

  /**
   * The square or the player's kind in hand that an element belongs to.
   * @param {EventTarget | null} target
   */
  spotOf(target) {
    const button = target instanceof Element ? target.closest("button") : null;
    const { square, slot } = button?.dataset ?? {};
    return square ?? (slot ? this.sourceInHand(slot) : null);
  }

  /** @param {string} piece Only the player's own hand has sources. */
  sourceInHand(piece) {
    return colorOf(piece) === this.#view.player ? `${piece.toUpperCase()}@` : null;
  }

  /**
   * The player's own piece at a source, if there is one.
   * @param {string} source
   */
  pieceAt(source) {
    const { position, player } = this.#view;
    if (!player) return null;
    const piece = isInHand(source) ? pieceOf(player, source[0]) : position.pieces.get(source);
    if (!piece || colorOf(piece) !== player) return null;
    return isInHand(source) && !countInHand(position, piece) ? null : piece;
  }

  /**
   * Handles a tap, or the start of a drag. Returns true if a piece is picked up.
   * @param {string} spot
   */
  press(spot) {
    const source = this.selected;
    if (source && this.#targets(source).includes(spot)) {
      this.#choose(source, spot);
      return false;
    }
    const canPickUp = Boolean(this.pieceAt(spot)) && (this.#isOnTurn || this.#mayPremove);
    this.reset();
    this.selected = canPickUp ? spot : null;
    this.redraw();
    return canPickUp;
  }

  /**
   * Ends a drag.
   * @param {string | null} square
   */
  drop(square) {
    const source = this.selected;
    if (!source || !square || !this.#targets(source).includes(square)) return this.deselect();
    this.#isStill = true; // The piece is on its square already.
    this.#choose(source, square);
    this.#isStill = false;
  }

  /**
   * Draws or erases an arrow of the player's own. With a premove or a selection, it cancels that.
   * @param {string} origin
   * @param {string} target
   */
  sketch(origin, target) {
    if (this.#premove || this.selected) return this.reset();
    const shape = origin === target ? target : origin + target;
    if (!this.#sketches.delete(shape)) this.#sketches.add(shape);
    this.redraw();
  }

  redraw() {
    const { position, player, arrows = [] } = this.#view;
    const marks = this.#marks();
    this.squares.draw(position, this.bottom, marks);
    const { start, hasAllKinds } = this.#options;
    const kinds = hasAllKinds ? KINDS : kindsIn(start);
    for (const color of COLORS)
      this.#handOf(color).draw(
        this,
        kinds.map((kind) => pieceOf(color, kind)),
        marks,
      );
    const sketches = [...this.#sketches].map((action) => ({ action }));
    drawArrows(this.#arrows, [...arrows, ...sketches], this.squares, position);
    this.#drawPlanned();
    set(this.element, "data-player", player);
    set(this.element, "data-placing", Boolean(this.selected && isInHand(this.selected)));
    set(this.element, "data-premoving", !this.#isOnTurn);
  }

  get #isOnTurn() {
    return this.#view.player === this.#view.position.turn;
  }

  get #mayPremove() {
    return Boolean(this.#options.steps) && settings.premoves;
  }

  /** @param {Color} color */
  #handOf(color) {
    return color === this.bottom ? this.bottomHand : this.topHand;
  }

  /** @param {string} source */
  #targets(source) {
    const { position, moves } = this.#view;
    const piece = this.pieceAt(source);
    if (!piece) return [];
    if (this.#isOnTurn) {
      if (isInHand(source)) return squaresOf(position).filter((square) => !position.pieces.has(square));
      return moves?.[source]?.split(" ") ?? [];
    }
    const steps = this.#options.steps?.[piece.toUpperCase()];
    if (!steps || !this.#mayPremove) return [];
    // The opponent's turn can empty any square but one of the player's own.
    return isInHand(source)
      ? squaresOf(position).filter((square) => !this.pieceAt(square))
      : reach(position, source, steps);
  }

  /**
   * @param {string} source
   * @param {string} target
   */
  #choose(source, target) {
    if (settings.confirmTurns && this.#proposed !== target) {
      this.#proposed = target;
      return this.redraw();
    }
    this.#premove = this.#isOnTurn ? null : source + target;
    this.deselect();
    if (this.#isOnTurn) this.#options.onAction?.(source + target);
  }

  #marks() {
    const { last, marks: given = {} } = this.#view;
    const marks = new Map(Object.entries(given));
    /** @type {(spot: string | null, name: string) => void} */
    const mark = (spot, name) => void (spot && marks.set(spot, `${marks.get(spot) ?? ""} ${name}`.trim()));
    if (last) {
      const { source, target } = partsOf(last);
      if (!isInHand(source)) mark(source, "moved");
      mark(target, isInHand(source) ? "placed" : "moved");
    }
    for (const spot of this.#premove ? Object.values(partsOf(this.#premove)) : []) mark(spot, "premove");
    for (const target of this.selected ? this.#targets(this.selected) : []) {
      mark(target, this.position.pieces.has(target) ? "capture" : "target");
    }
    mark(this.selected, "selected");
    mark(this.#proposed, "proposed");
    mark(this.#pointer.dragged, "lifted");
    return marks;
  }

  /** Shows a faint piece where a premove, an unconfirmed action or an advised placement would put it. */
  #drawPlanned() {
    for (const faint of this.element.querySelectorAll(".planned")) faint.remove();
    const { position, arrows = [] } = this.#view;
    const own = this.selected && this.#proposed ? this.selected + this.#proposed : this.#premove;
    const placements = arrows.map(({ action }) => action).filter((action) => action.includes("@"));
    for (const { source, target } of [...(own ? [own] : []), ...placements].map(partsOf)) {
      const piece = this.pieceAt(source) ?? pieceOf(position.turn, source[0]);
      if (position.pieces.has(target)) continue;
      this.squares.cell(target)?.append(h("span", { class: "piece planned", "data-piece": piece }));
    }
  }
}
