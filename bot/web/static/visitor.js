// A shared game or position, for anyone. It needs no key, and asks the bot nothing.
// An address that ends with `#5` shows the game after turn 5.

import { Board } from "./board/board.js";
import { describeAction } from "./board/describe.js";
import { after, parseFen } from "./board/position.js";
import { openRules } from "./game/rules.js";
import { tool } from "./parts/buttons.js";
import { stage } from "./parts/stage.js";
import { addTallies } from "./parts/tally.js";
import { TurnList } from "./parts/turn-list.js";
import { byId, fill, h } from "./shell/dom.js";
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
  const positions = [start];
  for (const [action] of turns) positions.push(after(positions[positions.length - 1], action));
  const board = new Board({ signal });
  board.bottom = exhibit.bottom;

  /** @param {number} count */
  const showTurn = (count) => {
    board.show({ start, position: positions[count], last: turns[count - 1]?.[0] });
    turnList.show(
      turns.map(([, san]) => ({ san })),
      count,
    );
  };
  /** @param {number} count */
  const onStep = (count) => {
    showTurn(count);
    if (count) announce(describeAction(positions[count - 1], turns[count - 1][0]));
    history.replaceState(null, "", `#${count}`);
  };
  const turnList = new TurnList({ signal, onStep });
  const toolbar = h(
    "div",
    { class: "toolbar" },
    tool("flip", t("flip"), () => board.flip()),
    tool("book", t("rules"), () => openRules(start, exhibit.steps)),
  );
  const notice = h("div", { class: "notice" }, rich(exhibit.news, names));
  const seat = (/** @type {Color} */ color) => h("div", { class: "seat" }, h("bdi", { class: "name" }, names[color]));
  const panel = [turns.length > 0 && turnList.element, notice, toolbar];
  const seats = { w: seat("w"), b: seat("b") };
  const element = stage(board, { signal, kind: "game", heading: exhibit.heading, seats, panel });
  element.classList.add("visitor");
  addTallies(board, exhibit.points);
  fill(byId("page"), element);
  const named = Number.parseInt(location.hash.slice(1), 10);
  showTurn(positions[named] ? named : turns.length);
}

applyAppearance();
await loadWords(document.documentElement.lang);
const exhibit = JSON.parse(document.body.dataset.state ?? "null");
if (exhibit) show(exhibit);
else showMessagePage(t("shared-gone"), t("shared-gone.advice"));
