// A player's name, whether they are connected, their change of rating, and their clock.

import { fill, h, set, setText } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { Clock } from "./clock.js";

export class Seat {
  #color;
  #light = h("span", { class: "light", role: "img" });
  #name = h("bdi", { class: "name" });
  #note = h("span", { class: "note" });

  /**
   * @param {import("../board/position.js").Color} color
   * @param {AbortSignal} signal
   */
  constructor(color, signal) {
    this.#color = color;
    this.clock = new Clock(signal);
    const attributes = { class: "seat", role: "group", "aria-label": t(`color.${color}`) };
    this.element = h("div", attributes, this.#light, this.#name, this.#note, this.clock.element);
  }

  /**
   * @param {import("./state.js").GameState} state
   * @param {boolean} isOnTurn
   */
  show({ players, clocks, seat, result }, isOnTurn) {
    const { name, isComputer, isPresent, rating } = players[this.#color];
    const isHere = isComputer || isPresent || seat === this.#color;
    setText(this.#name, name);
    set(this.#light, "data-on", isHere);
    for (const attribute of ["aria-label", "title"])
      set(this.#light, attribute, t(isHere ? "connected" : "not-connected"));
    set(this.element, "data-on-turn", isOnTurn);
    if (rating) fill(this.#note, `${rating[1]} `, change(rating[1] - rating[0]));
    else if (isOnTurn && seat === this.#color) fill(this.#note, h("strong", {}, t("your-turn")));
    else fill(this.#note, isOnTurn && isComputer ? t("thinking") : !isHere && !result && t("away"));
    this.clock.show(clocks?.[this.#color], clocks?.running === this.#color);
  }
}

/** @param {number} points */
function change(points) {
  return h("span", { class: points < 0 ? "loss" : "gain" }, points < 0 ? `−${-points}` : `+${points}`);
}
