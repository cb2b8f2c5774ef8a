// The list of a game's turns, with buttons and arrow keys to step through them.

import { h, onKeys, set, setText } from "../shell/dom.js";
import { localSan, t } from "../shell/words.js";
import { iconButton } from "./buttons.js";

/**
 * @typedef {object} Label
 * @property {string} [mark] It follows the turn, as in `?!`.
 * @property {string} [tone] It chooses the colour: `tried`, or the kind of a mistake.
 * @property {boolean} [hasAlternatives]
 */

export class TurnList {
  #list = h("div", { class: "turns", role: "group", "aria-label": t("turns"), "data-empty": t("no-turns") });
  /** @type {HTMLElement[]} */
  #buttons = [];
  #current = 0;
  #onStep;
  #steps = {
    first: iconButton("first", t("step-first"), () => this.#step(0)),
    previous: iconButton("previous", t("step-previous"), () => this.#step(this.#current - 1)),
    next: iconButton("next", t("step-next"), () => this.#step(this.#current + 1)),
    last: iconButton("last", t("step-last"), () => this.#step(this.#buttons.length)),
  };
  element = h("div", { class: "turn-list" }, ...Object.values(this.#steps), this.#list);

  /**
   * @param {object} options
   * @param {AbortSignal} options.signal
   * @param {(count: number) => void} options.onStep It is given how many turns to show as played, and should call `show`.
   */
  constructor({ signal, onStep }) {
    this.#onStep = onStep;
    const [first, previous, next, last] = Object.values(this.#steps).map((step) => () => step.click());
    onKeys({ ArrowUp: first, Home: first, ArrowLeft: previous, ArrowRight: next, ArrowDown: last, End: last }, signal);
    // A phone that is turned gives the list another size.
    const resizes = new ResizeObserver(() => this.#scrollToCurrent());
    resizes.observe(this.#list);
    signal.addEventListener("abort", () => resizes.disconnect());
  }

  /**
   * Every turn has a number of its own, as in Discord.
   * @param {import("../board/position.js").Turn[]} turns
   * @param {number} current How many of the turns the board shows as played.
   * @param {Label[]} labels There is one for each turn, or none at all.
   */
  show(turns, current, labels = []) {
    const hasMoved = current !== this.#current || turns.length !== this.#buttons.length;
    for (const button of this.#buttons.splice(turns.length)) button.remove();
    this.#current = current;
    turns.forEach(([, san], index) => {
      const { mark = "", tone, hasAlternatives } = labels[index] ?? {};
      const button = this.#buttons[index] ?? this.#append();
      setText(button, localSan(san) + mark);
      set(button, "data-tone", tone);
      set(button, "data-alternatives", hasAlternatives);
      set(button, "aria-current", index + 1 === current && "step");
    });
    const { first, previous, next, last } = this.#steps;
    first.disabled = previous.disabled = current === 0;
    next.disabled = last.disabled = current === turns.length;
    if (hasMoved) requestAnimationFrame(() => this.#scrollToCurrent());
  }

  /** @param {number} count */
  #step(count) {
    this.#onStep(Math.max(0, Math.min(this.#buttons.length, count)));
  }

  #append() {
    const count = this.#buttons.length + 1;
    const button = h("button", { class: "turn", tabindex: -1, "data-number": count, onclick: () => this.#step(count) });
    this.#list.append(button);
    this.#buttons.push(button);
    return button;
  }

  #scrollToCurrent() {
    const [list, button] = [this.#list, this.#buttons[this.#current - 1]];
    list.scrollTo({
      left: button ? button.offsetLeft - (list.clientWidth - button.offsetWidth) / 2 : 0,
      top: button ? button.offsetTop - (list.clientHeight - button.offsetHeight) / 2 : 0,
    });
  }
}
