// Positions as the page draws them. The bot decides what is legal; this file only moves pieces.

/** @typedef {"w" | "b"} Color */
/** @typedef {[string, string]} Turn An action in UCI and in SAN. */
/**
 * A piece is its letter in FEN: `N` is a white knight and `n` a black one.
 * @typedef {object} Position
 * @property {number} files
 * @property {number} ranks
 * @property {Map<string, string>} pieces The piece on each square that has one, such as `e4`.
 * @property {string} hands The pieces in both hands.
 * @property {Color} turn
 * @property {number} quietTurns The turns since the last capture or placement.
 * @property {number} moveNumber
 */

export const COLORS = /** @type {const} */ (["w", "b"]);
export const KINDS = [..."KQRBNPACZ"];

/** @type {(color: Color) => Color} */
export const opponentOf = (color) => (color === "w" ? "b" : "w");

/** @type {(piece: string) => Color} */
export const colorOf = (piece) => (piece === piece.toUpperCase() ? "w" : "b");

/** @type {(color: Color, kind: string) => string} */
export const pieceOf = (color, kind) => (color === "w" ? kind : kind.toLowerCase());

/** @type {(file: number, rank: number) => string} Both count from zero. */
export const squareAt = (file, rank) => `${String.fromCharCode(97 + file)}${rank + 1}`;

/** @type {(square: string) => [number, number]} */
export const coordinates = (square) => [square.charCodeAt(0) - 97, Number(square.slice(1)) - 1];

/** @type {(source: string) => boolean} */
export const isInHand = (source) => source.endsWith("@");

/** @type {(position: Position, piece: string) => number} */
export const countInHand = (position, piece) => position.hands.split(piece).length - 1;

/**
 * An action in UCI is a source followed by a target. The source is a square (`e4`) or a kind in hand (`N@`).
 * @param {string} action
 */
export function partsOf(action) {
  const [, source = "", target = ""] = /^(.@|[a-p]\d+)([a-p]\d+)$/.exec(action) ?? [];
  return { source, target };
}

/**
 * @param {string} fen As the bot writes it.
 * @returns {Position}
 */
export function parseFen(fen) {
  const [arrangement, turn, , , quietTurns, moveNumber] = fen.split(" ");
  const [board, hands = ""] = arrangement.split(/[[\]]/);
  const rows = board.split("/").reverse();
  const pieces = new Map();
  let files = 0;
  rows.forEach((row, rank) => {
    files = 0;
    for (const token of row.match(/\d+|\D/g) ?? []) {
      if (Number(token)) files += Number(token);
      else pieces.set(squareAt(files++, rank), token);
    }
  });
  return {
    files,
    ranks: rows.length,
    pieces,
    hands,
    turn: turn === "b" ? "b" : "w",
    quietTurns: Number(quietTurns) || 0,
    moveNumber: Number(moveNumber) || 1,
  };
}

/** @param {Position} position */
export function toFen({ files, ranks, pieces, hands, turn, quietTurns, moveNumber }) {
  const rows = Array.from({ length: ranks }, (_, row) => {
    const cells = Array.from({ length: files }, (_, file) => pieces.get(squareAt(file, ranks - 1 - row)) ?? ".");
    return cells.join("").replace(/\.+/g, (empty) => String(empty.length));
  });
  return `${rows.join("/")}[${hands}] ${turn} - - ${quietTurns} ${moveNumber}`;
}

/** @type {(position: Position, action: string) => boolean} */
export const isCapture = (position, action) => position.pieces.has(partsOf(action).target);

/**
 * @param {Position} position
 * @param {string} action A legal action in UCI.
 * @returns {Position}
 */
export function after(position, action) {
  const { source, target } = partsOf(action);
  const piece = position.pieces.get(source) ?? pieceOf(position.turn, source[0]);
  const pieces = new Map(position.pieces).set(target, piece);
  pieces.delete(source);
  return {
    ...position,
    pieces,
    hands: isInHand(source) ? position.hands.replace(piece, "") : position.hands,
    turn: opponentOf(position.turn),
    quietTurns: isInHand(source) || position.pieces.has(target) ? 0 : position.quietTurns + 1,
    moveNumber: position.moveNumber + (position.turn === "b" ? 1 : 0),
  };
}

/** @type {(start: Position, turns: Turn[]) => Position} */
export const afterTurns = (start, turns) => turns.reduce((position, [action]) => after(position, action), start);

/** @param {Position} position */
export function squaresOf({ files, ranks }) {
  return Array.from({ length: files * ranks }, (_, index) => squareAt(index % files, Math.floor(index / files)));
}

/** @type {(position: Position, color: Color) => string[]} The kind of each of a side's pieces, on the board or in hand. */
export const armyOf = ({ hands, pieces }, color) =>
  [...hands, ...pieces.values()].filter((piece) => colorOf(piece) === color).map((piece) => piece.toUpperCase());

/** @type {(position: Position) => string[]} The kinds that either side has, in their usual order. */
export const kindsIn = (position) =>
  KINDS.filter((kind) => COLORS.some((color) => armyOf(position, color).includes(kind)));

/**
 * Where a piece could go if nothing stood in its way. A premove may aim at any of these squares.
 * @param {Position} position
 * @param {string} origin
 * @param {import("../shell/connection.js").Steps} steps
 */
export function reach({ files, ranks }, origin, { slides, leaps }) {
  const [file, rank] = coordinates(origin);
  const longest = Math.max(files, ranks);
  const slid = slides.flatMap(([x, y]) => Array.from({ length: longest }, (_, n) => [x * (n + 1), y * (n + 1)]));
  return [...leaps, ...slid]
    .map(([x, y]) => [file + x, rank + y])
    .filter(([x, y]) => x >= 0 && x < files && y >= 0 && y < ranks)
    .map(([x, y]) => squareAt(x, y));
}
