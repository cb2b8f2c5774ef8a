// A lesson or a puzzle. The bot judges each try, and this page plays the answer on the board.

import { Board } from "../board/board.js";
import { after, isCapture, parseFen, partsOf } from "../board/position.js";
import { tool, toolRow } from "../parts/buttons.js";
import { menuTool, waysToLearn } from "../parts/menu.js";
import { menuRow, openSheet } from "../parts/sheet.js";
import { showStage } from "../parts/stage.js";
import { fill, h, pause, set, setText } from "../shell/dom.js";
import { setTitle } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { playSound, playTurnSound } from "../shell/sound.js";
import { rich, t } from "../shell/words.js";
import { openLine } from "./opening.js";

/**
 * @typedef {object} ExerciseState `bot/learning/questions.py` writes it.
 * @property {string} start
 * @property {string[]} played The right tries so far, with the replies.
 * @property {string[] | null} slip A wrong try, and the play that refutes it.
 * @property {Record<string, string>} moves
 * @property {boolean} isSolved
 * @property {string | null} hint A whole action, or only its source.
 * @property {string} heading
 * @property {string} task
 * @property {string | null} news
 * @property {string | null} moral
 * @property {string} footer
 * @property {[string, string][]} choices Other exercises to go to, each as an address and a name.
 */

const REPLY_MS = 550;
/** Next waits this long on a new exercise, so that the second half of a double tap skips nothing. */
const NEXT_WAITS_MS = 700;

/**
 * @param {import("../shell/router.js").Page} page
 * @param {"lesson" | "puzzle"} type
 * @param {string} next The address of the exercise that follows.
 */
export async function openExercise({ path, signal, ask }, type, next) {
  // The browser's history keeps the right tries, so the exercise goes on after a reload or a step back.
  /** @type {(request: object) => Promise<ExerciseState>} */
  const judge = (request) => ask(type, { number: Number(path[0]), tries: history.state?.tries ?? [], ...request });
  new Exercise(signal, type, next, judge, await judge({}));
}

class Exercise {
  #judge;
  #signal;
  #state;
  #start;
  #board;
  /** @type {object | null} The request whose answer is awaited, or is being played on the board. */
  #pending = null;
  #task = h("p");
  #news = h("p", { class: "news" });
  #moral = h("p", { class: "moral" });
  #footer = h("p", { class: "note" });
  #hint = tool("hint", t("hint"), () => this.#update({ wants: "hint" }));
  #solution = tool("eye", t("solution"), () => this.#update({ wants: "solution" }));
  #again = tool("takeback", t("try-again"), () => this.#tryAgain());
  #next;

  /**
   * @param {AbortSignal} signal
   * @param {"lesson" | "puzzle"} type
   * @param {string} next
   * @param {(body: object) => Promise<ExerciseState>} judge
   * @param {ExerciseState} state
   */
  constructor(signal, type, next, judge, state) {
    this.#judge = judge;
    this.#signal = signal;
    this.#state = state;
    this.#start = parseFen(state.start);
    this.#board = new Board({ signal, start: this.#start, onAction: (action) => this.#update({ action }) });
    this.#next = tool("next", t("next"), () => go(next));
    this.#next.disabled = true;
    pause(NEXT_WAITS_MS).then(() => set(this.#next, "disabled", false));
    // These listeners come before the board's own, so the same tap can pick a piece up.
    for (const { element } of [this.#board, this.#board.topHand, this.#board.bottomHand]) {
      for (const event of ["pointerdown", "keydown"]) element.addEventListener(event, () => this.#tryAgain(), true);
    }
    const choices = state.choices.map(([address, label]) => menuRow("next", label, () => go(address)));
    const menu = menuTool(this.#board, () => [
      this.#state.isSolved && menuRow("chart", t("analyse"), () => openLine(state)),
      menuRow("menu", t(`choose.${type}`), () => openSheet(t(`choose.${type}`), ...choices)),
      ...waysToLearn(),
    ]);
    const told = h("div", { role: "status" }, this.#news, this.#moral);
    const story = h("div", { class: "story" }, this.#task, told, this.#footer);
    const tools = toolRow(this.#again, this.#hint, this.#solution, this.#next, menu);
    showStage(this.#board, { signal, kind: "exercise", heading: state.heading, panel: [story, tools] });
    setTitle(state.heading);
    this.#show();
  }

  /** @param {{action?: string, wants?: string}} request */
  async #update(request) {
    if (this.#pending) return;
    this.#pending = request;
    const { action } = request;
    const shownCount = this.#state.played.length + 1;
    try {
      if (action) this.#step(action);
      const state = await this.#judge(request);
      if (this.#pending !== request) return;
      if (action && !state.slip) history.replaceState({ tries: [...(history.state?.tries ?? []), action] }, "");
      this.#state = state;
      if (action) await this.#playReplies(state.slip?.slice(1) ?? state.played.slice(shownCount));
    } finally {
      if (this.#pending === request) this.#finish();
    }
  }

  /** Takes a wrong try back, even while its answer is being played. The reason why it was wrong stays to be read. */
  #tryAgain() {
    if (!this.#state.slip) return;
    this.#state = { ...this.#state, slip: null };
    this.#finish();
  }

  #finish() {
    this.#pending = null;
    this.#show();
  }

  /** @param {string[]} actions */
  async #playReplies(actions) {
    const request = this.#pending;
    for (const action of actions) {
      await pause(REPLY_MS);
      if (this.#signal.aborted || this.#pending !== request) return;
      this.#step(action);
    }
    if (this.#state.slip || this.#state.isSolved) playSound(this.#state.slip ? "failure" : "success");
  }

  /** @param {string} action */
  #step(action) {
    const { position } = this.#board;
    playTurnSound(isCapture(position, action));
    this.#board.show({ position: after(position, action), last: action });
  }

  #show() {
    const { played, slip, moves, isSolved, hint, task, news, moral, footer } = this.#state;
    const actions = [...played, ...(slip ?? [])];
    const source = hint && (partsOf(hint).source || hint);
    this.#board.show({
      position: actions.reduce(after, this.#start),
      last: actions.at(-1),
      moves,
      player: slip || isSolved ? null : "w",
      marks: source ? { [source]: "hint" } : {},
      arrows: hint && hint !== source ? [{ action: hint }] : [],
    });
    fill(this.#task, rich(task));
    fill(this.#news, news && rich(news));
    set(this.#news, "data-tone", slip ? "bad" : isSolved && "good");
    fill(this.#moral, moral && rich(moral));
    setText(this.#footer, footer);
    this.#hint.disabled = this.#solution.disabled = isSolved;
    this.#again.disabled = !slip;
    set(this.#again, "data-lit", Boolean(slip));
    set(this.#next, "data-lit", isSolved);
    this.#moral.scrollIntoView({ block: "nearest" });
  }
}
