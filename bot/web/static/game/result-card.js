// The card that lies on the board when a game has ended: the result, and what to do next.

import { button, buttonRow, iconButton } from "../parts/buttons.js";
import { connection } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { go } from "../shell/router.js";
import { signedIn } from "../shell/sign-in.js";
import { rich, t } from "../shell/words.js";
import { gainOrLoss } from "./seat.js";
import { namesOf, outcomeOf } from "./state.js";

/** @import { GameState } from "./state.js" */
/** @typedef {{score: [number, number, number] | null, nextLevel: number | null}} Aftermath */

/**
 * @param {number} game
 * @param {GameState} state
 * @param {() => unknown} share
 */
export function resultCard(game, state, share) {
  const [outcome, change] = [outcomeOf(state), state.seat && state.players[state.seat].ratingChange];
  /** @type {HTMLElement} */
  const card = h(
    "section",
    { class: "result-card card stack", "aria-label": t("result"), "data-tone": outcome },
    iconButton("close", t("result.close"), () => card.remove()),
    h("h2", { class: "toned" }, t(`result.${outcome}`)),
    h("p", {}, rich(state.news, namesOf(state))),
    change && h("strong", {}, `${t("rating")} ${change[0]} → ${change[1]} `, gainOrLoss(change[1] - change[0])),
  );

  /**
   * The most useful button comes first.
   * @param {Aftermath | null} aftermath
   */
  const offerWaysOn = (aftermath) => {
    const [wins, draws, losses] = aftermath?.score ?? [0, 0, 0];
    if (wins + draws + losses) card.append(rich(t("result.score", { wins, draws, losses })));
    const level = aftermath?.nextLevel;
    const playAgain = () => connection.ask("rematch", { game, next_level: Boolean(level) }).then(() => card.remove());
    const mayPlay = Boolean(state.seat) && !state.rematch && !state.tournament;
    const isPlayed = state.turns.length > 0;
    const buttons = buttonRow(
      isPlayed && outcome === "lost" && button(t("result.mistake"), () => go(`review/${game}/worst`)),
      mayPlay && button(level ? t("result.level", { level }) : t("result.again"), playAgain),
      isPlayed && !signedIn.isGuest && button(t("share-game"), share),
    );
    buttons.firstElementChild?.classList.add("primary");
    card.append(buttons);
  };
  if (state.seat) connection.ask("aftermath", { game }, { repeatable: true }).then(offerWaysOn);
  else offerWaysOn(null);
  return card;
}
