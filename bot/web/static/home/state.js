// What the bot sends to the home. `bot/home/questions` writes it.

/** @import { Picture } from "../parts/small-board.js" */
/** @import { OwnGame } from "../parts/own-games.js" */

/** @typedef {OwnGame & Picture & {clocks: import("../game/clock.js").Clocks | null}} GameEntry */
/** @typedef {OwnGame & {result: "won" | "lost" | "drawn", terms: string, gain: number | null}} LastGame */
/**
 * @typedef {object} ChallengeEntry
 * @property {string} id
 * @property {string | null} name The other player. The user's own seek has none.
 * @property {string} terms
 * @property {boolean} isFast
 * @property {string | null} unusualStart The FEN, unless the game is of a shipped format.
 * @property {boolean} [isMine]
 * @property {string} [user] Who has posted a server's seek.
 */
/**
 * @typedef {object} HomeState
 * @property {GameEntry[]} games
 * @property {number} gamesElsewhere
 * @property {{id: string, rating: string | null}[]} servers
 * @property {ChallengeEntry[]} challenges
 * @property {LastGame[]} lastGames
 * @property {{fen: string, text: string} | null} lesson
 * @property {{fen: string, text: string, isSolved: boolean}} puzzle
 */
/**
 * @typedef {object} ServerState
 * @property {string} name
 * @property {ChallengeEntry[]} seeks
 * @property {(Picture & {names: string[]})[]} games
 * @property {{id: number, name: string, text: string}[]} events
 */

export {};
