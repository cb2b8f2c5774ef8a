// A game's toolbar, and what the line above it says. The bot decides which buttons work.

import { colorOf, parseFen } from "../board/position.js";
import { button, tool, toolRow } from "../parts/buttons.js";
import { set, setText } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { rich, t } from "../shell/words.js";
import { Notice } from "./notice.js";
import { isOwnTurn, namesOf, rematchFailure } from "./state.js";

/** @import { GameState } from "./state.js" */
/** @typedef {[string, ...HTMLButtonElement[]]} Line A sentence and its buttons. */

/** Each of these is allowed while the opponent waits for an answer. */
const ANSWERS = ["accept-takeback", "accept-draw", "take-win"];

export class Controls {
  notice = new Notice();
  #gameId;
  #send;
  /** @type {GameState | undefined} */
  #state;
  /** @type {string | null} The request that waits for the player's yes. */
  #toConfirm = null;
  /** @type {string | null} The answer that the line asks for. A second question waits for its turn. */
  #toAnswer = null;
  /** @type {string} What the player is waiting for in their tournament. */
  #prospect = "";
  #takeback = tool("takeback", t("takeback"), () => this.#send("takeback"));
  #draw = tool("draw", t("draw"), () => this.#askFirst(this.#firstAllowed("claim-draw", "accept-draw", "draw")));
  #resign = tool("resign", t("resign"), () => this.#askFirst(this.#firstAllowed("abort", "resign")));
  #rematch = tool("rematch", t("rematch"), () => this.#send("rematch"));
  #review = tool("chart", t("review"), () => go(`review/${this.#gameId}`));
  #standings = tool("trophy", t("standings"), () => go(`tournament/${this.#state?.tournament}`));

  /**
   * @param {number} gameId
   * @param {(type: string) => unknown} send It asks the bot for something in this game.
   * @param {HTMLElement[]} lastTools They end the toolbar in every state of the game.
   */
  constructor(gameId, send, lastTools) {
    this.#gameId = gameId;
    this.#send = send;
    const tools = [this.#takeback, this.#draw, this.#resign, this.#standings, this.#rematch, this.#review];
    this.toolbar = toolRow(...tools, ...lastTools);
    this.notice.element.addEventListener("keydown", (event) => event.key === "Escape" && this.#askFirst(null));
  }

  /** @param {GameState} state */
  show(state) {
    const { seat, result, tournament, allowed } = state;
    this.#state = state;
    if (this.#toConfirm && !allowed.includes(this.#toConfirm)) this.#toConfirm = null;
    if (!allowed.includes(this.#toAnswer ?? "")) this.#toAnswer = this.#firstAllowed(...ANSWERS);
    this.#takeback.disabled = !allowed.includes("takeback");
    this.#draw.disabled = !allowed.includes("draw");
    this.#rematch.disabled = Boolean(state.rematch || state.rematchOffer === seat);
    this.#review.disabled = !state.turns.length;
    relabel(this.#draw, t(allowed.includes("claim-draw") ? "claim" : "draw"));
    relabel(this.#resign, t(allowed.includes("abort") && !tournament ? "abort" : "resign"));
    set(this.#draw, "data-lit", allowed.includes("claim-draw"));

    const isPlaying = Boolean(seat) && !result;
    this.#takeback.hidden = this.#draw.hidden = this.#resign.hidden = !isPlaying;
    this.#standings.hidden = isPlaying || !tournament;
    this.#rematch.hidden = isPlaying || !seat || Boolean(tournament);
    this.#review.hidden = !result;
    this.#showNotice();
  }

  /** @param {string} text */
  showProspect(text) {
    this.#prospect = text;
    set(this.notice.element, "data-prospect", true);
    this.#showNotice();
  }

  /** @param {string[]} requests */
  #firstAllowed(...requests) {
    return requests.find((request) => this.#state?.allowed.includes(request)) ?? null;
  }

  /** @param {string | null} request */
  #askFirst(request) {
    this.#toConfirm = this.#toConfirm === request ? null : request;
    this.#showNotice();
  }

  #showNotice() {
    const state = this.#state;
    if (!state) return;
    const [text, ...buttons] = state.result ? this.#afterTheGame(state) : this.#duringTheGame(state);
    this.notice.show(rich(text, namesOf(state)), buttons, this.#toConfirm !== null);
  }

  /**
   * @param {GameState} state
   * @returns {Line}
   */
  #duringTheGame(state) {
    if (this.#toConfirm) return this.#confirmation(this.#toConfirm, state);
    if (this.#toAnswer === "accept-draw") return [t("draw-offered"), ...this.#answers("accept-draw", "decline-draw")];
    if (this.#toAnswer === "accept-takeback") {
      const question = t(state.isRated ? "takeback-asked.rated" : "takeback-asked");
      return [question, ...this.#answers("accept-takeback", "decline-takeback")];
    }
    if (this.#toAnswer === "take-win")
      return [t("offers-to-resign"), button(t("take-win"), () => this.#send("take-win"), "primary")];
    return [`${firstTurnAdvice(state)} ${state.news}`];
  }

  /**
   * @param {GameState} state
   * @returns {Line}
   */
  #afterTheGame(state) {
    const { seat, news, rematch, rematchOffer } = state;
    if (rematch)
      return [`${news} ${t("rematch-begun")}`, button(t("to-rematch"), () => go(`game/${rematch}`), "primary")];
    if (seat && rematchOffer === seat)
      return [t("rematch-sent"), button(t("withdraw"), () => this.#send("call-off-rematch"))];
    if (seat && rematchOffer) return [t("rematch-offered"), ...this.#answers("rematch", "call-off-rematch")];
    return [`${news} ${rematchFailure(state)} ${this.#prospect}`];
  }

  /**
   * @param {string} yes
   * @param {string} no
   */
  #answers(yes, no) {
    return [button(t("accept"), () => this.#send(yes), "primary"), button(t("decline"), () => this.#send(no))];
  }

  /**
   * @param {string} request
   * @param {GameState} state
   * @returns {Line}
   */
  #confirmation(request, state) {
    const confirm = () => {
      this.#askFirst(null);
      this.#send(request === "claim-draw" ? "draw" : request);
    };
    const question = t(request === "abort" && state.tournament ? "confirm.forfeit" : `confirm.${request}`);
    return [
      question,
      button(t("yes"), confirm, request.endsWith("draw") ? "primary" : "danger"),
      button(t("no"), () => this.#askFirst(null)),
    ];
  }
}

/**
 * Until both have played, a player is told how to begin, or whose turn it is.
 * @param {GameState} state
 */
function firstTurnAdvice(state) {
  if (!state.seat || state.turns.length >= 2) return "";
  if (!isOwnTurn(state)) return t("opponents-turn");
  return [...parseFen(state.fen).hands].map(colorOf).includes(state.seat) ? t("how-to-place") : "";
}

/**
 * @param {HTMLElement} toolButton
 * @param {string} label
 */
function relabel(toolButton, label) {
  setText(/** @type {Element} */ (toolButton.lastElementChild), label);
}
