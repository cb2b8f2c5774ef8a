// The toolbar under a game, and the line above it that asks a question or tells the news.

import { colorOf, opponentOf, parseFen } from "../board/position.js";
import { button, tool } from "../parts/buttons.js";
import { fill, h, set, setText } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { rich, t } from "../shell/words.js";
import { namesOf } from "./state.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { GameState } from "./state.js" */

export class Controls {
  notice = h("div", { class: "notice", role: "status" });
  toolbar = h("div", { class: "toolbar" });
  #gameId;
  #send;
  #lastTools;
  /** @type {GameState | undefined} */
  #state;
  /** @type {"resign" | "abort" | "draw" | null} The action that waits for the player's yes. */
  #toConfirm = null;
  /** @type {string} What the player is waiting for in their tournament. */
  #prospect = "";
  #noticeShown = "";
  #takeback = tool("takeback", t("takeback"), () => this.#send("takeback"));
  #draw = tool("draw", t("draw"), () => (this.#state?.mayClaim ? this.#send("draw") : this.#askFirst("draw")));
  #resign = tool("resign", t("resign"), () => this.#askFirst(this.#state?.mayAbort ? "abort" : "resign"));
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
    this.#lastTools = lastTools;
  }

  /** @param {GameState} state */
  show(state) {
    const { seat, result, tournament } = state;
    if (result || state.mayAbort !== this.#state?.mayAbort) this.#toConfirm = null;
    this.#state = state;
    this.#takeback.disabled = Boolean(tournament || state.takebackRequest || !state.turns.length);
    this.#draw.disabled = state.drawOffer === seat && !state.mayClaim;
    this.#rematch.disabled = Boolean(state.rematch || state.rematchOffer === seat);
    this.#review.disabled = !state.turns.length;
    relabel(this.#draw, t(state.mayClaim ? "claim" : "draw"));
    relabel(this.#resign, t(state.mayAbort && !tournament ? "abort" : "resign"));
    set(this.#draw, "data-lit", state.mayClaim);

    const first = tournament ? [this.#standings] : seat ? [this.#rematch] : [];
    const own = seat && !result ? [this.#takeback, this.#draw, this.#resign] : first;
    const tools = [...own, ...(result ? [this.#review] : []), ...this.#lastTools];
    if (tools.some((each, index) => each !== this.toolbar.children[index])) fill(this.toolbar, ...tools);
    this.#showNotice();
  }

  /** @param {string} text */
  showProspect(text) {
    this.#prospect = text;
    set(this.notice, "data-prospect", true);
    this.#showNotice();
  }

  /** @param {"resign" | "abort" | "draw" | null} action */
  #askFirst(action) {
    this.#toConfirm = this.#toConfirm === action ? null : action;
    this.#showNotice();
  }

  /** It is built again only if it has changed, so a button never vanishes during a tap. */
  #showNotice() {
    if (!this.#state) return;
    const [text, ...buttons] = this.#noticeParts(this.#state);
    const sentence = rich(text, namesOf(this.#state));
    if (this.#noticeShown === text + sentence.textContent + buttons.length) return;
    this.#noticeShown = text + sentence.textContent + buttons.length;
    set(this.notice, "data-asks", buttons.length > 0);
    fill(this.notice, sentence, ...buttons);
  }

  /**
   * @param {GameState} state
   * @returns {[string, ...Child[]]}
   */
  #noticeParts(state) {
    const { seat, news, drawOffer, takebackRequest, rematchOffer } = state;
    const opponent = seat && opponentOf(seat);
    /** @type {(yes: string, no: string) => Child[]} */
    const answers = (yes, no) => [
      button(t("accept"), () => this.#send(yes), "primary"),
      button(t("decline"), () => this.#send(no)),
    ];

    if (state.result) {
      if (state.rematch && seat) return [news, button(t("to-rematch"), () => go(`game/${state.rematch}`), "primary")];
      if (seat && rematchOffer === seat)
        return [t("rematch-sent"), button(t("withdraw"), () => this.#send("call-off-rematch"))];
      if (seat && rematchOffer) return [t("rematch-offered"), ...answers("rematch", "call-off-rematch")];
      return [`${news} ${this.#prospect}`];
    }
    if (this.#toConfirm) return this.#confirmation(this.#toConfirm, state);
    if (seat && drawOffer === opponent) return [t("draw-offered"), ...answers("accept-draw", "decline-draw")];
    if (seat && takebackRequest === opponent) {
      return [
        t(state.isRated ? "takeback-asked.rated" : "takeback-asked"),
        ...answers("accept-takeback", "decline-takeback"),
      ];
    }
    if (seat && state.offersToResign)
      return [t("offers-to-resign"), button(t("take-win"), () => this.#send("take-win"), "primary")];
    if (seat && (drawOffer || takebackRequest)) return [t(drawOffer ? "draw-sent" : "takeback-sent")];
    const isToPlace = seat && state.turns.length < 2 && [...parseFen(state.fen).hands].map(colorOf).includes(seat);
    return [news || (isToPlace ? t("how-to-place") : "")];
  }

  /**
   * @param {"resign" | "abort" | "draw"} action
   * @param {GameState} state
   * @returns {[string, ...Child[]]}
   */
  #confirmation(action, state) {
    const confirm = () => {
      this.#askFirst(null);
      this.#send(action);
    };
    const question = t(action === "abort" && state.tournament ? "confirm.forfeit" : `confirm.${action}`);
    return [
      question,
      button(t("yes"), confirm, action === "draw" ? "primary" : "danger"),
      button(t("no"), () => this.#askFirst(null)),
    ];
  }
}

/**
 * @param {HTMLElement} toolButton
 * @param {string} label
 */
function relabel(toolButton, label) {
  setText(/** @type {Element} */ (toolButton.lastElementChild), label);
}
