// The user's ongoing games, which every page knows. They give the Next game button, and the call to a game.

import { connection } from "../shell/connection.js";
import { byId, fill, h, setText } from "../shell/dom.js";
import { showInTitle } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { playSound } from "../shell/sound.js";
import { t } from "../shell/words.js";
import { iconButton } from "./buttons.js";

/**
 * @typedef {object} OwnGame `bot/home/questions/own_games.py` writes it.
 * @property {number} game
 * @property {import("../board/position.js").Color} seat
 * @property {string} opponent
 * @property {boolean} waitsForMe
 * @property {boolean} isFast
 */

/** @type {OwnGame[] | undefined} The most urgent comes first. */
let games;
/** @type {Set<number>} The games that began while this tab was open, and that it has not shown yet. */
const begun = new Set();
/** @type {Set<number>} The games whose call was closed. They call again at the user's next turn. */
const dismissed = new Set();
const changes = new EventTarget();
/** @type {number | undefined} */
let calling;

/** The game that this page shows, or in which it tries moves. */
const gameShown = () => Number(/^#(?:game|study)\/(\d+)/.exec(location.hash)?.[1]);

export function watchOwnGames() {
  const watch = () => connection.watch("games", { onState: (state) => take(state.games), onRefusal: () => {} });
  watch();
  // The bot says nothing here about the turns of the game that the page shows, so each new page asks again.
  addEventListener("hashchange", (event) => {
    const left = games?.find(({ game }) => event.oldURL.endsWith(`#game/${game}`));
    if (left) left.waitsForMe = false;
    showCall();
    watch();
  });
}

/** @param {OwnGame[]} latest */
function take(latest) {
  for (const { game, waitsForMe } of latest) {
    if (games && !games.some((known) => known.game === game)) begun.add(game);
    if (!waitsForMe) dismissed.delete(game);
  }
  games = latest;
  showCall();
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {(game: number) => void} listener It is told of a game that begins from now on.
 * @param {AbortSignal} signal
 */
export function whenGameBegins(listener, signal) {
  const earlier = new Set(begun);
  const tell = () => [...begun].filter((game) => !earlier.has(game)).forEach(listener);
  changes.addEventListener("change", tell, { signal });
}

function showCall() {
  begun.delete(gameShown());
  const others = (games ?? []).filter(({ game }) => game !== gameShown());
  const urgent = others.find(({ game, isFast, waitsForMe }) => isFast && waitsForMe && !dismissed.has(game));
  const called = urgent ?? others.find(({ game }) => begun.has(game));
  const isNew = called?.game !== calling;
  calling = called?.game;
  if (!called) return fill(byId("call"));
  const dismiss = () => {
    begun.delete(called.game);
    dismissed.add(called.game);
    showCall();
  };
  const sentence = t(begun.has(called.game) ? "call-begun" : "call-turn", { name: called.opponent });
  if (isNew) playSound("notice");
  if (isNew && document.hidden) showInTitle(sentence);
  const way = h("a", { href: `#game/${called.game}` }, h("span", {}, sentence), h("strong", {}, t("call-open")));
  fill(byId("call"), h("div", { class: "card" }, way, iconButton("close", t("close"), dismiss)));
}

/**
 * The button that opens the next game that waits for the user, and says how many do.
 * @param {number} gameId The game of this page.
 * @param {AbortSignal} signal
 */
export function nextGameButton(gameId, signal) {
  const waiting = () => (games ?? []).filter(({ game, waitsForMe }) => waitsForMe && game !== gameId);
  const count = h("span", { class: "count" });
  const onclick = () => go(`game/${waiting()[0].game}`);
  const element = h("button", { type: "button", class: "button primary next-game", onclick }, t("next-game"), count);
  let isWanted = false;
  const show = () => {
    element.hidden = !(isWanted && waiting().length);
    setText(count, String(waiting().length));
  };
  changes.addEventListener("change", show, { signal });
  show();
  return {
    element,
    /** @param {boolean} wanted True if this page's game needs nothing from the user now. */
    offer(wanted) {
      isWanted = wanted;
      show();
    },
  };
}
