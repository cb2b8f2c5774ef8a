// Setting up a game. The address holds the position as a FEN, so a reload loses nothing.

import { Editor } from "../board/editor.js";
import { colorOf, coordinates, parseFen, squareAt, toFen } from "../board/position.js";
import { openWaysToStart } from "../home/start.js";
import { button, tool } from "../parts/buttons.js";
import { menuRow, menuTool } from "../parts/menu.js";
import { copyable, positionLink } from "../parts/share.js";
import { openSheet } from "../parts/sheet.js";
import { stage } from "../parts/stage.js";
import { Refusal } from "../shell/connection.js";
import { fill, h, isKeyTaken } from "../shell/dom.js";
import { toast } from "../shell/notices.js";
import { rich, t } from "../shell/words.js";
import { openLine } from "../study/opening.js";

/** @import { Position } from "../board/position.js" */
/**
 * `bot/home/questions/setup.py` writes it.
 * @typedef {object} Offer
 * @property {string} fen
 * @property {number[]} sides The lengths that a side of the board can have.
 * @property {number} mostPieces
 * @property {{label: string, fen: string}[]} formats
 * @property {string | null} server The name of the server in which this user may save a format.
 */

/** @param {import("../shell/router.js").Page} page */
export async function open({ root, path, connection, signal }) {
  const /** @type {Offer} */ offer = await connection.ask("open-setup", { fen: path.join("/") }, { repeatable: true });
  if (signal.aborted) return;
  const board = new Editor(signal, change);
  const fen = () => toFen(board.position);
  const /** @type {Position[]} */ earlier = [];

  const sides = offer.sides.map((side) => [String(side), String(side)]);
  const files = select("files", sides, (value) => board.resize({ files: Number(value) }));
  const ranks = select("ranks", sides, (value) => board.resize({ ranks: Number(value) }));
  const colors = ["w", "b"].map((color) => [color, t(`setup.${color}`)]);
  const turn = select("turn", colors, (value) => change({ ...board.position, turn: value === "b" ? "b" : "w" }));
  const undo = button(t("setup.undo"), () => show(earlier.pop() ?? board.position));
  const verdict = h("p", { class: "verdict", role: "status" });
  const play = tool("play", t("start-play"), () => openWaysToStart(connection, fen()));
  const analyse = tool("branch", t("setup.analyse"), () => openLine(connection.welcome.user, { start: fen() }));
  const share = tool("share", t("setup.share"), () =>
    openSheet(t("setup.share"), copyable(t("setup.link"), positionLink(fen()), 3), copyable("FEN", fen(), 2)),
  );
  const save = tool("save", t("setup.save"), () => openSaving(connection, fen(), offer.server ?? ""));
  save.hidden = !offer.server;

  /** @param {Position} position */
  function change(position) {
    const pieces = [...position.hands, ...position.pieces.values()];
    const white = pieces.filter((piece) => colorOf(piece) === "w").length;
    if (Math.max(white, pieces.length - white) > offer.mostPieces)
      return toast(t("setup.full", { most: offer.mostPieces }));
    earlier.push(board.position);
    show(position);
  }

  /** @param {Position} position */
  async function show(position) {
    board.show({ position: { ...position, quietTurns: 0, moveNumber: 1 } });
    [files.value, ranks.value, turn.value] = [String(position.files), String(position.ranks), position.turn];
    undo.disabled = !earlier.length;
    const asked = fen();
    history.replaceState(null, "", `#setup/${asked.replaceAll(" ", "_")}`);
    const problem = await connection.ask("check-setup", { fen: asked }, { repeatable: true });
    if (asked !== fen()) return;
    fill(verdict, problem ? h("span", { class: "problem" }, rich(problem)) : t("setup.help"));
    for (const use of [play, analyse, share, save]) use.disabled = Boolean(problem);
  }

  const openFormats = () => {
    const rows = offer.formats.map(({ label, fen }) =>
      menuRow({ icon: "next", label, run: () => change(parseFen(fen)) }),
    );
    openSheet(t("setup.from"), ...rows);
  };
  const menu = menuTool(board, () => ({
    items: [
      { icon: "book", label: t("setup.from"), run: openFormats },
      { icon: "copy", label: t("setup.mirror"), run: () => change(mirrored(board.position)) },
      {
        icon: "trash",
        label: t("setup.clear"),
        run: () => change({ ...board.position, hands: "", pieces: new Map() }),
      },
    ],
  }));
  const edits = [button(t("setup.add"), () => board.add()), button(t("setup.remove"), () => board.remove())];
  const panel = [
    h("div", { class: "buttons edits" }, ...edits),
    h("div", { class: "buttons" }, files, h("span", { class: "by" }, "×"), ranks, turn, undo),
    verdict,
    h("div", { class: "toolbar" }, play, analyse, share, save, menu),
  ];
  addEventListener(
    "keydown",
    (event) => {
      if (isKeyTaken(event)) return;
      if (event.key === "+") board.add();
      if (["-", "Delete", "Backspace"].includes(event.key)) board.remove();
    },
    { signal },
  );
  show(parseFen(offer.fen));
  const element = stage(board, { signal, kind: "exercise", heading: t("setup"), panel });
  element.classList.add("setup");
  fill(root, element);
}

/**
 * @param {string} name
 * @param {string[][]} choices Each is a value and its label.
 * @param {(value: string) => void} onChoice
 */
function select(name, choices, onChoice) {
  const options = choices.map(([value, label]) => h("option", { value }, label));
  const box = h("select", { class: "button", "aria-label": t(`setup.${name}`), title: t(`setup.${name}`) }, ...options);
  box.addEventListener("change", () => onChoice(box.value));
  return box;
}

/**
 * Black gets White's hand, and White's pieces on the opposite ranks. One whose square is taken goes to the hand.
 * @param {Position} position
 */
function mirrored(position) {
  const white = [...position.pieces].filter(([, piece]) => colorOf(piece) === "w");
  const hand = position.hands.replace(/[a-z]/g, "");
  const copy = { ...position, pieces: new Map(white), hands: hand + hand.toLowerCase() };
  for (const [square, piece] of white) {
    const [file, rank] = coordinates(square);
    const opposite = squareAt(file, position.ranks - 1 - rank);
    if (copy.pieces.has(opposite)) copy.hands += piece.toLowerCase();
    else copy.pieces.set(opposite, piece.toLowerCase());
  }
  return copy;
}

/**
 * @param {import("../shell/connection.js").Connection} connection
 * @param {string} fen
 * @param {string} server
 */
function openSaving(connection, fen, server) {
  const name = h("input", { "aria-label": t("setup.name"), placeholder: t("setup.name"), autofocus: true });
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { class: "button primary" }, t("setup.save"));
  const form = h("form", { class: "text-row" }, name, h("small", {}, t("setup.replaces")), submit);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      toast(t("setup.saved", { name: await connection.ask("save-format", { name: name.value, fen }) }));
      sheet.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, rich(error.message));
    }
  });
  const sheet = openSheet(t("setup.save-title", { server }), form, problem);
}
