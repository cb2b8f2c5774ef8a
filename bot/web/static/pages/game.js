// A game, for its players and its spectators. The address is `#game/12`.

import { Board } from "../board/board.js";
import { describeAction } from "../board/describe.js";
import { after, afterTurns, COLORS, isCapture, opponentOf, parseFen, toFen } from "../board/position.js";
import { Controls } from "../game/controls.js";
import { followOn } from "../game/following.js";
import { resultCard } from "../game/result-card.js";
import { openRules } from "../game/rules.js";
import { Seat } from "../game/seat.js";
import { isOwnTurn, outcomeOf } from "../game/state.js";
import { iconButton, tool } from "../parts/buttons.js";
import { menuTool, waysToLearn } from "../parts/menu.js";
import { nextGameButton } from "../parts/own-games.js";
import { openShare } from "../parts/share.js";
import { menuRow } from "../parts/sheet.js";
import { showStage } from "../parts/stage.js";
import { TurnList } from "../parts/turn-list.js";
import { typedTurn } from "../parts/typed-turn.js";
import { connection, Refusal } from "../shell/connection.js";
import { h, set, setText } from "../shell/dom.js";
import { announce, clearToast, setTitle, toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { signedIn } from "../shell/sign-in.js";
import { playSound, playTurnSound } from "../shell/sound.js";
import { rich, t } from "../shell/words.js";

/** @import { GameState } from "../game/state.js" */
/** @import { Page } from "../shell/router.js" */

/** @param {Page} page */
export function open(page) {
  const follow = followOn(page, (text) => game?.controls.showProspect(text));
  /** @type {GamePage | undefined} */
  let game;
  page.watch(`game/${page.path[0]}`, (state) => {
    game ??= new GamePage(page, state);
    game.update(state);
    follow(state);
  });
}

class GamePage {
  #id;
  #state;
  #start;
  #board;
  #seats;
  #turnList;
  #typed;
  #nextGame;
  #heading = h("span");
  #element;
  /** @type {number | null} How many turns are shown while the player looks back. */
  #lookingAt = null;
  /** @type {string | null} The player's action that is shown, and that the bot has yet to confirm. */
  #pending = null;
  /** @type {string | null} */
  #hint = null;
  /** @type {number} When the turn began, by this page's own time. */
  #shownAt;
  /** @type {HTMLElement | undefined} */
  #resultCard;
  #isFirstState = true;

  /**
   * @param {Page} page
   * @param {GameState} state
   */
  constructor({ path, signal }, state) {
    this.#id = Number(path[0]);
    this.#state = state;
    this.#start = parseFen(state.start);
    this.#shownAt = performance.now() - state.timeUsed;
    const [start, bottom, steps] = [this.#start, state.seat ?? "w", connection.welcome.steps];
    this.#board = new Board({ signal, start, bottom, steps, onAction: (action) => this.#play(action) });
    this.#seats = { w: new Seat("w"), b: new Seat("b") };
    if (state.seat) this.#seats[state.seat].clock.onLow = () => playSound("hurry");
    this.#turnList = new TurnList({ signal, onStep: (count) => this.#lookAt(count) });
    this.#typed = typedTurn({ signal, onTyped: (text) => this.#sendTurn(text, true) });
    const tryMoves = tool("branch", t("try-moves"), () => go(`study/${this.#id}/${this.#shownCount}`));
    const title = () => this.#state.terms;
    const menu = menuTool(this.#board, () => this.#menuRows(), title);
    this.controls = new Controls(this.#id, (type) => this.#send(type), [tryMoves, menu]);
    this.#nextGame = nextGameButton(this.#id, signal);
    const home = iconButton("home", t("home"), () => go("home"));
    const noticeRow = h("div", { class: "notice-row" }, home, this.controls.notice.element, this.#nextGame.element);
    this.#element = showStage(this.#board, {
      signal,
      kind: "game",
      heading: this.#heading,
      seats: { w: this.#seats.w.element, b: this.#seats.b.element },
      panel: [this.#turnList.element, this.#typed.element, noticeRow, this.controls.toolbar],
    });
    this.#board.element.addEventListener("pointerdown", () => this.#resultCard?.remove());
  }

  /** @param {GameState} state */
  update(state) {
    const before = this.#state;
    this.#state = state;
    const added = state.turns.length - before.turns.length;
    const hasChanged = state.revision !== before.revision;
    const wentForward = hasChanged && added === state.revision - before.revision;
    const ownAction = this.#pending;
    if (hasChanged || state.result) this.#pending = this.#hint = null;
    if (hasChanged) this.#shownAt = performance.now();
    // Time for which the clock stood still is not thinking time.
    else this.#shownAt = Math.max(this.#shownAt, performance.now() - state.timeUsed);
    if ((hasChanged && !wentForward) || (state.result && !before.result)) {
      this.#lookingAt = null;
      this.#board.reset();
    }
    if (wentForward) this.#tellTurns(before, ownAction);
    this.#tellNews(before);
    this.#showBoard();
    this.#showSurroundings();
    if (!state.result) this.#resultCard?.remove();
    else if (state.result !== before.result || this.#isFirstState) this.#showResult();
    const premove = wentForward && isOwnTurn(state) && this.#board.takePremove();
    if (premove) this.#play(premove);
    if (this.#isFirstState || (isOwnTurn(state) && hasChanged)) connection.pulse({ needsAnswer: false });
    this.#isFirstState = false;
  }

  get #shownCount() {
    return this.#lookingAt ?? this.#state.turns.length;
  }

  #showBoard() {
    const { turns, fen, moves, seat, result } = this.#state;
    const count = this.#shownCount;
    const last = turns[count - 1]?.[0];
    if (this.#lookingAt !== null) {
      this.#board.show({ position: afterTurns(this.#start, turns.slice(0, count)), last });
    } else if (this.#pending) {
      this.#board.show({ position: after(parseFen(fen), this.#pending), last: this.#pending, player: seat });
    } else {
      const arrows = this.#hint ? [{ action: this.#hint }] : [];
      this.#board.show({ position: parseFen(fen), last, moves, arrows, player: result ? null : seat });
    }
    this.#turnList.show(turns, count);
    set(this.#element, "data-looking-back", this.#lookingAt !== null && !result);
  }

  #showSurroundings() {
    const state = this.#state;
    const { turn } = this.#pending ? this.#board.position : parseFen(state.fen);
    for (const color of COLORS) {
      if (!(this.#pending && color === state.seat)) this.#seats[color].show(state, !state.result && color === turn);
    }
    this.controls.show(state);
    this.#nextGame.offer(Boolean(state.seat) && Boolean(state.result || !(state.isFast || isOwnTurn(state))));
    this.#typed.element.hidden = !state.seat || Boolean(state.result);
    setText(this.#heading, state.terms);
    setTitle(isOwnTurn(state) ? `● ${t("your-turn")}` : `${state.players.w.name} – ${state.players.b.name}`);
  }

  #showResult() {
    this.#resultCard?.remove();
    this.#resultCard = this.#element.appendChild(resultCard(this.#id, this.#state, () => this.#share()));
  }

  /**
   * @param {GameState} before
   * @param {string | null} ownAction It has had its sound already.
   */
  #tellTurns(before, ownAction) {
    let position = parseFen(before.fen);
    const added = this.#state.turns.slice(before.turns.length);
    added.forEach(([action], index) => {
      announce(describeAction(position, action));
      if (index === added.length - 1 && (index > 0 || action !== ownAction)) playTurnSound(isCapture(position, action));
      position = after(position, action);
    });
  }

  /** @param {GameState} before */
  #tellNews(before) {
    const state = this.#state;
    if (!state.seat) return;
    const isNew = (/** @type {string} */ answer) => state.allowed.includes(answer) && !before.allowed.includes(answer);
    const isRematchOffered = state.rematchOffer === opponentOf(state.seat) && !before.rematchOffer;
    if (isNew("accept-draw") || isNew("accept-takeback") || isRematchOffered) playSound("notice");
    const outcome = outcomeOf(state);
    if (state.result && !before.result)
      playSound(outcome === "won" ? "success" : outcome === "lost" ? "failure" : "notice");
  }

  /** @param {number} count */
  #lookAt(count) {
    this.#resultCard?.remove();
    this.#lookingAt = count === this.#state.turns.length ? null : count;
    this.#board.reset();
    this.#showBoard();
  }

  /** @param {string} action */
  async #play(action) {
    const { revision, seat, turns } = this.#state;
    playTurnSound(isCapture(this.#board.position, action));
    this.#pending = action;
    this.#showBoard();
    if (seat) this.#seats[seat].clock.stop();
    try {
      await this.#sendTurn(action, false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A turn that was sent again after a reconnection is refused if the first one arrived.
      if (this.#state.turns[turns.length]?.[0] === action) return;
      if (this.#state.revision === revision) this.#undoPending();
      return toast(rich(error.message));
    }
    if (this.#state.result && this.#state.revision === revision) toast(t("too-late"));
  }

  #undoPending() {
    this.#pending = null;
    this.#board.reset();
    this.#showBoard();
    connection.refresh();
  }

  /**
   * @param {string} action
   * @param {boolean} isTyped
   */
  #sendTurn(action, isTyped) {
    clearToast();
    const thinkingTime = Math.min(2 ** 30, Math.round(performance.now() - this.#shownAt));
    const body = { ...this.#reference, action, is_typed: isTyped, thinking_time: thinkingTime };
    return connection.ask("play", body, { repeatable: true });
  }

  get #reference() {
    return { game: this.#id, revision: this.#state.revision };
  }

  /** @param {string} type */
  #send(type) {
    const isAboutPosition = !/resign|abort|rematch/.test(type);
    return connection.ask(type, isAboutPosition ? this.#reference : { game: this.#id });
  }

  async #askForHint() {
    const { revision } = this.#state;
    const hint = await this.#send("hint");
    if (!hint || revision !== this.#state.revision) return;
    this.#hint = hint.action;
    this.#showBoard();
    toast(rich(hint.text));
  }

  #share() {
    return openShare(toFen(this.#board.position), { game: this.#id, turn: this.#shownCount });
  }

  #menuRows() {
    const { seat, result, tournament, allowed, place } = this.#state;
    const isPlaying = Boolean(seat) && !result;
    return [
      isPlaying && this.#typed.menuRow,
      allowed.includes("hint") && menuRow("hint", t("hint"), () => this.#askForHint()),
      isPlaying && tournament !== null && menuRow("trophy", t("standings"), () => go(`tournament/${tournament}`)),
      result && menuRow("resign", t("result"), () => this.#showResult()),
      !signedIn.isGuest && menuRow("share", t("share-game"), () => this.#share()),
      menuRow("book", t("rules"), () => openRules(this.#start, connection.welcome.steps)),
      place && menuRow("chat", t("in-discord"), () => window.open(place, "_blank", "noopener")),
      ...(isPlaying ? [] : waysToLearn()),
    ];
  }
}
