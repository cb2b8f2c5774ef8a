// Trying moves. `#study/12/5` begins after turn 5 of game 12, and `#study` belongs to no game.
// Neither does `#study/line/12`, but it has a way back to game 12.

import { followOn } from "../game/following.js";
import { openGame, Study } from "../study/study.js";
import { Tree } from "../study/tree.js";

/** @param {import("../shell/router.js").Page} page */
export async function open(page) {
  const [gameId, turn] = page.path.map(Number);
  if (!gameId) return openWithoutGame(page, Number(page.path[1]) || null);
  openGame(page, (study) => {
    if (turn >= 0) study.goToTurn(turn);
    // A reload then returns to the position that was last shown, and not to that turn.
    history.replaceState(null, "", `#study/${gameId}`);
  });
}

/**
 * @param {import("../shell/router.js").Page} page
 * @param {number | null} homeId
 */
async function openWithoutGame(page, homeId) {
  const start = await page.connection.ask("usual-start", {}, { repeatable: true });
  if (page.signal.aborted) return;
  const study = new Study(page, Tree.open(page.connection.welcome.user, start, false), null, homeId);
  study.draw();
  if (!homeId) return;
  const follow = followOn(page);
  page.watch(`game/${homeId}`, (state) => {
    study.showStatus(state);
    follow(state);
  });
}
