// The user's invitations that wait for an answer, each with its link.

import { newInvitation } from "../home/start.js";
import { button, buttonRow } from "../parts/buttons.js";
import { whenGameBegins } from "../parts/own-games.js";
import { copyable } from "../parts/share.js";
import { connection } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { showMessagePage } from "../shell/notices.js";
import { go, wayHome } from "../shell/router.js";
import { rich, t } from "../shell/words.js";

/** @param {import("../shell/router.js").Page} page */
export function open({ ask, signal }) {
  async function show() {
    /** @type {{token: string, link: string, terms: string, lapses: string}[]} */
    const waiting = await ask("invitations");
    const cards = waiting.map(({ token, link, terms, lapses }) => {
      const withdraw = button(t("withdraw"), () => connection.ask("withdraw-invitation", { token }).finally(show));
      const title = h("h2", {}, terms);
      const lapse = h("p", { class: "note" }, rich(t("invite.lapses", { time: lapses })));
      return h("div", { class: "invitation card stack" }, title, lapse, copyable(t("invite.link"), link, 3, withdraw));
    });
    const another = button(t("invite.another"), () => newInvitation(show));
    showMessagePage(t("invite"), t("invite.advice"), ...cards, buttonRow(another, wayHome()));
  }

  whenGameBegins((game) => go(`game/${game}`), signal);
  return show();
}
