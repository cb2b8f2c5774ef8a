// Making an invitation.

import { openTermsSheet } from "../home/terms-sheet.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";

/** @import { Connection } from "../shell/connection.js" */

/**
 * Shows the user's waiting invitations or, if there are none, begins a new one.
 * @param {Connection} connection
 */
export async function inviteFriend(connection) {
  const waiting = await connection.ask("invitations", {}, { repeatable: true });
  return waiting.length ? go("invite") : newInvitation(connection, () => go("invite"));
}

/**
 * @param {Connection} connection
 * @param {() => unknown} onMade
 */
export function newInvitation(connection, onMade) {
  return openTermsSheet(connection, {
    title: t("invite"),
    action: t("invite.create"),
    fields: ["format", "clock", "first"],
    onChosen: ({ format, ...terms }) => connection.ask("invite", { format_name: format, ...terms }).then(onMade),
  });
}
