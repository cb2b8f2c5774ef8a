// White's chances after each turn, as a graph to click on.

import { h, set, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** A tap this near to a mistake's dot means that mistake. A drag begins at the same distance. */
const REACH_PX = 14;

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
      svg("path", { d: `M0 1V0.5${outline}V1Z` }),
      svg("line", { class: "middle", x1: 0, x2: count, y1: 0.5, y2: 0.5 }),
      this.#cursor,
      ...dots,
    );
    this.element = h("div", { class: "graph", role: "img", "aria-label": t("graph") }, picture);
    /** @param {PointerEvent} event */
    const turnAt = (event) => {
      const { left, width } = picture.getBoundingClientRect();
      return Math.max(0, Math.min(count, ((event.clientX - left) / width) * count));
    };
    /** @type {number | null} Where the pointer went down. It is null once the pointer is being dragged. */
    let pressedAt = null;
    this.element.addEventListener("pointerdown", (event) => {
      const [exact, reach] = [turnAt(event), (REACH_PX / picture.clientWidth) * count];
      const near = mistakes.map(({ turn }) => turn).filter((turn) => Math.abs(turn - exact) <= reach);
      pressedAt = event.clientX;
      onTurn(near.sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact))[0] ?? Math.round(exact));
    });
    this.element.addEventListener("pointermove", (event) => {
      if (!event.buttons || (pressedAt !== null && Math.abs(event.clientX - pressedAt) <= REACH_PX)) return;
      pressedAt = null;
      onTurn(Math.round(turnAt(event)));
    });
  }

  /** @param {number} turn */
  show(turn) {
    set(this.#cursor, "x1", turn);
    set(this.#cursor, "x2", turn);
  }
}
