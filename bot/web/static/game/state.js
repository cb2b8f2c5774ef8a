// What the bot says about a game. `bot/play/questions/topic.py` writes it.

import { t } from "../shell/words.js";

/** @import { Color, Turn } from "../board/position.js" */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} isComputer
 * @property {boolean} isPresent
 * @property {string | null} rating As it is written: a provisional one ends with `?`.
 * @property {[number, number] | null} ratingChange The rating before and after this game.
 */
/**
 * @typedef {object} GameState
 * @property {Color | null} seat A spectator has none.
 * @property {number} revision It rises whenever the position changes, by a takeback too.
 * @property {string} start
 * @property {string} fen
 * @property {Turn[]} turns
 * @property {Record<string, string>} moves Only the player on turn is sent any.
 * @property {string[]} allowed What this player may ask for now. `chessling/game/courtesies.py` has the names.
 * @property {Record<Color, Player>} players
 * @property {import("./clock.js").Clocks | null} clocks
 * @property {number} timeUsed How many milliseconds the present turn has taken.
 * @property {string} terms
 * @property {string} news It has the blanks `{w}` and `{b}` for the players' names.
 * @property {string | null} result As PGN writes it. It is null while the game goes on.
 * @property {boolean} isRated
 * @property {boolean} isFast
 * @property {string | null} place The link to the game's channel in Discord, if it has one.
 * @property {number | null} tournament
 * @property {Color | null} rematchOffer
 * @property {string | null} rematchFate What last happened to an offer of a rematch, such as `declined`.
 * @property {number | null} rematch
 */

/** @param {GameState} state */
export function namesOf({ players }) {
  return { w: players.w.name, b: players.b.name };
}

/** @param {GameState} state */
export function isOwnTurn({ seat, result, fen }) {
  return !result && fen.split(" ")[1] === seat;
}

/**
 * How a game has ended for this user. A spectator is told the winner's colour.
 * @param {GameState} state
 */
export function outcomeOf({ seat, result }) {
  const winner = result === "1-0" ? "w" : result === "0-1" ? "b" : null;
  if (!winner) return result === "*" ? "none" : "draw";
  return !seat ? winner : winner === seat ? "won" : "lost";
}

/**
 * The sentence about an offer of a rematch that has come to nothing, if there was one.
 * @param {GameState} state
 */
export function rematchFailure({ rematchFate, rematchOffer }) {
  if (rematchOffer || !rematchFate || ["issued", "accepted"].includes(rematchFate)) return "";
  return t(rematchFate === "declined" ? "rematch-declined" : "rematch-gone");
}
