// The layout of every page that has a board: hands and seats around it, and a panel beside or below it.

import { armyOf, COLORS, opponentOf } from "../board/position.js";
import { connection } from "../shell/connection.js";
import { byId, fill, h, onKeys, set } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { accountButton } from "./account.js";
import { icon } from "./icons.js";

/** @import { Color, Position } from "../board/position.js" */
/** @import { Child } from "../shell/dom.js" */

/**
 * Replaces the page, and returns the stage. The key `f` flips the board.
 * @param {import("../board/board.js").Board} board
 * @param {object} parts
 * @param {AbortSignal} parts.signal
 * @param {string} parts.kind The classes that choose the layout: `game`, `study` or `exercise`, and perhaps one more.
 * @param {Child[]} parts.panel From top to bottom.
 * @param {Child} parts.heading It is shown in the bar at the top, where the screen has room for one.
 * @param {Record<Color, HTMLElement>} [parts.seats] Each follows its side in a flip.
 * @param {Record<string, number> | null} [parts.points] What each kind is worth. With null, the hands have no tally.
 */
export function showStage(board, { signal, kind, panel, heading, seats, points = connection.welcome.points }) {
  const [top, bottom] = [side("top", board.topHand.element), side("bottom", board.bottomHand.element)];
  const layout = [seats && top.seat, top.tray, board.element, bottom.tray, seats && bottom.seat];
  const aside = h("div", { class: "panel" }, ...panel);
  const element = h("div", { class: `stage ${kind}` }, masthead(heading), ...layout, aside);
  const arrange = () => {
    element.style.setProperty("--shape", String(board.position.files / board.position.ranks));
    for (const color of COLORS) {
      const { seat, tally } = color === board.bottom ? bottom : top;
      if (seats && seat.firstChild !== seats[color]) fill(seat, seats[color]);
      if (points) drawTally(tally, board.position, color, points);
    }
  };
  board.listeners.add(arrange);
  arrange();
  onKeys({ f: () => board.flip() }, signal);
  fill(byId("page"), element);
  return element;
}

/**
 * @param {"top" | "bottom"} place
 * @param {HTMLElement} hand
 */
function side(place, hand) {
  const tally = h("div", { class: "tally", role: "img" });
  return { tally, seat: h("div", { class: `${place}-seat` }), tray: h("div", { class: `${place}-hand` }, hand, tally) };
}

/**
 * As on Discord's board, × counts the side's pieces, and + is its lead in points.
 * @type {(tally: Element, position: Position, color: Color, points: Record<string, number>) => void}
 */
function drawTally(tally, position, color, points) {
  /** @param {Color} owner */
  const worth = (owner) => armyOf(position, owner).reduce((sum, kind) => sum + points[kind], 0);
  const [pieces, lead] = [armyOf(position, color).length, worth(color) - worth(opponentOf(color))];
  fill(tally, `×${pieces}`, lead > 0 && h("strong", {}, `+${lead}`));
  set(tally, "aria-label", t(lead > 0 ? "tally.lead" : "tally", { pieces, points: lead }));
}

/** @param {Child} heading */
export function masthead(heading) {
  const emblem = h("span", { class: "piece emblem", "data-piece": "N" });
  return h(
    "header",
    { class: "masthead" },
    h("a", { class: "brand", href: "./#home", title: t("home") }, emblem, h("span", {}, "Chessling")),
    h("h1", {}, heading),
    h("span", { class: "sound-blocked" }, icon("muted"), t("sound-blocked")),
    accountButton(),
  );
}
