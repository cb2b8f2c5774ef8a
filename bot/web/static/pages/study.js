// Trying moves. `#study/12/5` begins after turn 5 of game 12, and `#study` belongs to no game.

import { openGame, Study } from "../study/study.js";
import { Tree } from "../study/tree.js";

/** @param {import("../shell/router.js").Page} page */
export async function open(page) {
  const [gameId, turn] = page.path.map(Number);
  if (!gameId) {
    const start = await page.connection.ask("usual-start", {}, { repeatable: true });
    if (!page.signal.aborted) new Study(page, Tree.open(page.connection.welcome.user, start, false), null).draw();
    return;
  }
  openGame(page, (study) => {
    if (turn >= 0) study.goToTurn(turn);
    // A reload then returns to the position that was last shown, and not to that turn.
    history.replaceState(null, "", `#study/${gameId}`);
  });
}
