// A finished game on the analysis board, with its graph and its mistakes. The address is `#review/12`.

import { toFen } from "../board/position.js";
import { button } from "../parts/buttons.js";
import { Refusal } from "../shell/connection.js";
import { fill, h, set } from "../shell/dom.js";
import { playSound } from "../shell/sound.js";
import { localSan, rich, t } from "../shell/words.js";
import { Graph } from "../study/graph.js";
import { openGame } from "../study/study.js";

/** @import { Color, Turn } from "../board/position.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Node } from "../study/tree.js" */
/** @typedef {{turn: number, kind: string, text: string, punishment: Turn[], better: Turn[]}} Mistake */

/** @type {Record<string, string>} */
const MARKS = { slip: "?!", mistake: "?", blunder: "??" };

/** @param {import("../shell/router.js").Page} page */
export function open(page) {
  openGame(page, async (study, { seat }) => {
    const bar = h("progress", { "aria-label": t("reviewing") });
    fill(study.guidePart, h("div", { class: "comment" }, h("p", {}, t("reviewing")), bar));
    /** @type {(done: number, total: number) => void} */
    const onProgress = (done, total) => set(bar, "value", done / total);
    try {
      const options = { repeatable: true, onProgress };
      const { chances, mistakes } = await page.connection.ask("review", { game: Number(page.path[0]) }, options);
      if (page.signal.aborted) return;
      study.guide = new Review(study, seat, chances, mistakes);
      // A review begins with its summary. Only a reload returns to the position that was last shown.
      if (history.state?.hasBegun) study.goTo(study.tree.current);
      else study.goToTurn(0);
      history.replaceState({ hasBegun: true }, "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(study.guidePart, h("div", { class: "comment" }, rich(error.message)));
    }
  });
}

class Review {
  /** @type {((action: string) => Promise<void>) | null} */
  onTry = null;
  #study;
  #mistakes;
  #own;
  #graph;
  #comment = h("div", { class: "comment", role: "status" });
  /** @type {Mistake | null} The mistake for which the player looks for a better action. */
  #sought = null;

  /**
   * @param {Study} study
   * @param {Color | null} seat
   * @param {number[]} chances
   * @param {Mistake[]} mistakes
   */
  constructor(study, seat, chances, mistakes) {
    this.#study = study;
    this.#mistakes = mistakes;
    this.#own = mistakes.filter((mistake) => this.#before(mistake).position.turn === seat);
    this.#graph = new Graph(chances, mistakes, (turn) => study.goToTurn(turn));
    fill(study.guidePart, this.#comment, this.#graph.element);
  }

  /** @param {Node} node */
  labelOf(node) {
    const mistake = this.#mistakeAt(node);
    return mistake ? { mark: MARKS[mistake.kind], tone: mistake.kind } : {};
  }

  /**
   * @param {Node} node
   * @returns {import("../board/arrows.js").Arrow[]}
   */
  arrowsAt(node) {
    const isAsked = this.#sought && node === this.#before(this.#sought);
    return isAsked ? [{ action: node.children[0].turn[0], tone: "bad" }] : [];
  }

  /** @param {Node} node */
  onShow(node) {
    const played = node.path.findLast((each) => each.isPlayed) ?? node;
    this.#graph.show(played.depth);
    if (this.#sought && played === this.#before(this.#sought)) return;
    this.#sought = this.onTry = null;
    // In a line that shows why, the comment on its mistake stays.
    const mistake = this.#mistakeAt(played) ?? (played === node ? undefined : this.#mistakeAt(played.children[0]));
    if (mistake) return this.#explain(mistake);
    const text = t(this.#mistakes.length ? "mistakes-found" : "no-mistakes", { count: this.#mistakes.length });
    const [first] = this.#own;
    this.#say(
      text,
      this.#nextButton(played.depth),
      first && button(t("find-better"), () => this.#seek(first), "primary"),
    );
  }

  /** @param {Mistake} mistake */
  #explain(mistake) {
    const study = this.#study;
    const why = () => study.playLine(study.tree.game[mistake.turn], mistake.punishment);
    const better = () => study.playLine(this.#before(mistake), mistake.better);
    this.#say(
      mistake.text,
      mistake.punishment.length > 0 && button(t("show-why"), why, "primary"),
      button(t("show-better"), better),
      this.#nextButton(mistake.turn),
    );
  }

  /** @param {Mistake} mistake */
  #seek(mistake) {
    this.#sought = mistake;
    this.onTry = (action) => this.#judge(mistake, action);
    this.#study.goToTurn(mistake.turn - 1);
    const played = localSan(this.#study.tree.game[mistake.turn].turn[1]);
    const text = t("seek", { number: this.#own.indexOf(mistake) + 1, count: this.#own.length, played });
    this.#say(text, this.#answerButton(mistake), this.#onwardButton(mistake));
  }

  /**
   * @param {Mistake} mistake
   * @param {string} action
   */
  async #judge(mistake, action) {
    const from = this.#before(mistake);
    const { isGood, turn, punishment } = await this.#study.ask("judge", { fen: toFen(from.position), action });
    if (this.#sought !== mistake) return;
    this.onTry = null;
    playSound(isGood ? "success" : "failure");
    if (isGood) this.#say(t("seek.found"), this.#onwardButton(mistake));
    else
      this.#say(
        t("seek.missed"),
        button(t("try-again"), () => this.#seek(mistake), "primary"),
        this.#answerButton(mistake),
      );
    await this.#study.playLine(from, isGood ? [turn] : [turn, ...punishment]);
  }

  /** @param {Mistake} mistake */
  #answerButton(mistake) {
    return button(t("solution"), () => {
      this.onTry = null;
      this.#say(t("seek.answer", { better: localSan(mistake.better[0][1]) }), this.#onwardButton(mistake));
      return this.#study.playLine(this.#before(mistake), mistake.better);
    });
  }

  /** @param {Mistake} mistake */
  #onwardButton(mistake) {
    const next = this.#own[this.#own.indexOf(mistake) + 1];
    return next
      ? button(t("next"), () => this.#seek(next))
      : button(t("done"), () => this.#study.goToTurn(mistake.turn));
  }

  /** @param {number} turn */
  #nextButton(turn) {
    const next = this.#mistakes.find((mistake) => mistake.turn > turn);
    return next && button(t("next-mistake"), () => this.#study.goToTurn(next.turn));
  }

  /**
   * @param {string} text
   * @param {Child[]} buttons
   */
  #say(text, ...buttons) {
    fill(this.#comment, h("p", {}, rich(text)), h("div", { class: "buttons" }, ...buttons));
  }

  /** @param {Mistake} mistake */
  #before(mistake) {
    return this.#study.tree.game[mistake.turn - 1];
  }

  /** @param {Node | undefined} node */
  #mistakeAt(node) {
    return node?.isPlayed ? this.#mistakes.find(({ turn }) => turn === node.depth) : undefined;
  }
}
