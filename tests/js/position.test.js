import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { after, colorOf, parseFen, reach, squaresOf, toFen } from "../../bot/web/static/board/position.js";

/** Every step that turning or mirroring makes of one step. */
function turned(x, y) {
  const steps = [x, -x].flatMap((a) => [y, -y].flatMap((b) => [`${a} ${b}`, `${b} ${a}`]));
  return [...new Set(steps)].map((step) => step.split(" ").map(Number));
}

const [STRAIGHT, DIAGONAL, JUMPS] = [turned(1, 0), turned(1, 1), turned(1, 2)];
const AROUND = [...STRAIGHT, ...DIAGONAL];
const SLIDES = { Q: AROUND, R: STRAIGHT, B: DIAGONAL, A: DIAGONAL, C: STRAIGHT, Z: AROUND };
const LEAPS = { K: AROUND, P: AROUND, N: JUMPS, A: JUMPS, C: JUMPS, Z: JUMPS };

/** The page is sent its legal actions, so the test finds them here, from the page's own geometry. */
function legalActions(position) {
  const { pieces, hands, turn } = position;
  const isOwn = (piece) => piece !== undefined && colorOf(piece) === turn;
  if ([...hands, ...pieces.values()].every(isOwn)) return [];
  const empty = squaresOf(position).filter((square) => !pieces.has(square));
  const placements = [...new Set(hands)]
    .filter(isOwn)
    .flatMap((piece) => empty.map((square) => `${piece.toUpperCase()}@${square}`));
  const moves = [...pieces].flatMap(([origin, piece]) => {
    if (!isOwn(piece)) return [];
    const kind = piece.toUpperCase();
    const slid = (SLIDES[kind] ?? []).flatMap((step) => {
      const ray = reach(position, origin, { slides: [step], leaps: [] });
      return ray.slice(0, ray.findIndex((square) => pieces.has(square)) + 1 || ray.length);
    });
    const leapt = reach(position, origin, { slides: [], leaps: LEAPS[kind] ?? [] });
    return [...slid, ...leapt].filter((target) => !isOwn(pieces.get(target))).map((target) => origin + target);
  });
  return [...placements, ...moves];
}

function perft(position, depth) {
  const actions = legalActions(position);
  if (depth === 1) return actions.length;
  return actions.reduce((sum, action) => sum + perft(parseFen(toFen(after(position, action))), depth - 1), 0);
}

const lines = readFileSync(new URL("../chessling/perft.txt", import.meta.url), "utf8").split(/\r?\n/);
for (const line of lines.filter((each) => each && !each.startsWith("#"))) {
  const [fen, counts] = line.split(";");
  test(`the page's turns lead to the known counts from ${fen}`, () => {
    const position = parseFen(fen);
    assert.equal(toFen(position), fen);
    const found = counts.split(" ").map((_, index) => perft(position, index + 1));
    assert.equal(found.join(" "), counts);
  });
}

test("a move counts as a quiet turn, and a placement or a capture starts the count again", () => {
  const start = parseFen("r3/4/4/R3[Nn] b - - 7 20");
  assert.equal(toFen(after(start, "a4b4")), "1r2/4/4/R3[Nn] w - - 8 21");
  assert.equal(toFen(after(start, "a4a1")), "4/4/4/r3[Nn] w - - 0 21");
  assert.equal(toFen(after(after(start, "N@d4"), "a1a2")), "r2n/4/R3/4[N] b - - 1 21");
  assert.equal(toFen(start), "r3/4/4/R3[Nn] b - - 7 20");
});
