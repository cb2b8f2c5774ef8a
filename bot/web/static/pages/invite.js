// The user's invitations that wait for an answer, each with its link.

import { newInvitation } from "../guest/inviting.js";
import { button } from "../parts/buttons.js";
import { whenGameBegins } from "../parts/own-games.js";
import { copyable } from "../parts/share.js";
import { h } from "../shell/dom.js";
import { showMessagePage } from "../shell/notices.js";
import { go, wayHome } from "../shell/router.js";
import { rich, t } from "../shell/words.js";

/** @param {import("../shell/router.js").Page} page */
export function open({ root, connection, signal }) {
  async function show() {
    /** @type {{token: string, link: string, terms: string, lapses: string}[]} */
    const waiting = await connection.ask("invitations", {}, { repeatable: true });
    if (signal.aborted) return;
    const cards = waiting.map(({ token, link, terms, lapses }) => {
      const withdraw = button(t("withdraw"), () => connection.ask("withdraw-invitation", { token }).finally(show));
      const lapse = h("small", {}, rich(t("invite.lapses", { time: lapses })));
      return h("div", {}, h("strong", {}, terms), lapse, copyable(t("invite.link"), link, 3, withdraw));
    });
    const another = button(t("invite.another"), () => newInvitation(connection, show));
    showMessagePage(t("invite"), t("invite.advice"), another, wayHome());
    root.querySelector(".buttons")?.before(h("div", { class: "link-list" }, ...cards));
  }

  whenGameBegins((game) => go(`game/${game}`), signal);
  return show();
}
