// The page behind an invitation's link, `#join/TOKEN`. It comes before signing in, and needs no key.

import { button } from "../parts/buttons.js";
import { requestForm } from "../parts/form.js";
import { Refusal } from "../shell/connection.js";
import { h } from "../shell/dom.js";
import { showMessagePage } from "../shell/notices.js";
import { heldAccount, holdAccount, postUntilAnswered } from "../shell/sign-in.js";
import { recall, remember } from "../shell/storage.js";
import { rich, t } from "../shell/words.js";

const LONGEST_NAME = 24;
const LINKS_REMEMBERED = 20;
const FORBIDDEN = 403;

/**
 * Shows the invitation. The promise gives the address to go on to, once the browser holds a key.
 * @param {string} token
 * @returns {Promise<string>}
 */
export async function join(token) {
  // People come back to their game by the link in their chat, which is spent by then.
  if (ownGame(token)) return `game/${ownGame(token)}`;
  const invitation = await ask(token);
  return new Promise((goOn) => {
    if (invitation.isOwn) {
      const toList = button(t("invitations"), () => goOn("invite"), "primary");
      showMessagePage(t("own-invitation"), t("own-invitation.advice"), toList);
    } else if (invitation.terms) showForm(token, invitation, goOn);
    else showProblem(invitation, goOn);
  });
}

/**
 * @param {string} token
 * @param {{inviter: string, terms: string, name: string | null}} invitation
 * @param {(address: string) => void} goOn
 */
function showForm(token, { inviter, terms, name }, goOn) {
  const box = h("input", { maxlength: LONGEST_NAME, autocomplete: "nickname", enterkeyhint: "go" });
  const who = name ? h("p", {}, t("join-as", { name })) : h("label", { class: "stack" }, t("your-name"), box);
  const onSubmit = async () => {
    if (ownGame(token)) return goOn(`game/${ownGame(token)}`); // Another tab has taken the seat.
    const seat = await ask(token, box.value);
    if (seat.refusal) throw new Refusal("invitation", seat.refusal);
    if (!seat.game) return showProblem(seat, goOn);
    if (seat.key) holdAccount({ key: seat.key, user: seat.user, name: seat.name, language: language() });
    remember("joined", [{ token, user: seat.user, game: seat.game }, ...acceptedLinks()].slice(0, LINKS_REMEMBERED));
    goOn(`game/${seat.game}`);
  };
  const form = requestForm({ action: t("join-play"), onSubmit }, h("h2", {}, terms), who);
  const privacy = !name && h("p", { class: "note" }, t("guest-data"));
  showMessagePage(t("invited-by", { name: inviter }), t("what-chessling-is"), form, privacy);
}

/**
 * @param {{refusal?: string}} answer With no refusal, the invitation is gone.
 * @param {(address: string) => void} goOn
 */
function showProblem({ refusal }, goOn) {
  const way = heldAccount() && button(t("my-games"), () => goOn("home"));
  if (refusal) showMessagePage(t("cannot-show"), rich(refusal), way);
  else showMessagePage(t("invitation-gone"), t("invitation-gone.advice"), way);
}

/**
 * With no name the bot only describes the invitation. With one it gives the seat.
 * @param {string} token
 * @param {string} [name]
 */
async function ask(token, name) {
  const body = { token: token.slice(0, 100), name, language: language(), key: heldAccount()?.key };
  const answer = await postUntilAnswered("ask/invitation", body);
  if (answer.status === FORBIDDEN) return { refusal: await answer.text() };
  return answer.ok ? answer.json() : {};
}

const language = () => document.documentElement.lang;

const acceptedLinks = () => recall("joined", /** @type {{token: string, user: string, game: number}[]} */ ([]));

/** @param {string} token It has led to this game, if this browser's user has accepted the invitation. */
function ownGame(token) {
  return acceptedLinks().find((each) => each.token === token && each.user === heldAccount()?.user)?.game;
}
