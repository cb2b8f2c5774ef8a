// A shared game or position, for anyone. It needs no key, and asks the bot nothing.
// An address that ends with `#5` shows the game after turn 5.

import { Board } from "./board/board.js";
import { describeAction } from "./board/describe.js";
import { afterTurns, parseFen } from "./board/position.js";
import { openRules } from "./game/rules.js";
import { tool, toolRow } from "./parts/buttons.js";
import { showStage } from "./parts/stage.js";
import { TurnList } from "./parts/turn-list.js";
import { h } from "./shell/dom.js";
import { announce, showMessagePage } from "./shell/notices.js";
import { applyAppearance } from "./shell/settings.js";
import { loadWords, rich, t } from "./shell/words.js";

/** @import { Color, Turn } from "./board/position.js" */
/**
 * @typedef {object} Exhibit
 * @property {string} start
 * @property {Turn[]} turns
 * @property {Color} bottom
 * @property {Record<Color, string>} names
 * @property {string} heading
 * @property {string} news It has the blanks `{w}` and `{b}` for the names.
 * @property {Record<string, import("./shell/connection.js").Steps>} steps
 * @property {Record<string, number>} points
 */

/** @param {Exhibit} exhibit */
function show({ turns, names, ...exhibit }) {
  const { signal } = new AbortController();
  const start = parseFen(exhibit.start);
  const board = new Board({ signal, start, bottom: exhibit.bottom });

  /** @param {number} count */
  const showTurn = (count) => {
    board.show({ position: afterTurns(start, turns.slice(0, count)), last: turns[count - 1]?.[0] });
    turnList.show(turns, count);
  };
  /** @param {number} count */
  const onStep = (count) => {
    showTurn(count);
    if (count) announce(describeAction(afterTurns(start, turns.slice(0, count - 1)), turns[count - 1][0]));
    history.replaceState(null, "", `#${count}`);
  };
  const turnList = new TurnList({ signal, onStep });
  const tools = toolRow(
    tool("flip", t("flip"), () => board.flip()),
    tool("book", t("rules"), () => openRules(start, exhibit.steps)),
  );
  const notice = h("div", { class: "notice" }, rich(exhibit.news, names));
  const seat = (/** @type {Color} */ color) => h("div", { class: "seat" }, h("bdi", { class: "name" }, names[color]));
  const panel = [turns.length > 0 && turnList.element, notice, tools];
  const seats = { w: seat("w"), b: seat("b") };
  showStage(board, { signal, kind: "game visitor", heading: exhibit.heading, seats, panel, points: exhibit.points });
  const named = Number.parseInt(location.hash.slice(1), 10);
  showTurn(named >= 0 && named < turns.length ? named : turns.length);
}

applyAppearance();
await loadWords(document.documentElement.lang);
const exhibit = JSON.parse(document.body.dataset.state ?? "null");
if (exhibit) show(exhibit);
else showMessagePage(t("shared-gone"), t("shared-gone.advice"));
