// The one socket to the bot: questions and answers, watched topics, and reconnecting.

import { pause } from "./dom.js";
import { setBotTime } from "./moments.js";
import { toast } from "./notices.js";
import { t } from "./words.js";

/** @typedef {"online" | "offline" | "full" | "signed-out" | "replaced"} Status */
/** @typedef {{slides: number[][], leaps: number[][]}} Steps */
/**
 * @typedef {object} Welcome
 * @property {string} user
 * @property {string | null} name It is null if the bot does not have the name at hand.
 * @property {string} theme
 * @property {number} now
 * @property {Record<string, Steps>} steps
 * @property {Record<string, number>} points
 * @property {string} version The digest of the page's files.
 */
/**
 * @typedef {object} Watcher
 * @property {(state: any) => void} onState
 * @property {(refusal: Refusal) => void} onRefusal
 */
/**
 * @typedef {object} Question
 * @property {string} text
 * @property {boolean} repeatable
 * @property {number} timesSent
 * @property {(done: number, total: number, place: number) => void} onProgress
 * @property {(answer: any) => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

const PULSE = "pulse";
const PULSE_EVERY_MS = 5000;
const SILENCE_MS = 4000;
const CONNECTING_MS = 15_000;
const RETRY_WHEN_FULL_MS = 20_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const TRIES_WHILE_BUSY = 4;
const LONGEST_MESSAGE = 65_000;
const SIGNED_OUT = 4401;
/** @type {Record<number, Status | undefined>} */
const CLOSE_CODES = { [SIGNED_OUT]: "signed-out", 4409: "replaced", 4503: "full" };

/** True if the bot answers a plain request now. */
async function isBotUp() {
  const answer = await fetch("instance", { signal: AbortSignal.timeout(CONNECTING_MS) }).catch(() => null);
  return Boolean(answer?.ok);
}

/**
 * Waits until the bot can be reached, or until the signal is aborted.
 * @param {AbortSignal} signal
 */
export async function untilBotIsUp(signal) {
  while (!(signal.aborted || (await isBotUp()))) await pause(LONGEST_RETRY_MS);
}

/** The bot's "no". The message is a sentence for the player, and `reason` is its id. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {string} text
   */
  constructor(reason, text) {
    super(text);
    this.reason = reason;
  }
}

/**
 * Returns a handler for `catch` that deals with a refusal, and lets any other error pass.
 * @template Result
 * @param {(refusal: Refusal) => Result} handle
 */
export function ifRefused(handle) {
  return (/** @type {unknown} */ error) => (error instanceof Refusal ? handle(error) : Promise.reject(error));
}

class Connection {
  /** @type {(status: Status) => void} */
  onStatus = () => {};
  /** @type {Welcome} */
  welcome = { user: "", name: null, theme: "wood", now: 0, steps: {}, points: {}, version: "" };

  #key = "";
  /** @type {WebSocket | null} */
  #socket = null;
  #isOnline = false;
  #isOver = false;
  #failures = 0;
  #lastId = 0;
  /** @type {Map<number, Question>} */
  #questions = new Map();
  /** @type {Map<string, Watcher>} */
  #watchers = new Map();
  #pulseTimer = 0;
  #silenceTimer = 0;
  #retryTimer = 0;

  /** @param {string} key */
  open(key) {
    this.#key = key;
    // A page that slept has missed turns, and its timers have stood still.
    const wake = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    this.#connect();
  }

  /**
   * Sends a message to its handler in `bot/web`, and returns the answer or throws a `Refusal`.
   * If the connection breaks or the bot is busy, a `repeatable` question is asked again, and any other fails.
   * @param {string} type
   * @param {object} body
   * @param {{repeatable?: boolean, onProgress?: Question["onProgress"], signal?: AbortSignal}} options
   *   Once the signal is aborted, the question is forgotten and gets no answer.
   * @returns {Promise<any>}
   */
  ask(type, body = {}, { repeatable = false, onProgress = () => {}, signal } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const id = ++this.#lastId;
      const text = JSON.stringify({ id, type, body });
      if (new Blob([text]).size > LONGEST_MESSAGE) return reject(new Refusal("too-long", t("too-long")));
      const question = { text, repeatable, timesSent: 0, onProgress, resolve, reject };
      this.#questions.set(id, question);
      signal?.addEventListener("abort", () => this.#questions.delete(id));
      if (this.#isOnline) this.#send(question);
    });
  }

  /**
   * The watcher gets the topic's whole state now, after each change, and after each reconnection.
   * @param {string} topic For example `game/12`.
   * @param {Watcher} watcher
   * @returns {() => void} A function that ends the watching.
   */
  watch(topic, watcher) {
    this.#watchers.set(topic, watcher);
    if (this.#isOnline) this.#subscribe(topic, watcher);
    return () => {
      if (this.#watchers.get(topic) !== watcher) return;
      this.#watchers.delete(topic);
      if (this.#isOnline) this.ask("unwatch", { topic }).catch(() => {});
    };
  }

  /** Asks for the state of every watched topic again. */
  refresh() {
    if (!this.#socket) this.#reconnect();
    if (!this.#isOnline) return;
    for (const [topic, watcher] of this.#watchers) this.#subscribe(topic, watcher);
    this.pulse();
  }

  /**
   * Tells the bot that the player can see this page and all that it has been sent.
   * A hidden page sends no pulses, so its player soon counts as away and Discord pings them.
   * @param {{needsAnswer?: boolean}} options A page that has just had a message knows that the socket works.
   */
  pulse({ needsAnswer = true } = {}) {
    clearTimeout(this.#pulseTimer);
    if (!this.#isOnline || document.hidden) return;
    this.#socket?.send(needsAnswer ? PULSE : "seen");
    if (needsAnswer) this.#expectAnswer();
    this.#pulseTimer = setTimeout(() => this.pulse(), PULSE_EVERY_MS);
  }

  /** Ends the connection for good. */
  signOut() {
    this.#lose(SIGNED_OUT);
  }

  /** Firefox holds a socket back for up to a minute after several have failed, so a plain request tries first. */
  async #reconnect() {
    if (this.#isOver) return;
    const isUp = await isBotUp();
    if (this.#socket || this.#isOver) return;
    if (isUp) this.#connect();
    else this.#retryLater(this.#backoff());
  }

  #backoff() {
    return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
  }

  /** @param {number} milliseconds */
  #retryLater(milliseconds) {
    clearTimeout(this.#retryTimer);
    // The random part keeps all pages from coming back in the same moment after a restart.
    this.#retryTimer = setTimeout(() => this.#reconnect(), milliseconds * (0.5 + Math.random() / 2));
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ key: this.#key }));
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = (event) => this.#lose(event.code);
    this.#socket = socket;
    this.#expectAnswer(CONNECTING_MS);
  }

  #expectAnswer(milliseconds = SILENCE_MS) {
    this.#silenceTimer ||= setTimeout(() => this.#lose(0), milliseconds);
  }

  #stopExpecting() {
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = 0;
  }

  /** @param {number} code */
  #lose(code) {
    this.#stopExpecting();
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#isOnline = false;
    for (const [id, question] of this.#questions) {
      if (question.repeatable || !question.timesSent) continue;
      this.#questions.delete(id);
      question.reject(new Refusal("offline", t("connection-lost")));
    }
    const status = CLOSE_CODES[code] ?? "offline";
    this.#isOver = status === "signed-out" || status === "replaced";
    this.onStatus(status);
    this.#retryLater(status === "full" ? RETRY_WHEN_FULL_MS : this.#backoff());
  }

  /** @param {string} text */
  #receive(text) {
    this.#stopExpecting();
    if (text === PULSE) return;
    const message = JSON.parse(text);
    if (message.welcome) return this.#begin(message.welcome);
    if (message.lost) {
      // What the user may see has changed. Asking again brings the new state, or the reason why there is none.
      const watcher = this.#watchers.get(message.lost);
      return watcher && this.#subscribe(message.lost, watcher);
    }
    if (message.topic) return this.#watchers.get(message.topic)?.onState(message.state);
    const question = this.#questions.get(message.id);
    if (message.progress) return question?.onProgress(.../** @type {[number, number, number]} */ (message.progress));
    if (message.refusal === "refusal-overloaded" && question?.repeatable && question.timesSent < TRIES_WHILE_BUSY) {
      // If the socket is another by then, it has asked the question already.
      const socket = this.#socket;
      return setTimeout(() => socket === this.#socket && this.#send(question), LONGEST_RETRY_MS);
    }
    this.#questions.delete(message.id);
    if (message.refusal) question?.reject(new Refusal(message.refusal, message.text));
    else question?.resolve(message.answer);
  }

  /** @param {Welcome} welcome */
  #begin(welcome) {
    this.welcome = welcome;
    setBotTime(welcome.now);
    this.#isOnline = true;
    this.#failures = 0;
    const waiting = [...this.#questions.values()];
    this.refresh();
    for (const question of waiting) this.#send(question);
    this.onStatus("online");
  }

  /** @param {Question} question */
  #send(question) {
    question.timesSent++;
    this.#socket?.send(question.text);
    if (!document.hidden) this.#expectAnswer();
  }

  /**
   * @param {string} topic
   * @param {Watcher} watcher
   */
  #subscribe(topic, watcher) {
    this.ask("watch", { topic }).catch((refusal) => {
      if (this.#watchers.get(topic) !== watcher || refusal.reason === "offline") return;
      if (refusal.reason === "refusal-access-unknown") toast(refusal.message);
      else if (!/overloaded|too-fast|failure/.test(refusal.reason)) return watcher.onRefusal(refusal);
      setTimeout(() => this.#watchers.get(topic) === watcher && this.#subscribe(topic, watcher), LONGEST_RETRY_MS);
    });
  }
}

export const connection = new Connection();
