// A tournament's standings, and its games as small live boards. The address is `#tournament/3`.

import { followRounds, prospectOf } from "../game/following.js";
import { button } from "../parts/buttons.js";
import { SmallBoards } from "../parts/small-board.js";
import { masthead } from "../parts/stage.js";
import { byId, fill, fillOnChange, h, setText } from "../shell/dom.js";
import { setTitle } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { rich, t } from "../shell/words.js";

/** @import { Picture, Seats } from "../parts/small-board.js" */
/**
 * @typedef {object} TournamentState `bot/tournaments/questions.py` writes it.
 * @property {string} name
 * @property {string} terms
 * @property {string} progress
 * @property {string[]} tieBreaks
 * @property {{number: number, place: number, name: string, figures: string[], isPlaying: boolean, hasTitle: boolean}[]} standings
 * @property {(Picture & Seats)[]} boards
 * @property {import("../game/following.js").OwnPart | null} own
 */

/** @param {import("../shell/router.js").Page} page */
export function open({ path, watch }) {
  const [name, summary, own] = [h("h2"), h("p", { class: "summary" }), h("div", { class: "own card", role: "status" })];
  const [boards, table] = [new SmallBoards(), h("table", { class: "standings card" })];
  const terms = h("span");
  const header = h("header", { class: "stack" }, name, summary, own);
  const parts = [masthead(terms), header, boards.element, h("section", {}, table)];
  fill(byId("page"), h("div", { class: "tournament" }, ...parts));
  const follow = followRounds();

  watch(`tournament/${path[0]}`, (/** @type {TournamentState} */ state) => {
    setTitle(state.name);
    setText(name, state.name);
    setText(terms, state.terms);
    fill(summary, rich(state.progress));
    fillOnChange(own, state.own, () => ownParts(state.own));
    boards.show(state.boards);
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
