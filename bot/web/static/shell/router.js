// The address `#game/12` shows the module `pages/game.js`, whose `open` is given the path ["12"].

import { withChangesMerged } from "./changes.js";
import { connection, ifRefused, untilBotIsUp } from "./connection.js";
import { byId, fill, h } from "./dom.js";
import { setTitle, showMessagePage } from "./notices.js";
import { hasLink, signedIn } from "./sign-in.js";
import { rich, t } from "./words.js";

/**
 * @typedef {object} Page What a page's `open` function has to work with.
 * @property {string[]} path The parts of the address after the page's name.
 * @property {AbortSignal} signal It is aborted when the player leaves the page.
 * @property {(type: string, body?: object) => Promise<any>} ask
 *   Asks a question that is safe to repeat. No answer comes after the player has left.
 * @property {(topic: string, onState: (state: any) => void) => void} watch
 *   Watches a topic until the player leaves. If the bot refuses, its reason replaces the page.
 */

const PAGES = (document.body.dataset.pages ?? "").split(" ");

let leaving = new AbortController();
let isRunning = false;
let hasLoadedAPage = false;

/** @param {string} address For example `game/12`. */
export function go(address) {
  location.hash = address;
}

/**
 * Like `go`, but the browser's back button skips the present address.
 * @param {string} address
 */
export function redirect(address) {
  location.replace(`#${address}`);
}

/** A button for a page that has no bar at the top. */
export function wayHome() {
  return h("button", { class: "button", onclick: () => go("home") }, t("home"));
}

/** Shows the page that the address names, now and whenever the address changes. */
export function startRouting() {
  if (isRunning) return;
  isRunning = true;
  addEventListener("hashchange", showPage);
  showPage();
}

export function stopRouting() {
  isRunning = false;
  removeEventListener("hashchange", showPage);
  leaving.abort();
}

async function showPage() {
  if (hasLink()) return;
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name, ...path] = (location.hash.slice(1) || "home").split("/");
  if (name === "home" && signedIn.isGuest) return redirect("guest");
  if (!PAGES.includes(name)) return showMessagePage(t("no-such-page"), "", wayHome());
  const module = await import(`../pages/${name}.js`).catch(() => null);
  if (signal.aborted) return;
  if (!module) return loadAgain(signal);
  hasLoadedAPage = true;

  /** @param {import("./connection.js").Refusal} refusal */
  const onRefusal = (refusal) => {
    leaving.abort();
    showMessagePage(t("cannot-show"), rich(refusal.message), wayHome());
  };
  /** @type {Page["ask"]} */
  const ask = (type, body) => connection.ask(type, body, { repeatable: true, signal });
  /** @type {Page["watch"]} */
  const watch = (topic, onState) => {
    signal.addEventListener("abort", connection.watch(topic, { onState: withChangesMerged(onState), onRefusal }));
  };
  fill(byId("page"));
  setTitle();
  await module.open({ path, signal, ask, watch })?.catch(ifRefused(onRefusal));
}

/**
 * A browser remembers that a module failed to load, so only a reload can try again.
 * @param {AbortSignal} signal
 */
async function loadAgain(signal) {
  const reload = h("button", { class: "button primary", onclick: () => location.reload() }, t("reload"));
  showMessagePage(t("not-loaded"), t("not-loaded.advice"), reload);
  // If a reload has just failed in the same way, another would only start an endless loop.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival.type === "reload" && !hasLoadedAPage) return;
  await untilBotIsUp(signal);
  if (!signal.aborted) location.reload();
}
