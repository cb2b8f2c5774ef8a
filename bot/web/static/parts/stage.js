// The layout of every page that has a board: hands and seats around it, and a panel beside or below it.

import { opponentOf } from "../board/position.js";
import { h, isKeyTaken } from "../shell/dom.js";
import { t } from "../shell/words.js";
import { accountButton } from "./account.js";
import { icon } from "./icons.js";

/** @import { Child } from "../shell/dom.js" */

/**
 * The key `f` flips the board.
 * @param {import("../board/board.js").Board} board
 * @param {object} parts
 * @param {AbortSignal} parts.signal
 * @param {"game" | "study" | "exercise"} parts.kind
 * @param {Child[]} parts.panel From top to bottom.
 * @param {Child} [parts.heading] It is shown in the bar at the top, where the screen has room for one.
 * @param {Record<import("../board/position.js").Color, HTMLElement>} [parts.seats] Each follows its side in a flip.
 */
export function stage(board, { signal, kind, panel, heading, seats }) {
  const [topSeat, bottomSeat] = [h("div", { class: "top-seat" }), h("div", { class: "bottom-seat" })];
  const element = h(
    "div",
    { class: `stage ${kind}` },
    masthead(heading),
    seats && topSeat,
    h("div", { class: "top-hand" }, board.topHand.element),
    board.element,
    h("div", { class: "bottom-hand" }, board.bottomHand.element),
    seats && bottomSeat,
    h("div", { class: "panel" }, ...panel),
  );
  const arrange = () => {
    element.style.setProperty("--shape", String(board.position.files / board.position.ranks));
    if (!seats || bottomSeat.firstChild === seats[board.bottom]) return;
    topSeat.replaceChildren(seats[opponentOf(board.bottom)]);
    bottomSeat.replaceChildren(seats[board.bottom]);
  };
  board.listeners.add(arrange);
  arrange();
  addEventListener("keydown", (event) => event.key === "f" && !isKeyTaken(event) && board.flip(), { signal });
  return element;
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
