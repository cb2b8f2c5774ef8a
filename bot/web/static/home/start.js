// The ways to start a game from the home.

import { inviteFriend } from "../guest/inviting.js";
import { icon } from "../parts/icons.js";
import { menuRow } from "../parts/menu.js";
import { openSheet } from "../parts/sheet.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";
import { openTermsSheet } from "./terms-sheet.js";

/** @import { Connection } from "../shell/connection.js" */

/** @type {{icon: import("../parts/icons.js").IconName, label: string, run: (connection: Connection, fen?: string) => unknown}[]} */
const WAYS = [
  { icon: "computer", label: "start-computer", run: playComputer },
  { icon: "search", label: "start-seek", run: seek },
  { icon: "person", label: "invite", run: inviteFriend },
];

/** @param {Connection} connection */
export function waysToStart(connection) {
  const buttons = WAYS.map((way) =>
    h("button", { type: "button", onclick: () => way.run(connection) }, icon(way.icon), t(way.label)),
  );
  const setup = h("button", { type: "button", onclick: () => go("setup") }, icon("edit"), t("setup"));
  const ways = h("nav", { class: "start" }, ...buttons, setup);
  connection
    .ask("last-terms", {}, { repeatable: true })
    .then((terms) => terms && ways.append(playAgainButton(connection, terms)));
  return ways;
}

/**
 * @param {Connection} connection
 * @param {string} terms
 */
function playAgainButton(connection, terms) {
  const again = h("button", { type: "button" }, icon("rematch"), h("span", {}, t("play-again"), h("small", {}, terms)));
  again.addEventListener("click", async () => {
    again.disabled = true; // A second tap would start a second game.
    const game = await connection.ask("play-again").finally(() => again.removeAttribute("disabled"));
    if (game) go(`game/${game}`);
  });
  return again;
}

/**
 * Asks against whom a position that the user has set up is to be played.
 * @param {Connection} connection
 * @param {string} fen
 */
export function openWaysToStart(connection, fen) {
  const rows = WAYS.map(({ icon, label, run }) => menuRow({ icon, label: t(label), run: () => run(connection, fen) }));
  openSheet(t("start-play"), ...rows);
}

/**
 * @param {Connection} connection
 * @param {string} [fen]
 */
function playComputer(connection, fen) {
  return openTermsSheet(connection, {
    fen,
    title: t("start-computer"),
    action: t("start-play"),
    fields: ["format", "level", "clock", "first"],
    onChosen: async (terms) => go(`game/${await connection.ask("start-computer", terms)}`),
  });
}

/**
 * @param {Connection} connection
 * @param {string} [fen]
 */
function seek(connection, fen) {
  return openTermsSheet(connection, {
    fen,
    title: t("start-seek"),
    action: t("start-post"),
    fields: ["server", "format", "clock"],
    onChosen: async (terms) => {
      const game = await connection.ask("seek", terms);
      if (game || fen) go(game ? `game/${game}` : "home");
    },
  });
}
