// The public address alone, for a browser that is signed in.

import { accountRow } from "../parts/account.js";
import { button } from "../parts/buttons.js";
import { waysToLearn } from "../parts/menu.js";
import { showMessagePage } from "../shell/notices.js";
import { t } from "../shell/words.js";

/** @param {import("../shell/router.js").Page} page */
export function open({ root }) {
  showMessagePage("Chessling", t("home"), ...waysToLearn().map(({ label, run }) => button(label, run)));
  root.firstElementChild?.append(accountRow());
}
