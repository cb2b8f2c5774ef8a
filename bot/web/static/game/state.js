// What the bot says about a game. `bot/web/game_topic.py` writes it.

/** @import { Color, Turn } from "../board/position.js" */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} isComputer
 * @property {boolean} isPresent
 * @property {[number, number] | null} rating Before and after this game.
 */
/**
 * @typedef {object} GameState
 * @property {Color | null} seat A spectator has none.
 * @property {number} revision It rises whenever the position changes, by a takeback too.
 * @property {string} start
 * @property {string} fen
 * @property {Turn[]} turns
 * @property {Record<string, string>} moves
 * @property {Record<Color, Player>} players
 * @property {{w?: number, b?: number, running: Color | null} | null} clocks
 * @property {number} timeUsed How many milliseconds the present turn has taken.
 * @property {string} terms
 * @property {string} news It has the blanks `{w}` and `{b}` for the players' names.
 * @property {string | null} result As PGN writes it. It is null while the game goes on.
 * @property {Color | null} drawOffer
 * @property {Color | null} takebackRequest
 * @property {boolean} isRated
 * @property {boolean} mayClaim
 * @property {boolean} mayAbort
 * @property {boolean} offersToResign
 * @property {number | null} tournament
 * @property {Color | null} rematchOffer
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
