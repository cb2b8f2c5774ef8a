// Takes a player on to their next game: the rematch, or the next round of their tournament.
// Every page of a game does this, so it also keeps the screen on.

import { toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { playSound } from "../shell/sound.js";
import { t } from "../shell/words.js";
import { rematchFailure } from "./state.js";
import { wakeLock } from "./wake-lock.js";

/** @import { GameState } from "./state.js" */
/** @typedef {{number: number, score: string, wait: string, games: number[]}} OwnPart */

/** @param {number} gameId */
export function enterGame(gameId) {
  playSound("notice");
  go(`game/${gameId}`);
}

/**
 * Returns a function to call with the player's part of each state of a tournament.
 * @param {(games: number[]) => boolean} entersAtOnce It is asked about the games of the first state.
 */
export function followRounds(entersAtOnce = () => false) {
  /** @type {number[] | undefined} */
  let known;
  /** @param {OwnPart | null} own */
  return (own) => {
    const games = own?.games ?? [];
    const [begun] = games.filter((game) => (known ? !known.includes(game) : entersAtOnce(games)));
    known = games;
    if (begun) enterGame(begun);
  };
}

/** @param {OwnPart} own */
export function prospectOf(own) {
  return `${t("you-have")} ${own.score} ${own.wait}`;
}

/**
 * Returns a function to call with each state of a game.
 * @param {import("../shell/router.js").Page} page
 * @param {(text: string) => void} onProspect It is told the player's score and what they wait for.
 */
export function followOn({ watch, signal }, onProspect = () => {}) {
  /** @type {GameState | undefined} */
  let before;
  let isWatching = false;
  const keepAwake = wakeLock(signal);
  /** @param {GameState} state */
  return (state) => {
    keepAwake(Boolean(state.seat) && state.isFast && !state.result);
    if (state.seat && before?.rematchOffer === state.seat && rematchFailure(state)) toast(rematchFailure(state));
    if (state.seat && state.rematch && before && !before.rematch) enterGame(state.rematch);
    if (state.seat && state.result && state.tournament && !isWatching) {
      isWatching = true;
      // After a short break the next round can begin before this page has heard of the result.
      const hasJustEnded = before !== undefined;
      const follow = followRounds((games) => hasJustEnded && games.length === 1);
      watch(`tournament/${state.tournament}`, ({ own }) => {
        if (own) onProspect(prospectOf(own));
        follow(own);
      });
    }
    before = state;
  };
}
