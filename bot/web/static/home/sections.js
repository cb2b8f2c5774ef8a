// The boxes of the home: lists of rows, and grids of small boards.

import { Clock } from "../game/clock.js";
import { SmallBoard } from "../parts/small-board.js";
import { fill, h, set } from "../shell/dom.js";
import { t } from "../shell/words.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * @param {object} parts
 * @param {Child} parts.sign An icon or a picture.
 * @param {Child} parts.title
 * @param {Child} [parts.text]
 * @param {Child} [parts.end]
 * @param {string} [parts.address] The whole row leads to this page.
 */
export function row({ sign, title, text, end, address }) {
  const words = h("div", { class: "words" }, h("strong", {}, h("bdi", {}, title)), h("small", {}, text));
  return h(address ? "a" : "div", { class: "row", href: address && `#${address}` }, sign, words, end);
}

export class Section {
  #shown = "";

  /**
   * @param {string} name It names the heading's sentence, and is the section's class.
   * @param {string} layout The class of its contents.
   */
  constructor(name, layout = "rows") {
    this.body = h("div", { class: layout });
    this.element = h("section", { class: name, hidden: true }, h("h2", {}, t(`home-${name}`)), this.body);
  }

  /**
   * Rows that have not changed are left alone, so that they keep the keyboard's focus and a tap in progress.
   * @template Entry
   * @param {Entry[]} entries
   * @param {(entry: Entry) => Child} draw
   * @param {string} [ifEmpty] Without it, an empty section is hidden.
   */
  show(entries, draw, ifEmpty) {
    this.element.hidden = !(entries.length || ifEmpty);
    if (this.#shown === JSON.stringify([entries, ifEmpty])) return;
    this.#shown = JSON.stringify([entries, ifEmpty]);
    fill(this.body, ...entries.map(draw), !entries.length && h("p", { class: "nothing" }, ifEmpty));
  }
}

export class BoardSection extends Section {
  /** @type {Map<number | null, {board: SmallBoard, clocks: Clock[], leaving: AbortController}>} */
  #boards = new Map();

  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  constructor(name, signal) {
    super(name, "small-boards");
    signal.addEventListener("abort", () => this.showBoards([], () => {}));
  }

  /**
   * @template {import("../parts/small-board.js").Picture} Entry
   * @param {Entry[]} entries
   * @param {(entry: Entry, board: SmallBoard, clocks: Clock[]) => void} draw
   */
  showBoards(entries, draw) {
    set(this.element, "hidden", !entries.length);
    for (const [game, { board, leaving }] of this.#boards) {
      if (entries.some((entry) => entry.game === game)) continue;
      leaving.abort();
      board.element.remove();
      this.#boards.delete(game);
    }
    entries.forEach((entry, index) => {
      const { board, clocks } = this.#boards.get(entry.game) ?? this.#add(entry.game);
      draw(entry, board, clocks);
      const present = this.body.children[index] ?? null;
      if (present !== board.element) this.body.insertBefore(board.element, present);
    });
  }

  /** @param {number | null} game */
  #add(game) {
    const leaving = new AbortController();
    const added = { board: new SmallBoard(), clocks: [new Clock(leaving.signal), new Clock(leaving.signal)], leaving };
    this.#boards.set(game, added);
    return added;
  }
}
