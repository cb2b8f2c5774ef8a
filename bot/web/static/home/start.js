// The ways to start a game from the home, or from a position that the user has set up.

import { cardButton } from "../parts/buttons.js";
import { menuRow, openSheet } from "../parts/sheet.js";
import { connection } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";
import { openTermsSheet } from "./terms-sheet.js";

/** @param {string} [fen] A position that is played in place of a format. */
function waysToStart(fen) {
  const way = fen ? menuRow : cardButton;
  return [
    way("computer", t("start-computer"), () => playComputer(fen)),
    way("search", t("start-seek"), () => seek(fen)),
    way("person", t("invite"), () => inviteFriend(fen)),
  ];
}

/** @param {import("../shell/router.js").Page} page */
export function startButtons(page) {
  const setup = cardButton("edit", t("setup"), () => go("setup"));
  const buttons = h("nav", { class: "start" }, ...waysToStart(), setup);
  page.ask("last-terms").then((terms) => terms && buttons.append(playAgainButton(terms)));
  return buttons;
}

/**
 * Asks against whom a position is to be played.
 * @param {string} fen
 */
export function openWaysToStart(fen) {
  openSheet(t("start-play"), ...waysToStart(fen));
}

/** @param {string} terms */
function playAgainButton(terms) {
  const again = cardButton("rematch", t("play-again"), async () => {
    again.disabled = true; // A second tap would start a second game.
    const game = await connection.ask("play-again").finally(() => again.removeAttribute("disabled"));
    if (game) go(`game/${game}`);
  });
  again.lastElementChild?.append(h("small", { class: "note" }, terms));
  return again;
}

/** @param {string} [fen] */
function playComputer(fen) {
  return openTermsSheet({
    fen,
    title: t("start-computer"),
    action: t("start-play"),
    fields: ["format", "level", "clock", "first"],
    onChosen: async (terms) => go(`game/${await connection.ask("start-computer", terms)}`),
  });
}

/** @param {string} [fen] */
function seek(fen) {
  return openTermsSheet({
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

/**
 * Shows the user's waiting invitations or, if there are none, begins a new one.
 * @param {string} [fen] It always begins a new invitation.
 */
async function inviteFriend(fen) {
  const waiting = await connection.ask("invitations", {}, { repeatable: true });
  return waiting.length && !fen ? go("invite") : newInvitation(() => go("invite"), fen);
}

/**
 * @param {() => unknown} onMade
 * @param {string} [fen]
 */
export function newInvitation(onMade, fen) {
  return openTermsSheet({
    fen,
    title: t("invite"),
    action: t("invite.create"),
    fields: ["format", "clock", "first"],
    onChosen: ({ format, ...terms }) => connection.ask("invite", { format_name: format, ...terms }).then(onMade),
  });
}
