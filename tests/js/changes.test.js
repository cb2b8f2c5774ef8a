import assert from "node:assert/strict";
import { test } from "node:test";
import { withChangesMerged } from "../../bot/web/static/shell/changes.js";

function statesAfter(...messages) {
  const states = [];
  const hear = withChangesMerged((state) => states.push(state));
  for (const message of messages) hear(message);
  return states;
}

test("changes add turns, take them back, and leave earlier states as they were", () => {
  const states = statesAfter(
    { seat: "w", news: "old", turns: ["a"] },
    { news: "", turnsKept: 1, turns: ["b", "c"] },
    { turnsKept: 2, turns: [] },
    { turnsKept: 0, turns: ["d"] },
  );
  assert.deepEqual(states, [
    { seat: "w", news: "old", turns: ["a"] },
    { seat: "w", news: "", turns: ["a", "b", "c"] },
    { seat: "w", news: "", turns: ["a", "b"] },
    { seat: "w", news: "", turns: ["d"] },
  ]);
});

test("a change that comes before the whole state is dropped, and a whole state replaces all", () => {
  const states = statesAfter({ turnsKept: 3, turns: ["d"] }, { seat: "w", turns: ["a"] }, { turns: [] });
  assert.deepEqual(states, [{ seat: "w", turns: ["a"] }, { turns: [] }]);
});
