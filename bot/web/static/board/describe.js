// Pieces and actions in words, for screen readers.

import { t } from "../shell/words.js";
import { colorOf, isInHand, partsOf, pieceOf } from "./position.js";

/** @param {string} piece */
export function pieceName(piece) {
  return t(`piece-${piece.toUpperCase()}.${colorOf(piece)}`);
}

/**
 * @param {import("./position.js").Position} before
 * @param {string} action
 */
export function describeAction(before, action) {
  const { source, target } = partsOf(action);
  const piece = pieceName(before.pieces.get(source) ?? pieceOf(before.turn, source[0]));
  const victim = before.pieces.get(target);
  if (isInHand(source)) return t("said-place", { piece, target });
  if (victim) return t("said-capture", { piece, origin: source, target, victim: pieceName(victim) });
  return t("said-move", { piece, origin: source, target });
}
