// One side's clock. It subtracts times and never counts ticks, so a slow tab shows the right time.

import { h, set, setText } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Color } from "../board/position.js" */
/** @typedef {{w?: number, b?: number, running: Color | null}} Clocks Each side's time left, in milliseconds. */

const TICK_MS = 100;
const LOW_MS = 20_000;
const TENTHS_BELOW_MS = 10_000;

export class Clock {
  element = h("span", { class: "clock", role: "timer", hidden: true });
  /** It is called when a running clock gets low. */
  onLow = () => {};
  #left = 0;
  /** @type {number | null} */
  #runningSince = null;
  #timer = 0;

  /** @param {Color} color */
  constructor(color) {
    this.color = color;
  }

  /** @param {Clocks | null | undefined} clocks The clock is hidden if its side has no time there. */
  show(clocks) {
    const [left, isRunning] = [clocks?.[this.color], clocks?.running === this.color];
    this.element.hidden = left === undefined;
    this.#left = left ?? 0;
    this.#runningSince = isRunning ? performance.now() : null;
    set(this.element, "data-running", isRunning);
    this.#tick();
  }

  stop() {
    if (this.#runningSince !== null) this.show({ [this.color]: this.#now, running: null });
  }

  get #now() {
    return Math.max(0, this.#left - (this.#runningSince === null ? 0 : performance.now() - this.#runningSince));
  }

  #tick() {
    clearTimeout(this.#timer);
    const [left, isRunning] = [this.#now, this.#runningSince !== null];
    if (isRunning && left < LOW_MS && !this.element.hasAttribute("data-low")) this.onLow();
    set(this.element, "data-low", left < LOW_MS);
    setText(this.element, face(left));
    // A clock that has left the page stops by itself.
    if (isRunning) this.#timer = setTimeout(() => this.element.isConnected && this.#tick(), TICK_MS);
  }
}

/** @param {number} left */
function face(left) {
  const seconds = Math.floor(left / 1000);
  const days = Math.floor(seconds / 86_400);
  const hours = Math.floor(seconds / 3600) % 24;
  const minutes = Math.floor(seconds / 60) % 60;
  /** @param {number} count */
  const padded = (count) => String(count).padStart(2, "0");
  if (days) return t("days-and-hours", { days, hours });
  if (hours) return `${hours}:${padded(minutes)}:${padded(seconds % 60)}`;
  return `${minutes}:${padded(seconds % 60)}${left < TENTHS_BELOW_MS ? `.${Math.floor((left % 1000) / 100)}` : ""}`;
}
