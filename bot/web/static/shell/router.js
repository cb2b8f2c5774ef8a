// The address `#game/12` shows the module `pages/game.js`, whose `open` is given the path ["12"].

import { signedIn } from "../parts/account.js";
import { withChangesMerged } from "./changes.js";
import { Refusal, untilBotIsUp } from "./connection.js";
import { byId, fill, h } from "./dom.js";
import { showMessagePage, toast } from "./notices.js";
import { hasLink } from "./sign-in.js";
import { rich, t } from "./words.js";

/** @import { Connection } from "./connection.js" */

/**
 * @typedef {object} Page What a page's `open` function has to work with.
 * @property {HTMLElement} root The element to fill.
 * @property {string[]} path The parts of the address after the page's name.
 * @property {Connection} connection
 * @property {AbortSignal} signal It is aborted when the player leaves the page.
 * @property {(topic: string, onState: (state: any) => void) => void} watch
 *   Watches a topic until the player leaves. If the bot refuses, its reason replaces the page.
 */

const PAGES = (document.body.dataset.pages ?? "").split(" ");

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

export class Router {
  #connection;
  #leaving = new AbortController();
  #isRunning = false;
  #hasLoadedAPage = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    addEventListener("hashchange", () => this.#isRunning && !hasLink() && this.#show());
    // A page need not catch a refusal unless it has something better to do than to show it.
    addEventListener("unhandledrejection", (event) => {
      if (!(event.reason instanceof Refusal)) return;
      event.preventDefault();
      toast(rich(event.reason.message));
    });
  }

  /** Shows the page that the address names, unless that is being done already. */
  start() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#show();
  }

  stop() {
    this.#isRunning = false;
    this.#leaving.abort();
  }

  async #show() {
    this.#leaving.abort();
    const leaving = new AbortController();
    this.#leaving = leaving;
    const { signal } = leaving;
    const [name, ...path] = (location.hash.slice(1) || "home").split("/");
    if (name === "home" && signedIn.isGuest) return redirect("guest");
    if (!PAGES.includes(name)) return showMessagePage(t("no-such-page"), "", wayHome());
    const module = await import(`../pages/${name}.js`).catch(() => null);
    if (signal.aborted) return;
    if (!module) return this.#loadAgain(signal);
    this.#hasLoadedAPage = true;

    /** @param {Refusal} refusal */
    const onRefusal = (refusal) => {
      if (signal.aborted) return;
      leaving.abort();
      showMessagePage(t("cannot-show"), rich(refusal.message), wayHome());
    };
    /** @type {Page["watch"]} */
    const watch = (topic, onState) => {
      signal.addEventListener(
        "abort",
        this.#connection.watch(topic, { onState: withChangesMerged(onState), onRefusal }),
      );
    };
    const root = byId("page");
    fill(root);
    document.title = "Chessling";
    try {
      await module.open({ root, path, connection: this.#connection, signal, watch });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      onRefusal(error);
    }
  }

  /**
   * A browser remembers that a module failed to load, so only a reload can try again.
   * @param {AbortSignal} signal
   */
  async #loadAgain(signal) {
    const reload = h("button", { class: "button primary", onclick: () => location.reload() }, t("reload"));
    showMessagePage(t("not-loaded"), t("not-loaded.advice"), reload);
    // If a reload has just failed in the same way, another would only start an endless loop.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (arrival.type === "reload" && !this.#hasLoadedAPage) return;
    await untilBotIsUp(signal);
    if (!signal.aborted) location.reload();
  }
}
