// The home: all that waits for the user, and the ways to a new game. It is the public address alone.

import { BoardSection, row, Section } from "../home/sections.js";
import { waysToStart } from "../home/start.js";
import { signedIn } from "../parts/account.js";
import { button, iconButton } from "../parts/buttons.js";
import { icon } from "../parts/icons.js";
import { openMenu, waysToLearn } from "../parts/menu.js";
import { boardPicture } from "../parts/small-board.js";
import { masthead } from "../parts/stage.js";
import { fill, h, set, setText } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { playSound } from "../shell/sound.js";
import { rich, t } from "../shell/words.js";

/** @import { ChallengeEntry, HomeState, LastGame, ServerState } from "../home/state.js" */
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
  #connection;
  #games;
  #watch;
  #challenges = new Section("challenges");
  #seeks = new Section("seeks");
  #events = new Section("events");
  #learn = new Section("learn");
  #ratings = new Section("ratings");
  #lastGames = new Section("last-games");
  #elsewhere = h("p", { class: "nothing" });
  #meanwhile = h("p", { class: "nothing meanwhile" }, t("home-meanwhile"));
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
  constructor({ root, connection, signal }) {
    this.#connection = connection;
    this.#games = new BoardSection("games", signal);
    this.#watch = new BoardSection("watch", signal);
    this.#challenges.element.append(this.#meanwhile);
    this.#games.element.append(this.#showAll);
    const top = masthead(null);
    top.append(iconButton("menu", t("menu"), () => openMenu(t("menu"), waysToLearn())));
    /** @param {Section[]} sections */
    const elements = (...sections) => sections.map((section) => section.element);
    const wide = h("div", {}, this.#elsewhere, ...elements(this.#games, this.#learn, this.#watch));
    const lists = elements(this.#challenges, this.#seeks, this.#events, this.#ratings, this.#lastGames);
    fill(root, h("div", { class: "home" }, top, h("div", {}, waysToStart(connection), ...lists), wide));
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
    this.#watched.set(topic, this.#connection.watch(topic, { onState, onRefusal: () => onState(null) }));
  }

  /** @param {HomeState | null} own */
  #showOwn(own) {
    if (!own) return;
    const before = this.#own;
    this.#own = own;
    const isNew = (/** @type {number} */ id) => before && !before.games.some(({ game }) => game === id);
    const fast = own.games.find(({ game, isFast }) => isFast && isNew(game));
    if (fast && before?.challenges.some(({ isMine, isFast }) => isMine && isFast)) {
      playSound("notice");
      return go(`game/${fast.game}`);
    }
    for (const { id } of own.servers) {
      this.#watchTopic(`server/${id}`, (state) => {
        if (state) this.#servers.set(id, state);
        else this.#servers.delete(id);
        this.#showServers();
      });
    }
    this.#showGames(own);
    this.#challenges.show(own.challenges, (challenge) => this.#challengeRow(challenge));
    this.#meanwhile.hidden = !own.challenges.some((challenge) => challenge.isMine);
    this.#learn.show(exercises(own), ({ fen, title, text, address }) =>
      row({ sign: boardPicture(fen), title, text: rich(text), address }),
    );
    this.#lastGames.show(own.lastGames, lastGameRow);
    this.#showServers();
  }

  /** @param {HomeState} own */
  #showGames({ games, gamesElsewhere }) {
    const shown = this.#showsAll ? games : games.slice(0, GAMES_AT_FIRST);
    this.#showAll.hidden = shown.length === games.length;
    setText(this.#showAll, t("home-show-all", { count: games.length }));
    this.#games.showBoards(shown, (entry, board, clocks) => {
      const { seat, opponent, waitsForMe } = entry;
      const names = /** @type {const} */ (["w", "b"]).map((color, side) => {
        clocks[side].show(entry.clocks?.[color], entry.clocks?.running === color);
        return color !== seat ? opponent : waitsForMe ? t("your-turn") : signedIn.name;
      });
      board.show(entry, { names, notes: clocks.map((clock) => clock.element), bottom: seat });
      set(board.element, "data-waits", waitsForMe);
    });
    const waiting = games.filter((game) => game.waitsForMe).length;
    document.title = waiting ? `(${waiting}) ${t("your-turn")} · Chessling` : "Chessling";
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
    const others = seeks.filter((seek) => seek.user !== this.#connection.welcome.user);
    // A seeker sees the others directly below their own seek, and those of the same speed first.
    const mine = this.#own?.challenges.find(({ isMine, name }) => isMine && !name);
    if (mine) others.sort((a, b) => Number(b.isFast === mine.isFast) - Number(a.isFast === mine.isFast));
    set(this.#seeks.element, "data-wanted", Boolean(mine));
    this.#seeks.show(others, (seek) => this.#challengeRow(seek), servers.length ? t("home-no-seeks") : "");
    this.#watch.showBoards(
      servers.flatMap((server) => server.games),
      (entry, board) => board.show(entry, entry),
    );
    this.#events.show(
      servers.flatMap((server) => server.events.map((event) => ({ ...event, server: server.name }))),
      ({ id, name, text, server }) => {
        const details = rich(placed(text, "{server}"), { server });
        return row({ sign: icon("trophy"), title: name, text: details, address: `tournament/${id}` });
      },
    );
    this.#ratings.show(
      servers.flatMap(({ name, rating }) => (rating ? [{ name, rating }] : [])),
      ({ name, rating }) => row({ sign: icon("chart"), title: name, end: h("b", { class: "figure" }, rating) }),
    );
  }

  /** @param {ChallengeEntry} challenge */
  #challengeRow({ id, name, terms, isFast, unusualStart, isMine, user }) {
    const callOff = () => this.#connection.ask("call-off", { challenge: id });
    const accept = async () => go(`game/${await this.#connection.ask("accept", { challenge: id })}`);
    const buttons = isMine
      ? [button(t("withdraw"), callOff)]
      : [button(t("accept"), accept, "primary"), !user && iconButton("close", t("decline"), callOff)];
    return row({
      sign: unusualStart ? boardPicture(unusualStart) : icon(isFast ? "fast" : "slow"),
      title: !isMine ? name : name ? t("home-waiting-for", { name }) : t("home-waiting"),
      text: terms,
      end: h("div", { class: "buttons" }, ...buttons),
    });
  }
}

/** @param {HomeState} own */
function exercises({ lesson, puzzle }) {
  const title = puzzle.isSolved ? `${t("daily-puzzle")} ✓` : t("daily-puzzle");
  const daily = { ...puzzle, title, address: "puzzle/daily" };
  return lesson ? [{ ...lesson, title: t("home-next-lesson"), address: "lesson/next" }, daily] : [daily];
}

/** @param {LastGame} last */
function lastGameRow({ game, opponent, result, terms, gain }) {
  const change = gain === null ? "" : `${gain < 0 ? "−" : "+"}${Math.abs(gain)} · `;
  return row({
    sign: h(
      "b",
      { class: `result ${result}`, title: t(`home-result.${result}`) },
      { won: "1", lost: "0", drawn: "½" }[result],
    ),
    title: opponent,
    text: change + terms,
    end: h("span", { class: "way" }, t("review")),
    address: `review/${game}`,
  });
}
