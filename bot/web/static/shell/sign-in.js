// A link looks like `#game/12~USER.SECRET`. Its token is exchanged once for a key, which the browser keeps.

import { pause } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {{key: string, language: string, user?: string, name?: string | null}} Account */
/** @typedef {{problem: "no-key" | "link-spent" | "wrong-address", detail?: string}} Failure */

const RETRY_MS = 1500;
const FORBIDDEN = 403;
const GONE = 410;

/** Who uses this page. `main.js` fills it in before it shows any page. */
export const signedIn = { key: "", user: "", name: "", isGuest: false };

/** On the next network a plain http address is another machine, so a key for one ends with its tab. */
const area = () => (isSecureContext ? "localStorage" : "sessionStorage");

/** The secret of the invitation that the address names, if it names one. */
export const invitationToken = () => /^#join\/(.*)/.exec(location.hash)?.[1];

export const hasLink = () => location.hash.includes("~") || invitationToken() !== undefined;

/** The one user whose key this browser holds. */
export function heldAccount() {
  return recall("account", /** @type {Account | null} */ (null), area());
}

/** @param {Account | null} account */
export function holdAccount(account) {
  remember("account", account, area());
}

/**
 * Signs in with the link in the address, or else with the key that the browser holds.
 * A link that fails stays in the address, so that a reload does not open somebody else's account.
 * @returns {Promise<Account | Failure>}
 */
export async function signIn() {
  keepNewestOfSeveralKeys();
  const [page, token] = location.hash.slice(1).split("~");
  if (token === undefined) return heldAccount() ?? { problem: "no-key" };
  const answer = await postUntilAnswered("sign-in", { token: token.slice(0, 100), key: heldAccount()?.key });
  if (answer.status === FORBIDDEN) return { problem: "wrong-address", detail: await answer.text() };
  const account = answer.ok ? await answer.json() : heldAccount();
  if (!account || account.user !== token.split(".")[0]) return { problem: "link-spent" };
  holdAccount(account);
  history.replaceState(history.state, "", `#${page}`);
  return account;
}

/**
 * Forgets the key here, and tells the bot to refuse it from now on.
 * @param {{key: string}} account
 */
export function signOut({ key }) {
  holdAccount(null);
  // If the bot cannot be reached, nobody holds the key any more, and it lapses unused.
  fetch("sign-out", { method: "POST", body: JSON.stringify({ key }), keepalive: true }).catch(() => {});
}

/**
 * Posts a secret until the bot itself answers. Any other status comes from a proxy, or means "later".
 * @param {string} path
 * @param {object} body
 */
export async function postUntilAnswered(path, body) {
  for (;;) {
    const answer = await fetch(path, { method: "POST", body: JSON.stringify(body) }).catch(() => null);
    if (answer && (answer.ok || answer.status === GONE || answer.status === FORBIDDEN)) return answer;
    await pause(RETRY_MS);
  }
}

/** Browsers used to keep a list of keys, perhaps of several people. The list must not stay behind. */
function keepNewestOfSeveralKeys() {
  const [newest] = recall("accounts", /** @type {[string, Account][]} */ ([]));
  if (!newest) return;
  holdAccount(newest[1]);
  remember("accounts", null);
}
