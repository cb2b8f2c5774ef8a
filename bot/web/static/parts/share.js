// Sharing: the public link to a game, its GIF, and the link to a position.

import { Refusal } from "../shell/connection.js";
import { fill, h } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";
import { button } from "./buttons.js";
import { icon } from "./icons.js";
import { openSheet } from "./sheet.js";

/** @import { Connection } from "../shell/connection.js" */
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
  return h("div", { class: "text-row" }, box, h("div", { class: "buttons" }, ...others, copy));
}

/**
 * @param {Connection} connection
 * @param {string} fen The position that is shown.
 * @param {{game: number, turn: number}} source The game, and how many of its turns lead to that position.
 */
export async function openShare(connection, fen, { game, turn }) {
  /** @type {Choices} */
  const { link, mayLink, hasGif, mayPost } = await connection.ask("sharing", { game }, { repeatable: true });
  const [linkPart, status] = [h("div"), h("p", { class: "share-note", role: "status" })];

  /**
   * A sheet covers the page's own notices, so it says itself how a request has ended.
   * @param {() => Promise<string | void>} work It may return a sentence to show.
   * @returns {() => Promise<void>}
   */
  const reporting = (work) => async () => {
    if (sheet.ariaBusy) return;
    sheet.ariaBusy = "true";
    fill(status, t("share-game.working"));
    try {
      fill(status, (await work()) || "");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(status, h("strong", {}, rich(error.message)));
    } finally {
      sheet.ariaBusy = null;
    }
  };
  /** @type {(name: import("./icons.js").IconName, key: string, work: () => Promise<string | void>) => HTMLElement} */
  const row = (name, key, work) =>
    h("button", { class: "menu-row", onclick: reporting(work) }, icon(name), t(`share-game.${key}`));

  /** @param {string | null} address */
  const showLink = (address) => {
    const change = async () => showLink(await connection.ask(address ? "unshare" : "share", { game }));
    const withdraw = button(t("share-game.withdraw"), reporting(change));
    const control = address ? copyable(t("share-game.link"), address, 1, withdraw) : row("share", "make", change);
    fill(linkPart, control, h("p", { class: "share-note" }, t("share-game.about")), h("hr"));
  };
  const download = async () => {
    const href = `data:image/gif;base64,${await connection.ask("gif", { game })}`;
    h("a", { href, download: `chessling-${game}.gif` }).click();
  };
  /** @type {(type: string, body: object) => Promise<string>} */
  const post = (type, body) => connection.ask(type, body).then(() => t("share-game.posted"));

  if (mayLink || link) showLink(link);
  const sheet = openSheet(
    t("share-game"),
    linkPart,
    copyable(t("share-game.position"), positionLink(fen), 1),
    hasGif && row("download", "gif", download),
    hasGif && mayPost && row("chat", "post-gif", () => post("post-gif", { game })),
    mayPost && row("chat", "post-position", () => post("post-position", { game, turn })),
    status,
  );
}
