// A guest's home: their games, the lessons, and the way to erase their data.

import { row } from "../home/row.js";
import { accountRow } from "../parts/account.js";
import { button } from "../parts/buttons.js";
import { h } from "../shell/dom.js";
import { showMessagePage } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { t } from "../shell/words.js";

/** @param {import("../shell/router.js").Page} page */
export async function open({ ask }) {
  /** @type {{id: number, opponent: string, state: string}[]} */
  const games = await ask("guest-games");
  const rows = games.map(({ id, opponent, state }) => row({ title: opponent, text: state, address: `game/${id}` }));
  const lessons = button(t("lessons"), () => go("lesson/next"));
  showMessagePage(t("my-games"), t("guest-data"), h("div", { class: "rows card" }, ...rows), lessons, accountRow());
}
