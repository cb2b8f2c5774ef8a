// The analysis board: both sides can be played from any turn, and nobody else sees it.

import { Board } from "../board/board.js";
import { describeAction } from "../board/describe.js";
import { after, isCapture, toFen } from "../board/position.js";
import { followOn } from "../game/following.js";
import { isOwnTurn } from "../game/state.js";
import { tool, toolRow } from "../parts/buttons.js";
import { menuTool, waysToLearn } from "../parts/menu.js";
import { menuRow, openSheet } from "../parts/sheet.js";
import { showStage } from "../parts/stage.js";
import { TurnList } from "../parts/turn-list.js";
import { typedTurn } from "../parts/typed-turn.js";
import { connection } from "../shell/connection.js";
import { fill, h, pause, set } from "../shell/dom.js";
import { announce, setTitle, toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { changeSettings, settings } from "../shell/settings.js";
import { signedIn } from "../shell/sign-in.js";
import { playTurnSound } from "../shell/sound.js";
import { localSan, rich, t } from "../shell/words.js";
import { Banner } from "./banner.js";
import { Evaluation } from "./evaluation.js";
import { KeptAnalysis } from "./kept.js";
import { openAnalyses, openLine } from "./opening.js";
import { openSharing } from "./sharing.js";

/** @import { Turn } from "../board/position.js" */
/** @import { GameState } from "../game/state.js" */
/** @import { Page } from "../shell/router.js" */
/** @import { Node } from "./tree.js" */
/**
 * @typedef {object} Guide It adds its own part to the analysis board, as the review does.
 * @property {(node: Node) => void} onShow
 * @property {(node: Node) => {mark?: string, tone?: string}} labelOf
 * @property {(node: Node) => import("../board/arrows.js").Arrow[] | null} arrowsAt With null, the computer's is drawn.
 * @property {boolean} isQuiet While it is true, nothing on the page gives the best move away.
 * @property {((action: string) => Promise<void>) | null} onTry While it is set, it is given the player's actions.
 */

const STEP_MS = 800;
const SETTLING_MS = 60;

/**
 * Opens the analysis board of the game that the page's address names.
 * @param {Page} page
 * @param {(study: Study, state: GameState) => void} onOpen
 */
export function openGame(page, onOpen) {
  const [gameId, follow] = [Number(page.path[0]), followOn(page)];
  /** @type {Study | undefined} */
  let study;
  page.watch(`game/${gameId}`, (/** @type {GameState} */ state) => {
    const isFirst = !study;
    if (!study) {
      const kept = new KeptAnalysis(String(gameId), state.start);
      kept.tree.setGame(state.turns);
      kept.bottom = state.seat ?? "w";
      study = new Study(page, kept, gameId);
    }
    study.showGame(state);
    if (isFirst) onOpen(study, state);
    follow(state);
  });
}

export class Study {
  /** @type {Guide | null} */
  guide = null;
  /** The place for the guide's own part. */
  guidePart = h("div", { class: "guide" });
  #signal;
  #gameId;
  /** @type {GameState | undefined} */
  #game;
  #board;
  #turnList;
  #typed;
  #evaluation;
  #alternatives = h("div", { class: "alternatives", role: "group", "aria-label": t("alternatives") });
  #banner = new Banner();
  /** The game to go back to. A pasted line has one too, if it was pasted from that game's board. */
  #homeId;
  #back = tool("back", t("back-to-game"), () => go(`game/${this.#homeId}`));
  #delete = tool("trash", t("delete-turn"), () => this.#change(() => this.kept.deleteTurn()));
  #undo = tool("takeback", t("undo"), () => this.#change(() => this.kept.undo()));
  /** @type {WeakMap<Node, {moves: Record<string, string>, ending: string | null}>} */
  #legal = new WeakMap();
  /** It rises with each step, so that a line which plays by itself knows when to stop. */
  #steps = 0;

  /**
   * @param {Page} page
   * @param {KeptAnalysis} kept
   * @param {number | null} gameId
   * @param {number | null} homeId
   */
  constructor({ signal, ask }, kept, gameId, homeId = gameId) {
    this.#signal = signal;
    this.ask = ask;
    this.#gameId = gameId;
    this.#homeId = homeId;
    this.kept = kept;
    this.tree = kept.tree;
    kept.returnToPlace();
    const start = this.tree.root.position;
    this.#board = new Board({ signal, start, bottom: kept.bottom, onAction: (action) => this.#onAction(action) });
    this.#board.listeners.add(() => {
      kept.bottom = this.#board.bottom;
      kept.savePlace();
    });
    const sync = () => this.#change(() => kept.sync());
    addEventListener("storage", (event) => event.key?.endsWith(kept.name) && sync(), { signal });
    this.#turnList = new TurnList({ signal, onStep: (count) => this.goTo(this.tree.end.path[count]) });
    this.#typed = typedTurn({ signal, onTyped: (text) => this.#try(text, true) });
    this.#evaluation = new Evaluation({
      ask: (node) => this.ask("evaluate", { ...this.#lineTo(node), game: gameId }),
      onOpinion: () => this.draw(),
      onLine: (turns) => this.goTo(kept.add(this.tree.current, turns)[turns.length - 1]),
    });
    const share = tool("copy", t("share"), () => this.#share());
    const menu = menuTool(this.#board, () => this.#menuRows());
    const tools = toolRow(homeId !== null && this.#back, this.#delete, this.#undo, share, menu);
    const lines = [this.#evaluation.element, this.#turnList.element, this.#alternatives];
    const panel = [...lines, this.guidePart, this.#typed.element, tools];
    showStage(this.#board, { signal, kind: "study", heading: this.#banner.element, panel });
    setTitle(t("analysis-board"));
  }

  /** @param {GameState} state */
  showStatus(state) {
    set(this.#back, "data-lit", isOwnTurn(state));
    this.#banner.show(state, this.#gameId !== null);
  }

  /** @param {GameState} state */
  showGame(state) {
    this.#game = state;
    this.showStatus(state);
    this.tree.setGame(state.turns);
    this.draw();
  }

  /** @param {Node} node */
  goTo(node) {
    const { parent, turn } = node;
    if (parent === this.tree.current) {
      playTurnSound(isCapture(parent.position, turn[0]));
      announce(describeAction(parent.position, turn[0]));
    }
    this.#steps++;
    this.tree.goTo(node);
    this.#board.reset();
    this.guide?.onShow(node);
    this.draw();
  }

  /**
   * Shows the game's own line at one of its turns.
   * @param {number} count
   */
  goToTurn(count) {
    const { game } = this.tree;
    this.tree.end = game[game.length - 1].end;
    this.goTo(game[Math.min(count, game.length - 1)]);
  }

  /**
   * Plays a line turn by turn, until the player steps somewhere else.
   * @param {Node[]} line It begins with the node from which it is played.
   */
  async playLine(line) {
    const [from, ...nodes] = line;
    let wait = from === this.tree.current ? 0 : STEP_MS;
    this.tree.end = line[line.length - 1];
    if (wait) this.goTo(from);
    for (const node of nodes) {
      const steps = this.#steps;
      await pause(wait);
      if (steps !== this.#steps || this.#signal.aborted) return;
      this.goTo(node);
      wait = STEP_MS;
    }
  }

  draw() {
    const { current, root } = this.tree;
    const legal = this.#legal.get(current);
    if (!legal) this.#findMoves(current);
    this.#showEvaluation(legal?.ending);
    const best = this.#evaluation.bestAction(current);
    const arrows = this.guide?.arrowsAt(current) ?? (best ? [{ action: best }] : []);
    const { position, turn } = current;
    this.#board.show({ position, last: turn[0], moves: legal?.moves, player: position.turn, arrows });
    const labels = this.tree.end.path.slice(1).map((node) => ({
      tone: node.isPlayed || this.#gameId === null ? undefined : "tried",
      hasAlternatives: node.parent?.children.length !== 1,
      ...this.guide?.labelOf(node),
    }));
    this.#turnList.show(this.tree.end.turns, current.depth, labels);
    this.#delete.disabled = current.isPlayed || current === root;
    this.#undo.disabled = !this.kept.canUndo;
    this.#showAlternatives();
  }

  /** @param {string | null | undefined} ending */
  #showEvaluation(ending) {
    if (ending) this.#evaluation.say(ending);
    else if (this.#game && !this.#game.result) this.#evaluation.say(t("no-advice"));
    else if (this.guide?.isQuiet || !settings.evaluation) this.#evaluation.say(t("evaluation-off"));
    else this.#evaluation.show(this.tree.current);
  }

  /** They are the ways to go on from here, or else the other ways to play the last turn. */
  #showAlternatives() {
    const { current } = this.tree;
    const nodes = current.children.length > 1 ? current.children : (current.parent?.children ?? []);
    /** @param {Node} node */
    const link = (node) => {
      const attributes = { class: "turn", "data-number": node.depth, "data-tone": !node.isPlayed && "tried" };
      return h("button", { ...attributes, onclick: () => this.goTo(node) }, localSan(node.turn[1]));
    };
    const isShown = nodes.length > 1 && !this.guide?.isQuiet;
    fill(this.#alternatives, isShown && h("span", {}, t("alternatives")), ...(isShown ? nodes.map(link) : []));
  }

  /** @param {Node} node */
  async #findMoves(node) {
    if (node.isPlayed) await pause(SETTLING_MS); // The player may be stepping quickly through the game.
    if (node !== this.tree.current || this.#legal.has(node)) return;
    this.#legal.set(node, await this.ask("moves", { fen: toFen(node.position) }));
    if (node === this.tree.current) this.draw();
  }

  /** @param {string} action */
  async #onAction(action) {
    this.#board.show({ position: after(this.tree.current.position, action), last: action });
    try {
      await (this.guide?.onTry?.(action) ?? this.#try(action, false));
    } finally {
      this.draw();
    }
  }

  /**
   * @param {string} action
   * @param {boolean} isTyped
   */
  async #try(action, isTyped) {
    const from = this.tree.current;
    const turn = await this.ask("try", { fen: toFen(from.position), action, is_typed: isTyped });
    if (from !== this.tree.current) return;
    if (this.guide?.onTry) await this.guide.onTry(turn[0]);
    else this.goTo(this.kept.add(from, [turn])[0]);
  }

  /** @param {() => void} change It changes the tree, and may leave another node as the current one. */
  #change(change) {
    const shown = this.tree.current;
    change();
    if (shown === this.tree.current) this.draw();
    else this.goTo(this.tree.current);
  }

  /** @param {Node} node */
  #lineTo(node) {
    return { start: this.tree.start, actions: node.turns.map(([action]) => action) };
  }

  /** The PGN's main line is the listed one, but a finished game is not made longer than it was. */
  #share() {
    const { current, end, game } = this.tree;
    const last = game[game.length - 1];
    const main = this.#game?.result && last.parent && end.path.includes(last) ? last : end;
    const branches = this.tree.branchesOff(main).map(([parent, action]) => [parent, action]);
    const pgn = this.ask("pgn", { ...this.#lineTo(main), branches, game: main === last ? this.#gameId : null });
    return openSharing(toFen(current.position), pgn, async (text) => {
      const pasted = await this.ask("paste", { text });
      openLine(pasted, this.#homeId);
      if (pasted.remarks) toast(rich(pasted.remarks));
    });
  }

  /** Asks for the computer's level, and starts a game from the position that is shown. */
  async #playFromHere() {
    const line = this.#lineTo(this.tree.current);
    /** @param {number} level */
    const start = async (level) => go(`game/${await connection.ask("play-from", { ...line, level })}`);
    const /** @type {number[]} */ levels = await this.ask("levels");
    openSheet(t("play-from"), ...levels.map((level) => menuRow("play", t("level", { level }), () => start(level))));
  }

  #menuRows() {
    const always = [this.#typed.menuRow, menuRow("copy", t("analyses"), () => openAnalyses(this.kept.name))];
    if (this.#game && !this.#game.result) return always;
    const switchEvaluation = () => {
      changeSettings({ evaluation: !settings.evaluation });
      this.draw();
    };
    return [
      ...always,
      menuRow("eye", t(settings.evaluation ? "hide-evaluation" : "show-evaluation"), switchEvaluation),
      !signedIn.isGuest && menuRow("play", t("play-from"), () => this.#playFromHere()),
      this.#game && !this.guide && menuRow("chart", t("review"), () => go(`review/${this.#gameId}`)),
      ...waysToLearn(),
    ];
  }
}
