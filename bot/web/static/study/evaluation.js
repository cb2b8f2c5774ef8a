// The computer's opinion of the position that is shown: who leads, and the line that it expects.

import { Refusal } from "../shell/connection.js";
import { fill, h, pause } from "../shell/dom.js";
import { localSan, rich, t } from "../shell/words.js";

/** @import { Turn } from "../board/position.js" */
/** @import { Node } from "./tree.js" */
/** @typedef {{text: string, turns: Turn[], figure?: string, chances?: number}} Opinion */

const SETTLING_MS = 80;

export class Evaluation {
  #figure = h("strong", { class: "figure" });
  #text = h("div", { class: "note" });
  #line = h("div", { class: "expected", role: "group", "aria-label": t("expected-line") });
  #bar = h("div", { class: "bar" });
  element = h("div", { class: "evaluation" }, this.#bar, this.#figure, this.#text, this.#line);
  /** @type {WeakMap<Node, Opinion | null>} */
  #opinions = new WeakMap();
  /** @type {Node | null} */
  #wanted = null;
  #isAsking = false;
  #options;

  /**
   * @param {object} options
   * @param {(node: Node) => Promise<Opinion | null>} options.ask
   * @param {() => void} options.onOpinion
   * @param {(turns: Turn[]) => void} options.onLine It is given the line up to the turn that was tapped.
   */
  constructor(options) {
    this.#options = options;
  }

  /** @param {Node} node */
  bestAction(node) {
    return node === this.#wanted ? this.#opinions.get(node)?.turns[0]?.[0] : undefined;
  }

  /** @param {Node} node */
  show(node) {
    this.#wanted = node;
    const opinion = this.#opinions.get(node);
    if (opinion === undefined) this.#ask();
    this.#draw(opinion ?? { text: opinion === null ? "" : t("thinking"), turns: [] });
  }

  /**
   * Shows a sentence in the place of an opinion.
   * @param {string} text
   */
  say(text) {
    this.#wanted = null;
    this.#draw({ text, turns: [] });
  }

  /** Only one question is under way at a time, and it is about the latest position. */
  async #ask() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      for (let node = this.#wanted; node && !this.#opinions.has(node); node = this.#wanted) {
        await pause(SETTLING_MS);
        if (node === this.#wanted) this.#opinions.set(node, await this.#options.ask(node));
      }
      this.#options.onOpinion();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say(error.message);
    } finally {
      this.#isAsking = false;
    }
  }

  /** @param {Opinion} opinion */
  #draw({ text, turns, figure, chances }) {
    fill(this.#figure, figure);
    fill(this.#text, rich(text));
    if (chances !== undefined) this.#bar.style.setProperty("--white", `${100 * chances}%`);
    this.#bar.hidden = chances === undefined && text !== t("thinking");
    /** @type {(turn: Turn, index: number) => HTMLElement} */
    const link = ([, san], index) =>
      h("button", { onclick: () => this.#options.onLine(turns.slice(0, index + 1)) }, localSan(san));
    fill(this.#line, ...turns.map(link));
  }
}
