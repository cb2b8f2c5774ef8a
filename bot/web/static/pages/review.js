// A finished game on the analysis board, with its graph and its mistakes. The address is `#review/12`.
// `#review/12/worst` opens at the player's worst mistake.

import { toFen } from "../board/position.js";
import { button, buttonRow } from "../parts/buttons.js";
import { connection, Refusal } from "../shell/connection.js";
import { fill, h, set, setText } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { playSound } from "../shell/sound.js";
import { localSan, rich, t } from "../shell/words.js";
import { Graph } from "../study/graph.js";
import { openGame } from "../study/study.js";

/** @import { Color, Turn } from "../board/position.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Study } from "../study/study.js" */
/** @import { Node } from "../study/tree.js" */
/** @typedef {{turn: number, kind: string, cost: number, text: string, punishment: Turn[], better: Turn[]}} Finding */
/** @typedef {Finding & {before: Node, after: Node}} Mistake */
/**
 * The mistake that the player is looking into. Its comment stays while the board is on its line.
 * @typedef {object} Focus
 * @property {Mistake} mistake
 * @property {"why" | "better" | "seek" | "missed" | "solved"} mode
 * @property {Node[]} line It begins with the node from which it is played.
 */

/** @type {Record<string, string>} */
const MARKS = { slip: "?!", mistake: "?", blunder: "??" };

/** @param {import("../shell/router.js").Page} page */
export function open(page) {
  openGame(page, async (study, { seat }) => {
    const bar = h("progress", { "aria-label": t("reviewing") });
    const status = h("p", { role: "status" }, t("reviewing"));
    fill(study.guidePart, h("div", { class: "comment" }, status, bar));
    /** @type {(done: number, total: number, place: number) => void} */
    const onProgress = (done, total, place) => {
      set(bar, "value", done / total);
      setText(status, place ? t("reviewing.queued", { place }) : t("reviewing"));
    };
    try {
      const options = { repeatable: true, onProgress, signal: page.signal };
      const { chances, mistakes } = await connection.ask("review", { game: Number(page.path[0]) }, options);
      const review = new Review(study, seat, chances, mistakes);
      study.guide = review;
      // A review begins with its summary. Only a reload returns to the position that was last shown.
      if (history.state?.hasBegun) study.goTo(study.tree.current);
      else study.goToTurn(page.path[1] === "worst" ? review.worstOwnTurn : 0);
      if (page.path[1] === "worst" && !review.worstOwnTurn) toast(t("result.no-mistake"));
      history.replaceState({ hasBegun: true }, "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(study.guidePart, h("div", { class: "comment" }, rich(error.message)));
    }
  });
}

class Review {
  #study;
  #mistakes;
  #own;
  #graph;
  #comment = h("div", { class: "comment", role: "status" });
  #nextMistake = button(t("next-mistake"), () => this.#goToTurn(this.#following()?.turn ?? 0));
  /** @type {Focus | null} */
  #focus = null;

  /**
   * @param {Study} study
   * @param {Color | null} seat
   * @param {number[]} chances
   * @param {Finding[]} mistakes
   */
  constructor(study, seat, chances, mistakes) {
    this.#study = study;
    const { game } = study.tree;
    this.#mistakes = mistakes.map((each) => ({ ...each, before: game[each.turn - 1], after: game[each.turn] }));
    this.#own = this.#mistakes.filter((mistake) => mistake.before.position.turn === seat);
    this.#graph = new Graph(chances, mistakes, (turn) => this.#goToTurn(turn));
    const timeline = h("div", { class: "timeline" }, this.#graph.element, mistakes.length > 0 && this.#nextMistake);
    fill(study.guidePart, this.#comment, timeline);
  }

  /** It is 0 if the player has made no mistake. */
  get worstOwnTurn() {
    return [...this.#own].sort((one, other) => other.cost - one.cost)[0]?.turn ?? 0;
  }

  get isQuiet() {
    return this.#focus?.mode === "seek" || this.#focus?.mode === "missed";
  }

  get onTry() {
    const focus = this.#focus;
    return focus?.mode === "seek" ? (/** @type {string} */ action) => this.#judge(focus, action) : null;
  }

  /** @param {Node} node */
  labelOf(node) {
    const mistake = this.#mistakeAt(node);
    return mistake ? { mark: MARKS[mistake.kind], tone: mistake.kind } : {};
  }

  /**
   * At a mistake the computer's arrow would be the opponent's reply, which looks like the better move.
   * @param {Node} node
   * @returns {import("../board/arrows.js").Arrow[] | null}
   */
  arrowsAt(node) {
    if (!this.#focus) return this.#mistakeAt(node) ? [] : null;
    const { mistake, mode, line } = this.#focus;
    if (node !== mistake.before) return line.includes(node) ? [] : null;
    const better = mode === "better" || mode === "solved" ? [{ action: line[1].turn[0] }] : [];
    return [{ action: mistake.after.turn[0], tone: "bad" }, ...better];
  }

  /** @param {Node} node */
  onShow(node) {
    const played = node.path.findLast((each) => each.isPlayed) ?? node;
    const focus = this.#focus;
    if (focus && (!focus.line.includes(played) || (focus.mode === "seek" && played !== node))) this.#focus = null;
    this.#graph.show(this.#focus?.mistake.turn ?? played.depth);
    this.#nextMistake.disabled = !this.#following();
    if (this.#focus?.mode === "missed" && node === this.#focus.line[0]) return this.#seek(this.#focus.mistake);
    if (this.#focus) return;
    if (focus && node.isPlayed) this.#study.tree.end = node.end;
    const mistake = this.#mistakeAt(played);
    if (mistake) return this.#explain(mistake);
    const text = t(this.#mistakes.length ? "mistakes-found" : "no-mistakes", { count: this.#mistakes.length });
    const next = this.#own.find(({ turn }) => turn > played.depth) ?? this.#own[0];
    this.#say(text, next && button(t("find-better"), () => this.#seek(next), "primary"));
  }

  /** @param {number} turn */
  #goToTurn(turn) {
    this.#focus = null;
    this.#study.goToTurn(turn);
  }

  /** The first mistake after the one that is looked into, or else after the position that is shown. */
  #following() {
    const played = this.#study.tree.current.path.findLast((each) => each.isPlayed);
    const shown = this.#focus?.mistake.turn ?? played?.depth ?? 0;
    return this.#mistakes.find(({ turn }) => turn > shown);
  }

  /**
   * While one of the mistake's two lines is shown, that line's button leads back to the game.
   * @param {Mistake} mistake
   */
  #explain(mistake) {
    const mode = this.#focus?.mode;
    const back = button(t("back-to-turn", { turn: mistake.turn }), () => this.#goToTurn(mistake.turn), "primary");
    const why = () => {
      const line = this.#lookInto(mistake, "why", mistake.punishment);
      this.#explain(mistake);
      return this.#study.playLine(line);
    };
    const better = () => {
      this.#showBetter(mistake, "better");
      this.#explain(mistake);
    };
    const sans = { better: localSan(mistake.better[0][1]), played: localSan(mistake.after.turn[1]) };
    this.#say(
      mode === "better" ? t("better-was", { turn: mistake.turn, ...sans }) : mistake.text,
      mode === "why" ? back : mistake.punishment.length > 0 && button(t("show-why"), why, mode ? "plain" : "primary"),
      mode === "better" ? back : button(t("show-better"), better),
      this.#own.includes(mistake) && button(t("find-better"), () => this.#seek(mistake)),
    );
  }

  /**
   * Draws the better move in the position before the mistake, and lists its line to be stepped through.
   * @param {Mistake} mistake
   * @param {Focus["mode"]} mode
   */
  #showBetter(mistake, mode) {
    const line = this.#lookInto(mistake, mode, mistake.better);
    this.#study.tree.end = line[line.length - 1];
    this.#study.goTo(line[0]);
  }

  /** @param {Mistake} mistake */
  #seek(mistake) {
    this.#lookInto(mistake, "seek", []);
    this.#study.goToTurn(mistake.turn - 1);
    const played = localSan(mistake.after.turn[1]);
    const text = t("seek", { number: this.#own.indexOf(mistake) + 1, count: this.#own.length, played });
    this.#say(text, this.#answerButton(mistake), this.#onwardButton(mistake));
  }

  /**
   * @param {Focus} focus
   * @param {string} action
   */
  async #judge(focus, action) {
    const { mistake } = focus;
    const { isGood, turn, punishment } = await this.#study.ask("judge", {
      fen: toFen(mistake.before.position),
      action,
    });
    if (this.#focus !== focus) return;
    playSound(isGood ? "success" : "failure");
    const again = button(t("try-again"), () => this.#seek(mistake), "primary");
    if (isGood) this.#say(t("seek.found"), this.#onwardButton(mistake));
    else this.#say(t("seek.missed"), again, this.#answerButton(mistake));
    this.#study.kept.add(mistake.before, [turn]);
    const turns = isGood ? [turn] : [turn, ...punishment];
    await this.#study.playLine(this.#lookInto(mistake, isGood ? "solved" : "missed", turns));
  }

  /**
   * Sets the focus, and returns its line. Only the line that shows why begins after the mistake.
   * @param {Mistake} mistake
   * @param {Focus["mode"]} mode
   * @param {Turn[]} turns
   */
  #lookInto(mistake, mode, turns) {
    const from = mode === "why" ? mistake.after : mistake.before;
    this.#focus = { mistake, mode, line: [from, ...from.grow(turns)] };
    return this.#focus.line;
  }

  /** @param {Mistake} mistake */
  #answerButton(mistake) {
    return button(t("solution"), () => {
      this.#showBetter(mistake, "solved");
      this.#say(t("seek.answer", { better: localSan(mistake.better[0][1]) }), this.#onwardButton(mistake));
    });
  }

  /** @param {Mistake} mistake */
  #onwardButton(mistake) {
    const next = this.#own[this.#own.indexOf(mistake) + 1];
    return next ? button(t("next"), () => this.#seek(next)) : button(t("done"), () => this.#goToTurn(mistake.turn));
  }

  /**
   * @param {string} text
   * @param {Child[]} buttons
   */
  #say(text, ...buttons) {
    fill(this.#comment, h("p", {}, rich(text)), buttonRow(...buttons));
  }

  /** @param {Node} node */
  #mistakeAt(node) {
    return node.isPlayed ? this.#mistakes.find(({ turn }) => turn === node.depth) : undefined;
  }
}
