// Slides pieces from where they stood in one position to where they stand in the next.

import { h } from "../shell/dom.js";
import { coordinates, countInHand } from "./position.js";

/** @import { Position } from "./position.js" */

const TIMING = { duration: 180, easing: "cubic-bezier(0.25, 0.6, 0.3, 1)" };
const MOST_CHANGES = 6;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Call this after the new position is drawn.
 * @param {Position} before
 * @param {Position} now
 * @param {import("./squares.js").Squares} squares
 * @param {(piece: string) => HTMLElement | undefined} slotOf
 */
export function animate(before, now, squares, slotOf) {
  if (reducedMotion.matches || document.hidden || before.files !== now.files || before.ranks !== now.ranks) return;
  const left = new Map([...before.pieces].filter(([square, piece]) => now.pieces.get(square) !== piece));
  const arrived = [...now.pieces].filter(([square, piece]) => before.pieces.get(square) !== piece);
  if (left.size + arrived.length > MOST_CHANGES) return;

  for (const [square, piece] of arrived) {
    const isFromHand = countInHand(now, piece) < countInHand(before, piece);
    const origin = isFromHand ? undefined : nearest(left, piece, square);
    if (origin) left.delete(origin);
    slide(squares.cell(square), origin ? squares.cell(origin) : isFromHand ? slotOf(piece) : undefined);
  }
  for (const [square, piece] of left) {
    const fading = h("span", { class: "piece fading", "data-piece": piece });
    squares.cell(square)?.append(fading);
    const remove = () => fading.remove();
    fading.animate({ opacity: [1, 0] }, TIMING).finished.then(remove, remove);
  }
}

/**
 * @param {Map<string, string>} left
 * @param {string} piece
 * @param {string} target
 */
function nearest(left, piece, target) {
  const [file, rank] = coordinates(target);
  /** @param {string} square */
  const distance = (square) => Math.hypot(coordinates(square)[0] - file, coordinates(square)[1] - rank);
  return [...left.keys()].filter((square) => left.get(square) === piece).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * @param {HTMLElement | undefined} cell
 * @param {HTMLElement | undefined} origin Without one, the piece fades in.
 */
function slide(cell, origin) {
  const figure = cell?.firstElementChild;
  if (!cell || !figure) return;
  if (!origin) return void figure.animate({ opacity: [0, 1] }, TIMING);
  const [from, to] = [origin.getBoundingClientRect(), cell.getBoundingClientRect()];
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  figure.animate({ transform: [`translate(${x}px, ${y}px)`, "none"], zIndex: [5, 5] }, TIMING);
}
