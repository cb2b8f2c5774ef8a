// The address `#game/12` shows the module `pages/game.js`, whose `open` is given the path ["12"].

import { Refusal } from "./connection.js";
import { byId, fill } from "./dom.js";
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

export class Router {
  #connection;
  #leaving = new AbortController();
  #onHashChange = () => hasLink() || this.#show();

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  start() {
    addEventListener("hashchange", this.#onHashChange);
    // A page need not catch a refusal unless it has something better to do than to show it.
    addEventListener("unhandledrejection", (event) => {
      if (!(event.reason instanceof Refusal)) return;
      event.preventDefault();
      toast(rich(event.reason.message));
    });
    this.#show();
  }

  stop() {
    removeEventListener("hashchange", this.#onHashChange);
    this.#leaving.abort();
  }

  async #show() {
    this.#leaving.abort();
    const leaving = new AbortController();
    this.#leaving = leaving;
    const { signal } = leaving;
    const [name, ...path] = (location.hash.slice(1) || "home").split("/");
    const module = /^[a-z-]+$/.test(name) && (await import(`../pages/${name}.js`).catch(() => null));
    if (signal.aborted) return;
    if (!module) return showMessagePage(t("no-such-page"), t("ask-for-link"));

    /** @param {Refusal} refusal */
    const onRefusal = (refusal) => {
      if (signal.aborted) return;
      leaving.abort();
      showMessagePage(t("cannot-show"), rich(refusal.message));
    };
    /** @type {Page["watch"]} */
    const watch = (topic, onState) => {
      signal.addEventListener("abort", this.#connection.watch(topic, { onState, onRefusal }));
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
}
