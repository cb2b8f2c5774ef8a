// A guest's home: their games, the lessons, and the way to erase their data.

import { accountRow } from "../parts/account.js";
import { button } from "../parts/buttons.js";
import { h } from "../shell/dom.js";
import { showMessagePage } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";

/** @param {import("../shell/router.js").Page} page */
export async function open({ root, connection, signal }) {
  /** @type {{id: number, opponent: string, state: string}[]} */
  const games = await connection.ask("guest-games", {}, { repeatable: true });
  if (signal.aborted) return;
  const rows = games.map(({ id, opponent, state }) =>
    h("a", { href: `#game/${id}` }, h("strong", {}, opponent), state),
  );
  showMessagePage(
    t("my-games"),
    t("guest-data"),
    button(t("lessons"), () => go("lesson/next")),
  );
  root.querySelector(".buttons")?.before(h("div", { class: "link-list" }, ...rows));
  root.firstElementChild?.append(accountRow());
}
