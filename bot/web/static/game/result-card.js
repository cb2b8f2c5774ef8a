// The card that lies on the board when a game has ended: the result, and what to do next.

import { signedIn } from "../parts/account.js";
import { button, iconButton } from "../parts/buttons.js";
import { fill, h, set } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { rich, t } from "../shell/words.js";
import { gainOrLoss } from "./seat.js";
import { namesOf } from "./state.js";

/** @import { GameState } from "./state.js" */
/** @typedef {{score: [number, number, number] | null, nextLevel: number | null}} Aftermath */

/** @type {Record<string, string | undefined>} */
const WINNERS = { "1-0": "w", "0-1": "b" };

export class ResultCard {
  element = h("section", { class: "result-card", "aria-label": t("result"), hidden: true });
  #gameId;
  #connection;
  #share;

  /**
   * @param {number} gameId
   * @param {import("../shell/connection.js").Connection} connection
   * @param {() => unknown} share
   */
  constructor(gameId, connection, share) {
    this.#gameId = gameId;
    this.#connection = connection;
    this.#share = share;
  }

  close() {
    this.element.hidden = true;
  }

  /** @param {GameState} state */
  async open(state) {
    const { seat, result, news, players } = state;
    const winner = WINNERS[result ?? ""];
    const outcome = !winner ? (result === "*" ? "none" : "draw") : !seat ? winner : winner === seat ? "won" : "lost";
    const change = seat && players[seat].ratingChange;
    const [score, buttons] = [h("p"), h("div", { class: "buttons" })];
    set(this.element, "data-outcome", outcome);
    fill(
      this.element,
      iconButton("close", t("result.close"), () => this.close()),
      h("h2", {}, t(`result.${outcome}`)),
      h("p", {}, rich(news, namesOf(state))),
      change && h("p", { class: "new-rating" }, `${t("rating")} ${change[0]} → ${change[1]} `, gainOrLoss(change)),
      score,
      buttons,
    );
    this.element.hidden = false;
    /** @type {Aftermath | null} */
    const aftermath = seat && (await this.#connection.ask("aftermath", { game: this.#gameId }, { repeatable: true }));
    const [wins, draws, losses] = aftermath?.score ?? [0, 0, 0];
    if (wins + draws + losses) fill(score, rich(t("result.score", { wins, draws, losses })));
    fill(buttons, ...this.#waysOn(state, outcome, aftermath?.nextLevel));
    buttons.firstElementChild?.classList.add("primary");
  }

  /**
   * The most useful one comes first.
   * @param {GameState} state
   * @param {string} outcome
   * @param {number | null} [level]
   */
  #waysOn({ seat, turns, rematch, tournament }, outcome, level) {
    const game = this.#gameId;
    /** @param {boolean} isHarder */
    const playAgain = async (isHarder) => {
      await this.#connection.ask("rematch", { game, next_level: isHarder });
      this.close();
    };
    const mayPlay = Boolean(seat) && !rematch && !tournament;
    const isPlayed = turns.length > 0;
    return [
      isPlayed && outcome === "lost" && button(t("result.mistake"), () => go(`review/${game}/worst`)),
      mayPlay && button(level ? t("result.level", { level }) : t("result.again"), () => playAgain(Boolean(level))),
      isPlayed && !signedIn.isGuest && button(t("share-game"), this.#share),
    ];
  }
}
