// A player's name, whether they are connected, their rating, and their clock.

import { fill, h, set, setText } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { Clock } from "./clock.js";

export class Seat {
  #color;
  #light = h("span", { class: "light", role: "img" });
  #name = h("bdi", { class: "name" });
  #rating = h("span", { class: "rating", title: t("rating") });
  #note = h("span", { class: "note" });

  /** @param {import("../board/position.js").Color} color */
  constructor(color) {
    this.#color = color;
    this.clock = new Clock(color);
    const attributes = { class: "seat", role: "group", "aria-label": t(`color.${color}`) };
    const details = h("span", { class: "details" }, this.#rating, this.#note);
    this.element = h("div", attributes, this.#light, this.#name, details, this.clock.element);
  }

  /**
   * @param {import("./state.js").GameState} state
   * @param {boolean} isOnTurn
   */
  show({ players, clocks, seat, result }, isOnTurn) {
    const { name, isComputer, isPresent, rating, ratingChange } = players[this.#color];
    const isHere = isComputer || isPresent || seat === this.#color;
    setText(this.#name, name);
    set(this.#light, "data-on", isHere);
    for (const attribute of ["aria-label", "title"])
      set(this.#light, attribute, t(isHere ? "connected" : "not-connected"));
    set(this.element, "data-on-turn", isOnTurn);
    setText(this.#rating, String(ratingChange?.[1] ?? rating ?? ""));
    if (ratingChange) fill(this.#note, gainOrLoss(ratingChange[1] - ratingChange[0]));
    else if (isOnTurn && seat === this.#color)
      fill(this.#note, h("strong", { class: "toned", "data-tone": "good" }, t("your-turn")));
    else fill(this.#note, isOnTurn && isComputer ? t("thinking") : !isHere && !result && t("away"));
    this.clock.show(clocks);
  }
}

/** @param {number} points A change of rating. */
export function gainOrLoss(points) {
  return h(
    "span",
    { class: "toned", "data-tone": points < 0 ? "bad" : "good" },
    points < 0 ? `−${-points}` : `+${points}`,
  );
}
