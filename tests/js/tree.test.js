import assert from "node:assert/strict";
import { test } from "node:test";
import { Tree, write } from "../../bot/web/static/study/tree.js";

const START = "4/4/4/4[QRNqrn] w - - 0 1";

const turns = (text) => text.split(" ").map((action) => [action, action]);
const listed = (tree) => tree.place.line.join(" ");

/** A game of three turns, with two variations at its second. */
function branched() {
  const tree = new Tree(START);
  tree.setGame(turns("N@a1 N@d4 R@b1"));
  const rook = tree.game[1].grow(turns("R@c4 Q@a2"));
  const queen = tree.game[1].grow(turns("Q@c3 R@a3"));
  return { tree, rook, queen };
}

test("a turn that is tried twice is one node", () => {
  const { tree, rook } = branched();
  assert.equal(tree.game[1].child(["R@c4", "R@c4"]), rook[0]);
  assert.equal(rook[1].position.pieces.get("c4"), "r");
});

test("the listed line stays while one steps back along it", () => {
  const { tree, queen } = branched();
  tree.goTo(queen[0]);
  tree.goTo(tree.root);
  assert.equal(listed(tree), "N@a1 Q@c3 R@a3");
  tree.goTo(tree.game[2]);
  assert.equal(listed(tree), "N@a1 N@d4 R@b1");
});

test("a written tree comes back whole, at the place where it was left", () => {
  const { tree, queen } = branched();
  tree.goTo(queen[1]);
  tree.goTo(tree.root);
  const again = new Tree(START);
  again.merge(write(tree.root.subtree));
  again.returnTo(tree.place);
  assert.deepEqual(write(again.root.subtree), write(tree.root.subtree));
  assert.deepEqual(again.place, { line: ["N@a1", "Q@c3", "R@a3"], depth: 0 });
});

test("a merge keeps the turns of both trees", () => {
  const { tree } = branched();
  const other = new Tree(START);
  other.root.grow(turns("N@a1 R@c4 Q@b2"));
  other.merge(write(tree.root.subtree));
  assert.equal(other.root.subtree.length, tree.root.subtree.length + 1);
});

test("a removal leaves the board before it, and a lost place is followed as far as it exists", () => {
  const { tree, rook } = branched();
  tree.goTo(rook[1]);
  const { place } = tree;
  tree.remove(rook[0]);
  assert.deepEqual(tree.place, { line: ["N@a1", "N@d4", "R@b1"], depth: 1 });
  tree.returnTo(place);
  assert.equal(tree.current, tree.game[1]);
});

test("a turn that is taken back stays as a variation, and the game's own turn comes first", () => {
  const { tree, queen } = branched();
  const takenBack = tree.game[2];
  tree.setGame(turns("N@a1 Q@c3"));
  assert.equal(tree.game[1].children[0], queen[0]);
  assert.ok(tree.game[1].children.includes(takenBack) && !takenBack.isPlayed);
});

test("branches are numbered after the line that they leave", () => {
  const { tree, rook } = branched();
  const branches = tree.branchesOff(rook[1]).map(([parent, action]) => `${parent} ${action}`);
  assert.deepEqual(branches, ["1 N@d4", "1 Q@c3", "4 R@b1", "5 R@a3"]);
});
