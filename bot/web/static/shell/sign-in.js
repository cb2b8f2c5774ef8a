// A link looks like `#game/12~TOKEN`. Its token is exchanged once for a key, which the browser keeps.

import { pause } from "./dom.js";
import { recall, remember } from "./storage.js";

/** @typedef {{key: string, language: string}} Account */

const PAGES_REMEMBERED = 50;
const RETRY_MS = 1500;

export const hasLink = () => location.hash.includes("~");

/**
 * A tab keeps its own key, so two people can play in two tabs of one browser.
 * A new tab takes the key that last opened the same page, or else the newest key.
 * @returns {Promise<Account | null>}
 */
export async function signIn() {
  const [page, token] = location.hash.slice(1).split("~");
  const known = recall("accounts", /** @type {[string, Account][]} */ ([]));
  const fresh = token ? await spend(token) : null;
  if (fresh) {
    const others = known.filter(([other]) => other !== page);
    remember("accounts", [[page, fresh], ...others].slice(0, PAGES_REMEMBERED));
  }
  const ofTab = recall("account", /** @type {Account | null} */ (null), "sessionStorage");
  const account = fresh ?? ofTab ?? (known.find(([other]) => other === page) ?? known[0])?.[1] ?? null;
  remember("account", account, "sessionStorage");
  history.replaceState(history.state, "", `#${page}`);
  return account;
}

/**
 * Returns null if the link is spent or has lapsed. Keeps trying while the bot cannot be reached.
 * @param {string} token
 * @returns {Promise<Account | null>}
 */
async function spend(token) {
  for (;;) {
    const request = { method: "POST", body: JSON.stringify({ token }) };
    const response = await fetch("sign-in", request).catch(() => null);
    if (response && response.status < 500) return response.ok ? response.json() : null;
    await pause(RETRY_MS);
  }
}
