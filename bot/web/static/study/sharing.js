// Copying a line as FEN, PGN or a link, pasting one in, and choosing the computer's level.

import { button } from "../parts/buttons.js";
import { menuRow } from "../parts/menu.js";
import { copyable, positionLink } from "../parts/share.js";
import { openSheet } from "../parts/sheet.js";
import { Refusal } from "../shell/connection.js";
import { fill, h } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";

/**
 * @param {string} fen
 * @param {Promise<string>} writing The PGN. If it is refused, the reason is shown in its place.
 * @param {(text: string) => Promise<void>} onPaste If it is refused, the text stays to be corrected.
 */
export async function openSharing(fen, writing, onPaste) {
  const pgn = await writing.then(
    (text) => copyable("PGN", text, 4),
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return h("p", { class: "problem" }, rich(error.message));
    },
  );
  const pasted = h("textarea", { rows: 2, "aria-label": t("paste"), placeholder: t("paste"), spellcheck: "false" });
  const problem = h("p", { class: "problem", role: "alert" });
  const load = async () => {
    try {
      await onPaste(pasted.value);
      sheet.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, rich(error.message));
    }
  };
  const pasting = h("div", { class: "text-row" }, pasted, button(t("load"), load, "primary"));
  const link = copyable(t("share-game.position"), positionLink(fen), 1);
  const sheet = openSheet(t("share"), copyable("FEN", fen, 2), pgn, link, h("hr"), pasting, problem);
}

/**
 * @param {number[]} levels
 * @param {(level: number) => unknown} onLevel
 */
export function openLevels(levels, onLevel) {
  const rows = levels.map((level) =>
    menuRow({ icon: "play", label: t("level", { level }), run: () => onLevel(level) }),
  );
  openSheet(t("play-from"), ...rows);
}
