// Sharing: the public link to a game, its GIF, and the link to a position.

import { connection, ifRefused } from "../shell/connection.js";
import { fill, h, set } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";
import { button, buttonRow, rowButton } from "./buttons.js";
import { openSheet } from "./sheet.js";

/**
 * What this user may do with a game. `bot/study/service/sharing.py` decides it.
 * @typedef {{link: string | null, mayLink: boolean, hasGif: boolean, mayPost: boolean}} Choices
 */

/**
 * A link that shows a position to anyone. It names no game and no player.
 * @param {string} fen
 */
export function positionLink(fen) {
  return new URL(`shared?${new URLSearchParams({ fen })}`, location.href).href;
}

/**
 * A text with a button that copies it.
 * @param {string} name
 * @param {string} text
 * @param {number} rows
 * @param {import("../shell/dom.js").Child[]} others More buttons.
 */
export function copyable(name, text, rows, ...others) {
  const box = h("textarea", { rows, wrap: rows === 1 && "off", readonly: true, "aria-label": name }, text);
  // A page on plain http has no clipboard. The text is then only selected.
  const copy = button(t("copy", { format: name }), async () => {
    box.select();
    await navigator.clipboard?.writeText(text).then(
      () => fill(copy, t("copied")),
      () => {},
    );
  });
  return h("div", { class: "copyable stack" }, box, buttonRow(...others, copy));
}

/**
 * @param {string} fen The position that is shown.
 * @param {{game: number, turn: number}} source The game, and how many of its turns lead to that position.
 */
export async function openShare(fen, { game, turn }) {
  /** @type {Choices} */
  const { link, mayLink, hasGif, mayPost } = await connection.ask("sharing", { game }, { repeatable: true });
  const [linkPart, status] = [h("div"), h("p", { class: "note", role: "status" })];

  /**
   * A sheet covers the page's own notices, so it says itself how a request has ended.
   * @param {() => Promise<string | void>} work It may return a sentence to show.
   * @returns {() => Promise<void>}
   */
  const reporting = (work) => async () => {
    if (sheet.hasAttribute("aria-busy")) return;
    set(sheet, "aria-busy", "true");
    fill(status, t("share-game.working"));
    const ending = work().catch(ifRefused(({ message }) => h("strong", {}, rich(message))));
    fill(status, (await ending.finally(() => set(sheet, "aria-busy", null))) || "");
  };

  /** @param {string | null} address */
  const showLink = (address) => {
    const change = async () => showLink(await connection.ask(address ? "unshare" : "share", { game }));
    const withdraw = button(t("share-game.withdraw"), reporting(change));
    const make = rowButton("share", t("share-game.make"), reporting(change));
    const control = address ? copyable(t("share-game.link"), address, 1, withdraw) : make;
    fill(linkPart, control, h("p", { class: "note" }, t("share-game.about")), h("hr"));
  };
  const download = reporting(async () => {
    const href = `data:image/gif;base64,${await connection.ask("gif", { game })}`;
    h("a", { href, download: `chessling-${game}.gif` }).click();
  });
  /** @type {(type: string, body: object) => () => Promise<void>} */
  const post = (type, body) => reporting(() => connection.ask(type, body).then(() => t("share-game.posted")));

  if (mayLink || link) showLink(link);
  const sheet = openSheet(
    t("share-game"),
    linkPart,
    copyable(t("share-game.position"), positionLink(fen), 1),
    hasGif && rowButton("download", t("share-game.gif"), download),
    hasGif && mayPost && rowButton("chat", t("share-game.post-gif"), post("post-gif", { game })),
    mayPost && rowButton("chat", t("share-game.post-position"), post("post-position", { game, turn })),
    status,
  );
}
