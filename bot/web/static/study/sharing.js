// Copying a line as FEN, PGN or a link, and pasting one in.

import { requestForm } from "../parts/form.js";
import { copyable, positionLink } from "../parts/share.js";
import { openSheet } from "../parts/sheet.js";
import { ifRefused } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { rich, t } from "../shell/words.js";

/**
 * @param {string} fen
 * @param {Promise<string>} writing The PGN. If it is refused, the reason is shown in its place.
 * @param {(text: string) => Promise<void>} onPaste If it is refused, the text stays to be corrected.
 */
export async function openSharing(fen, writing, onPaste) {
  const pgn = await writing.then(
    (text) => copyable("PGN", text, 4),
    ifRefused(({ message }) => h("p", { class: "problem" }, rich(message))),
  );
  const pasted = h("textarea", { rows: 2, "aria-label": t("paste"), placeholder: t("paste"), spellcheck: "false" });
  const pasting = requestForm({ action: t("load"), onSubmit: () => onPaste(pasted.value) }, pasted);
  const link = copyable(t("share-game.position"), positionLink(fen), 1);
  openSheet(t("share"), copyable("FEN", fen, 2), pgn, link, h("hr"), pasting);
}
