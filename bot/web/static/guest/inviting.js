// Making an invitation.

import { openTermsSheet } from "../home/terms-sheet.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";

/** @import { Connection } from "../shell/connection.js" */

/**
 * Shows the user's waiting invitations or, if there are none, begins a new one.
 * @param {Connection} connection
 * @param {string} [fen] A position that the user has set up. It always begins a new invitation.
 */
export async function inviteFriend(connection, fen) {
  const waiting = await connection.ask("invitations", {}, { repeatable: true });
  return waiting.length && !fen ? go("invite") : newInvitation(connection, () => go("invite"), fen);
}

/**
 * @param {Connection} connection
 * @param {() => unknown} onMade
 * @param {string} [fen]
 */
export function newInvitation(connection, onMade, fen) {
  return openTermsSheet(connection, {
    fen,
    title: t("invite"),
    action: t("invite.create"),
    fields: ["format", "clock", "first"],
    onChosen: ({ format, ...terms }) => connection.ask("invite", { format_name: format, ...terms }).then(onMade),
  });
}
