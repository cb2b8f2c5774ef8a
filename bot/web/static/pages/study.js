// Trying moves. `#study/12/5` begins after turn 5 of game 12. `#study/line/7` belongs to no game, and
// neither does `#study/line/7/12`, but that has a way back to game 12. `#study` finds the latest line.

import { followOn } from "../game/following.js";
import { redirect } from "../shell/router.js";
import { KeptAnalysis, listAnalyses, savedAnalysis } from "../study/kept.js";
import { newLineName } from "../study/opening.js";
import { openGame, Study } from "../study/study.js";

/** @param {import("../shell/router.js").Page} page */
export async function open(page) {
  const [gameId, number, homeId] = page.path.map(Number);
  if (gameId) {
    return openGame(page, (study) => {
      if (number >= 0) study.goToTurn(number);
      // A reload then returns to the position that was last shown, and not to that turn.
      history.replaceState(null, "", `#study/${gameId}`);
    });
  }
  if (number) return openWithoutGame(page, `line/${number}`, homeId || null);
  const latest = listAnalyses().find(({ name }) => !Number(name));
  redirect(`study/${latest?.name ?? newLineName()}`);
}

/**
 * @param {import("../shell/router.js").Page} page
 * @param {string} name
 * @param {number | null} homeId
 */
async function openWithoutGame(page, name, homeId) {
  const start = savedAnalysis(name)?.start ?? (await page.ask("usual-start"));
  const study = new Study(page, new KeptAnalysis(name, start), null, homeId);
  study.draw();
  if (!homeId) return;
  const follow = followOn(page);
  page.watch(`game/${homeId}`, (state) => {
    study.showStatus(state);
    follow(state);
  });
}
