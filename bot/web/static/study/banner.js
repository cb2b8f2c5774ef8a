// The heading of an analysis board. It keeps the player aware of their turn and their clock in the real game.

import { Clock } from "../game/clock.js";
import { isOwnTurn } from "../game/state.js";
import { fill, h } from "../shell/dom.js";
import { playSound } from "../shell/sound.js";
import { t } from "../shell/words.js";

export class Banner {
  #text = h("span", {}, t("analysis-board"));
  #clock;
  #wasOwnTurn = true;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#clock = new Clock(signal);
    this.#clock.show(undefined, false);
    this.element = h("span", {}, this.#clock.element, this.#text);
  }

  /**
   * @param {import("../game/state.js").GameState} state
   * @param {boolean} isOnBoard True if the board shows this game. Its players and result are then named.
   */
  show(state, isOnBoard) {
    const { seat, result, clocks, players } = state;
    if (isOwnTurn(state) && !this.#wasOwnTurn) playSound("notice");
    this.#wasOwnTurn = isOwnTurn(state);
    this.#clock.show(seat && isOwnTurn(state) ? clocks?.[seat] : undefined, clocks?.running === seat);
    if (!result) return fill(this.#text, t(isOwnTurn(state) ? "trying.your-turn" : "trying"));
    if (!isOnBoard) return fill(this.#text, t("analysis-board"));
    const score = h("strong", {}, result.replaceAll("1/2", "½").replace(/[-*]/, "–"));
    const [white, black] = [players.w, players.b].map(({ name }) => h("bdi", {}, name));
    fill(this.#text, h("span", { class: "pairing" }, white, " ", score, " ", black));
  }
}
