// The home: all that waits for the user, and the ways to a new game. It is the public address alone.

import { COLORS } from "../board/position.js";
import { enterGame } from "../game/following.js";
import { gainOrLoss } from "../game/seat.js";
import { row } from "../home/row.js";
import { startButtons } from "../home/start.js";
import { button, buttonRow, iconButton } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { openMenu, waysToLearn } from "../parts/menu.js";
import { boardPicture, SmallBoards } from "../parts/small-board.js";
import { masthead } from "../parts/stage.js";
import { connection } from "../shell/connection.js";
import { byId, fill, fillOnChange, h, set, setText } from "../shell/dom.js";
import { setTitle } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { signedIn } from "../shell/sign-in.js";
import { rich, t } from "../shell/words.js";

/** @import { ChallengeEntry, GameEntry, HomeState, LastGame, ServerState } from "../home/state.js" */
/** @import { Page } from "../shell/router.js" */

const GAMES_AT_FIRST = 8;

/** @param {Page} page */
export function open(page) {
  const home = new Home(page);
  // A hidden tab is sent no positions, so a forgotten home starts no clock and costs the bot nothing.
  const follow = () => (document.hidden ? home.stopWatching() : home.watch());
  document.addEventListener("visibilitychange", follow, { signal: page.signal });
  page.signal.addEventListener("abort", () => home.stopWatching());
  follow();
}

class Home {
  #games = new SmallBoards();
  #gamesToWatch = new SmallBoards();
  #challenges = list();
  #seeks = list();
  #events = list();
  #learn = list();
  #ratings = list();
  #lastGames = list();
  #elsewhere = nothing();
  #meanwhile = h("p", { class: "note" }, t("home-meanwhile"));
  #showsAll = false;
  #showAll = button("", () => {
    this.#showsAll = true;
    if (this.#own) this.#showGames(this.#own);
  });
  /** @type {HomeState | undefined} */
  #own;
  /** @type {Map<string, ServerState>} */
  #servers = new Map();
  /** @type {Map<string, () => void>} For each watched topic, the function that ends the watching. */
  #watched = new Map();

  /** @param {Page} page */
  constructor(page) {
    const top = masthead(null);
    top.append(iconButton("menu", t("menu"), () => openMenu(t("menu"), waysToLearn())));
    const lists = [
      startButtons(page),
      section("challenges", this.#challenges, this.#meanwhile),
      section("seeks", this.#seeks),
      section("events", this.#events),
      section("ratings", this.#ratings),
      section("last-games", this.#lastGames),
    ];
    const boards = [
      this.#elsewhere,
      section("games", this.#games.element, this.#showAll),
      section("learn", this.#learn),
      section("watch", this.#gamesToWatch.element),
    ];
    fill(byId("page"), h("div", { class: "home" }, top, h("div", {}, ...lists), h("div", {}, ...boards)));
  }

  watch() {
    this.#watchTopic("home", (state) => this.#showOwn(state));
  }

  stopWatching() {
    for (const stop of this.#watched.values()) stop();
    this.#watched.clear();
  }

  /**
   * @param {string} topic
   * @param {(state: any) => void} onState It is given null if the bot refuses.
   */
  #watchTopic(topic, onState) {
    if (this.#watched.has(topic)) return;
    this.#watched.set(topic, connection.watch(topic, { onState, onRefusal: () => onState(null) }));
  }

  /** @param {HomeState | null} own */
  #showOwn(own) {
    if (!own) return;
    const before = this.#own;
    this.#own = own;
    const isNew = (/** @type {number} */ id) => before && !before.games.some(({ game }) => game === id);
    const fast = own.games.find(({ game, isFast }) => isFast && isNew(game));
    if (fast && before?.challenges.some(({ isMine, isFast }) => isMine && isFast)) return enterGame(fast.game);
    for (const { id } of own.servers) {
      this.#watchTopic(`server/${id}`, (state) => {
        if (state) this.#servers.set(id, state);
        else this.#servers.delete(id);
        this.#showServers();
      });
    }
    this.#showGames(own);
    showRows(this.#challenges, own.challenges, challengeRow);
    this.#meanwhile.hidden = !own.challenges.some((challenge) => challenge.isMine);
    showRows(this.#learn, exercises(own), (each) =>
      row({ ...each, sign: boardPicture(each.fen), text: rich(each.text) }),
    );
    showRows(this.#lastGames, own.lastGames, lastGameRow);
    this.#showServers();
  }

  /** @param {HomeState} own */
  #showGames({ games, gamesElsewhere }) {
    const shown = this.#showsAll ? games : games.slice(0, GAMES_AT_FIRST);
    this.#showAll.hidden = shown.length === games.length;
    setText(this.#showAll, t("home-show-all", { count: games.length }));
    this.#games.show(shown.map((entry) => ({ ...entry, names: namesAt(entry) })));
    const waiting = games.filter((game) => game.waitsForMe).length;
    setTitle(waiting ? `(${waiting}) ${t("your-turn")}` : "");
    setText(this.#elsewhere, gamesElsewhere ? t("home-elsewhere", { count: gamesElsewhere }) : "");
  }

  #showServers() {
    const servers = (this.#own?.servers ?? []).flatMap(({ id, rating }) => {
      const state = this.#servers.get(id);
      return state ? [{ ...state, rating }] : [];
    });
    /** @type {(text: string, server: string) => string} */
    const placed = (text, server) => (servers.length > 1 ? `${server} · ${text}` : text);
    const seeks = servers.flatMap(({ name, seeks }) =>
      seeks.map((seek) => ({ ...seek, terms: placed(seek.terms, name) })),
    );
    const others = seeks.filter((seek) => seek.user !== signedIn.user);
    // A seeker sees the others directly below their own seek, and those of the same speed first.
    const mine = this.#own?.challenges.find(({ isMine, name }) => isMine && !name);
    if (mine) others.sort((a, b) => Number(b.isFast === mine.isFast) - Number(a.isFast === mine.isFast));
    set(this.#seeks, "data-wanted", Boolean(mine));
    if (servers.length && !others.length) showRows(this.#seeks, [t("home-no-seeks")], nothing);
    else showRows(this.#seeks, others, challengeRow);
    this.#gamesToWatch.show(servers.flatMap((server) => server.games));
    const events = servers.flatMap((server) => server.events.map((event) => ({ ...event, server: server.name })));
    showRows(this.#events, events, ({ id, name, text, server }) => {
      const details = rich(placed(text, "{server}"), { server });
      return row({ sign: icon("trophy"), title: name, text: details, address: `tournament/${id}` });
    });
    const ratings = servers.flatMap(({ name, rating }) => (rating ? [{ name, rating }] : []));
    showRows(this.#ratings, ratings, ({ name, rating }) =>
      row({ sign: icon("chart"), title: name, end: h("b", { class: "figure" }, rating) }),
    );
  }
}

const nothing = (text = "") => h("p", { class: "nothing" }, text);

const list = () => h("div", { class: "rows card" });

/** @type {(name: string, ...contents: Node[]) => HTMLElement} It is hidden while its list is empty. */
const section = (name, ...contents) => h("section", { class: name }, h("h2", {}, t(`home-${name}`)), ...contents);

/** @type {<Entry>(list: Element, entries: Entry[], draw: (entry: Entry) => Node) => void} */
const showRows = (list, entries, draw) => fillOnChange(list, entries, () => entries.map(draw));

/** @param {GameEntry} entry */
function namesAt({ seat, opponent, waitsForMe }) {
  return COLORS.map((color) => (color !== seat ? opponent : waitsForMe ? t("your-turn") : signedIn.name));
}

/** @param {ChallengeEntry} challenge */
function challengeRow({ id, name, terms, isFast, unusualStart, isMine, user }) {
  const callOff = () => connection.ask("call-off", { challenge: id });
  const accept = async () => go(`game/${await connection.ask("accept", { challenge: id })}`);
  const decline = !user && iconButton("close", t("decline"), callOff);
  return row({
    sign: unusualStart ? boardPicture(unusualStart) : icon(isFast ? "fast" : "slow"),
    title: !isMine ? name : name ? t("home-waiting-for", { name }) : t("home-waiting"),
    text: terms,
    end: isMine ? button(t("withdraw"), callOff) : buttonRow(button(t("accept"), accept, "primary"), decline),
  });
}

/** @param {HomeState} own */
function exercises({ lesson, puzzle }) {
  const title = puzzle.isSolved ? `${t("daily-puzzle")} ✓` : t("daily-puzzle");
  const daily = { ...puzzle, title, address: "puzzle/daily" };
  return lesson ? [{ ...lesson, title: t("home-next-lesson"), address: "lesson/next" }, daily] : [daily];
}

/** @param {LastGame} last */
function lastGameRow({ game, opponent, result, terms, gain }) {
  const points = { won: "1", lost: "0", drawn: "½" }[result];
  return row({
    sign: h("b", { class: "result", "data-tone": result, title: t(`home-result.${result}`) }, points),
    title: opponent,
    text: gain === null ? terms : h("span", {}, gainOrLoss(gain), ` · ${terms}`),
    end: h("span", { class: "way" }, t("review")),
    address: `review/${game}`,
  });
}
