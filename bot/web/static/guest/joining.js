// The page behind an invitation's link, `#join/TOKEN`. It comes before signing in, and needs no key.

import { button } from "../parts/buttons.js";
import { byId, fill, h } from "../shell/dom.js";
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
  const accepted = acceptedLinks().find((each) => each.token === token && each.user === heldAccount()?.user);
  if (accepted) return `game/${accepted.game}`;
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
  const play = h("button", { class: "button primary" }, t("join-play"));
  const problem = h("p", { class: "problem", role: "alert" });
  const who = name ? h("p", {}, t("join-as", { name })) : h("label", {}, t("your-name"), box);
  const form = h("form", { class: "joining" }, h("strong", {}, terms), who, play, problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    play.disabled = true;
    const seat = await ask(token, box.value);
    play.disabled = false;
    if (seat.refusal) return fill(problem, rich(seat.refusal));
    if (!seat.game) return showProblem(seat, goOn);
    if (seat.key) holdAccount({ key: seat.key, user: seat.user, name: seat.name, language: language() });
    remember("joined", [{ token, user: seat.user, game: seat.game }, ...acceptedLinks()].slice(0, LINKS_REMEMBERED));
    goOn(`game/${seat.game}`);
  });
  showMessagePage(t("invited-by", { name: inviter }), t("what-chessling-is"));
  byId("page").firstElementChild?.append(form, name ? "" : h("small", {}, t("guest-data")));
}

/**
 * @param {{refusal?: string}} answer With no refusal, the invitation is gone.
 * @param {(address: string) => void} goOn
 */
function showProblem({ refusal }, goOn) {
  const ways = heldAccount() ? [button(t("my-games"), () => goOn("home"))] : [];
  if (refusal) showMessagePage(t("cannot-show"), rich(refusal), ...ways);
  else showMessagePage(t("invitation-gone"), t("invitation-gone.advice"), ...ways);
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
