// White's chances after each turn, as a graph to click on.

import { h, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";

export class Graph {
  #cursor = svg("line", { class: "cursor", y1: 0, y2: 1 });

  /**
   * @param {number[]} chances From 0 to 1, after turn 1, turn 2 and so on.
   * @param {{turn: number, kind: string}[]} mistakes
   * @param {(turn: number) => void} onTurn
   */
  constructor(chances, mistakes, onTurn) {
    const count = chances.length;
    const outline = chances.map((chance, index) => `L${index + 1} ${1 - chance}`).join("");
    const dots = mistakes.map(({ turn, kind }) =>
      svg("path", { class: "dot", "data-tone": kind, d: `M${turn} ${1 - chances[turn - 1]}h0` }),
    );
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${count} 1`, preserveAspectRatio: "none" },
      svg("path", { class: "white", d: `M0 1V0.5${outline}V1Z` }),
      svg("line", { class: "middle", x1: 0, x2: count, y1: 0.5, y2: 0.5 }),
      this.#cursor,
      ...dots,
    );
    this.element = h("div", { class: "graph", role: "img", "aria-label": t("graph") }, picture);
    /** @param {PointerEvent} event */
    const point = (event) => {
      const { left, width } = picture.getBoundingClientRect();
      const turn = Math.round(((event.clientX - left) / width) * count);
      if (event.buttons) onTurn(Math.max(0, Math.min(count, turn)));
    };
    this.element.addEventListener("pointerdown", point);
    this.element.addEventListener("pointermove", point);
  }

  /** @param {number} turn */
  show(turn) {
    set(this.#cursor, "x1", turn);
    set(this.#cursor, "x2", turn);
  }
}
