// A tournament's standings, and its games as small live boards. The address is `#tournament/3`.

import { followRounds, prospectOf } from "../game/following.js";
import { button } from "../parts/buttons.js";
import { SmallBoard } from "../parts/small-board.js";
import { masthead } from "../parts/stage.js";
import { fill, h, setText } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { rich, t } from "../shell/words.js";

/**
 * @typedef {object} BoardState White comes first in each pair.
 * @property {number | null} game
 * @property {[string, string]} names
 * @property {[string | null, string | null]} marks
 * @property {string} fen
 * @property {string | null} last
 */
/**
 * @typedef {object} TournamentState `bot/tournaments/questions.py` writes it.
 * @property {string} name
 * @property {string} terms
 * @property {string} progress
 * @property {string[]} tieBreaks
 * @property {{number: number, place: number, name: string, figures: string[], isPlaying: boolean, hasTitle: boolean}[]} standings
 * @property {BoardState[]} boards
 * @property {import("../game/following.js").OwnPart | null} own
 */

/** @param {import("../shell/router.js").Page} page */
export function open({ root, path, watch }) {
  const [name, summary, own] = [h("h2"), h("p", { class: "summary" }), h("div", { class: "own", role: "status" })];
  const [boards, table] = [h("div", { class: "small-boards" }), h("table", { class: "standings" })];
  const terms = h("span");
  const header = h("header", {}, name, summary, own);
  fill(root, h("div", { class: "tournament" }, masthead(terms), header, boards, h("section", {}, table)));
  /** @type {SmallBoard[]} */
  const small = [];
  const follow = followRounds();
  let ownShown = "";

  watch(`tournament/${path[0]}`, (/** @type {TournamentState} */ state) => {
    document.title = `${state.name} · Chessling`;
    setText(name, state.name);
    setText(terms, state.terms);
    fill(summary, rich(state.progress));
    if (ownShown !== JSON.stringify(state.own)) fill(own, ...ownParts(state.own));
    ownShown = JSON.stringify(state.own);
    for (const gone of small.splice(state.boards.length)) gone.element.remove();
    state.boards.forEach((board, index) => {
      small[index] ??= new SmallBoard();
      small[index].show(board, { names: board.names, notes: board.marks, isOver: Boolean(board.marks[0]) });
      if (!small[index].element.isConnected) boards.append(small[index].element);
    });
    fill(table, ...tableParts(state));
    follow(state.own);
  });
}

/** @param {TournamentState["own"]} own */
function ownParts(own) {
  if (!own) return [];
  const [game] = own.games;
  return [rich(prospectOf(own)), game ? button(t("to-your-game"), () => go(`game/${game}`), "primary") : null];
}

/** @param {TournamentState} state */
function tableParts({ standings, tieBreaks, own }) {
  const titles = ["#", t("player"), t("points"), ...tieBreaks].map((title) => h("th", { scope: "col" }, title));
  const rows = standings.map(({ number, place, name, figures, isPlaying, hasTitle }) =>
    h(
      "tr",
      { "data-own": number === own?.number, "data-gone": !isPlaying },
      h("td", {}, hasTitle ? "🏆" : String(place)),
      h("th", { scope: "row" }, h("bdi", {}, name)),
      ...figures.map((figure) => h("td", {}, figure)),
    ),
  );
  return [h("caption", {}, t("standings")), h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...rows)];
}
