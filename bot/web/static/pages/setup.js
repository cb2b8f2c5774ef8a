// Setting up a game. The address holds the position as a FEN, so a reload loses nothing.

import { Editor } from "../board/editor.js";
import { armyOf, COLORS, colorOf, coordinates, parseFen, squareAt, toFen } from "../board/position.js";
import { openWaysToStart } from "../home/start.js";
import { button, buttonRow, tool, toolRow } from "../parts/buttons.js";
import { requestForm } from "../parts/form.js";
import { menuTool } from "../parts/menu.js";
import { copyable, positionLink } from "../parts/share.js";
import { menuRow, openSheet } from "../parts/sheet.js";
import { showStage } from "../parts/stage.js";
import { connection } from "../shell/connection.js";
import { fill, h, onKeys } from "../shell/dom.js";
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
export async function open({ path, signal, ask }) {
  const /** @type {Offer} */ offer = await ask("open-setup", { fen: path.join("/") });
  const board = new Editor({ signal, start: parseFen(offer.fen) }, change);
  const fen = () => toFen(board.position);
  const /** @type {Position[]} */ earlier = [];

  const sides = offer.sides.map((side) => [String(side), String(side)]);
  const files = select("files", sides, (value) => board.resize({ files: Number(value) }));
  const ranks = select("ranks", sides, (value) => board.resize({ ranks: Number(value) }));
  const colors = COLORS.map((color) => [color, t(`setup.${color}`)]);
  const turn = select("turn", colors, (value) => change({ ...board.position, turn: value === "b" ? "b" : "w" }));
  const undo = button(t("setup.undo"), () => show(earlier.pop() ?? board.position));
  const verdict = h("p", { class: "note", role: "status" });
  const play = tool("play", t("start-play"), () => openWaysToStart(fen()));
  const analyse = tool("branch", t("setup.analyse"), () => openLine({ start: fen() }));
  const share = tool("share", t("setup.share"), () =>
    openSheet(t("setup.share"), copyable(t("setup.link"), positionLink(fen()), 3), copyable("FEN", fen(), 2)),
  );
  const save = tool("save", t("setup.save"), () => openSaving(fen(), offer.server ?? ""));
  save.hidden = !offer.server;

  /** @param {Position} position */
  function change(position) {
    if (COLORS.some((color) => armyOf(position, color).length > offer.mostPieces))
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
    const problem = await ask("check-setup", { fen: asked });
    if (asked !== fen()) return;
    fill(verdict, problem ? h("strong", { class: "problem" }, rich(problem)) : t("setup.help"));
    for (const use of [play, analyse, share, save]) use.disabled = Boolean(problem);
  }

  const formats = offer.formats.map(({ label, fen }) => menuRow("next", label, () => change(parseFen(fen))));
  const menu = menuTool(board, () => [
    menuRow("book", t("setup.from"), () => openSheet(t("setup.from"), ...formats)),
    menuRow("copy", t("setup.mirror"), () => change(mirrored(board.position))),
    menuRow("trash", t("setup.clear"), () => change({ ...board.position, hands: "", pieces: new Map() })),
  ]);
  const [add, remove] = [() => board.add(), () => board.remove()];
  onKeys({ "+": add, "-": remove, Delete: remove, Backspace: remove }, signal);
  const panel = [
    h("div", { class: "buttons edits" }, button(t("setup.add"), add), button(t("setup.remove"), remove)),
    buttonRow(files, h("span", {}, "×"), ranks, turn, undo),
    verdict,
    toolRow(play, analyse, share, save, menu),
  ];
  showStage(board, { signal, kind: "exercise setup", heading: t("setup"), panel, points: null });
  show(board.position);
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
 * @param {string} fen
 * @param {string} server
 */
function openSaving(fen, server) {
  const name = h("input", { "aria-label": t("setup.name"), placeholder: t("setup.name"), autofocus: true });
  const save = () => connection.ask("save-format", { name: name.value, fen });
  const onSubmit = async () => toast(t("setup.saved", { name: await save() }));
  const form = requestForm({ action: t("setup.save"), onSubmit }, name, h("p", { class: "note" }, t("setup.replaces")));
  openSheet(t("setup.save-title", { server }), form);
}
