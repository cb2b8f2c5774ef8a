// The heading of an analysis board. It keeps the player aware of their turn and their clock in the real game.

import { Clock } from "../game/clock.js";
import { isOwnTurn } from "../game/state.js";
import { fill, h } from "../shell/dom.js";
import { playSound } from "../shell/sound.js";
import { t } from "../shell/words.js";

export class Banner {
  element = h("span", {}, t("analysis-board"));
  #clocks = { w: new Clock("w"), b: new Clock("b") };
  #wasOwnTurn = true;

  /**
   * @param {import("../game/state.js").GameState} state
   * @param {boolean} isOnBoard True if the board shows this game. Its players and result are then named.
   */
  show(state, isOnBoard) {
    const { seat, result, clocks, players } = state;
    if (isOwnTurn(state) && !this.#wasOwnTurn) playSound("notice");
    this.#wasOwnTurn = isOwnTurn(state);
    if (seat && isOwnTurn(state)) {
      this.#clocks[seat].show(clocks);
      return fill(this.element, this.#clocks[seat].element, t("trying.your-turn"));
    }
    if (!result) return fill(this.element, t("trying"));
    if (!isOnBoard) return fill(this.element, t("analysis-board"));
    const score = h("strong", {}, result.replaceAll("1/2", "½").replace(/[-*]/, "–"));
    const [white, black] = [players.w, players.b].map(({ name }) => h("bdi", {}, name));
    fill(this.element, h("span", { class: "pairing" }, white, " ", score, " ", black));
  }
}
