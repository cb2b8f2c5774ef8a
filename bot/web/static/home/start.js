// The ways to start a game from the home.

import { inviteFriend } from "../guest/inviting.js";
import { icon } from "../parts/icons.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";
import { openTermsSheet } from "./terms-sheet.js";

/** @import { Connection } from "../shell/connection.js" */

/** @type {{icon: import("../parts/icons.js").IconName, label: string, run: (connection: Connection) => unknown}[]} */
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
  return h("nav", { class: "start" }, ...buttons);
}

/** @param {Connection} connection */
function playComputer(connection) {
  return openTermsSheet(connection, {
    title: t("start-computer"),
    action: t("start-play"),
    fields: ["format", "level", "clock", "first"],
    onChosen: async (terms) => go(`game/${await connection.ask("start-computer", terms)}`),
  });
}

/** @param {Connection} connection */
function seek(connection) {
  return openTermsSheet(connection, {
    title: t("start-seek"),
    action: t("start-post"),
    fields: ["server", "format", "clock"],
    onChosen: async (terms) => {
      const game = await connection.ask("seek", terms);
      if (game) go(`game/${game}`);
    },
  });
}
