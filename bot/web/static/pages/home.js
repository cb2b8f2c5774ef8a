// The public address alone, for a browser that is signed in.

import { button } from "../parts/buttons.js";
import { waysToLearn } from "../parts/menu.js";
import { showMessagePage } from "../shell/notices.js";
import { t } from "../shell/words.js";

export function open() {
  showMessagePage("Chessling", t("home"), ...waysToLearn().map(({ label, run }) => button(label, run)));
}
