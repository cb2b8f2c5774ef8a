// An analysis as this browser keeps it: its tree, the place where it was left, and deleted turns.
// Each user has their own. Nothing is dropped unless the user deletes it.

import { toast } from "../shell/notices.js";
import { signedIn } from "../shell/sign-in.js";
import { recall, remember } from "../shell/storage.js";
import { t } from "../shell/words.js";
import { Tree, write } from "./tree.js";

/** @import { Color, Turn } from "../board/position.js" */
/** @import { Node, Place, WrittenNode } from "./tree.js" */
/** @typedef {{start: string, nodes: WrittenNode[]}} Saved */
/**
 * @typedef {object} Listed
 * @property {string} name It is a game's number, or `line/` and a number. It follows `#study/` in the address.
 * @property {number} savedAt
 * @property {string[]} firstTurns In SAN.
 */

const TURNS_LISTED = 3;

let hasWarned = false;

export class KeptAnalysis {
  /** @type {Color} The side that sits at the bottom. */
  bottom = "w";
  #key;
  /** @type {Node[]} The nodes that were in the storage when this tab last read or wrote it. */
  #stored = [];
  /** @type {{nodes: WrittenNode[], place: Place}[]} */
  #deleted;

  /**
   * @param {string} name
   * @param {string} start A saved tree that has another start is not used.
   */
  constructor(name, start) {
    this.#key = keyOf(name);
    this.name = name;
    this.tree = new Tree(start);
    this.#deleted = recall(`${this.#key}/deleted`, [], "sessionStorage");
    this.sync();
  }

  /** Takes over what other tabs have added or deleted. Each change begins with this, so none is overwritten. */
  sync() {
    const saved = savedAnalysis(this.name);
    const stored = new Set(this.tree.merge(saved?.start === this.tree.start ? saved.nodes : []));
    for (const node of this.#stored) if (!stored.has(node) && !node.isPlayed) this.tree.remove(node);
    this.#stored = [...stored];
  }

  /**
   * Adds a line of turns, and returns their nodes.
   * @param {Node} from
   * @param {Turn[]} turns
   */
  add(from, turns) {
    this.sync();
    // The line is grown from the start, because another tab may just have deleted `from`.
    const nodes = this.tree.root.grow([...from.turns, ...turns]).slice(from.depth);
    this.save();
    return nodes;
  }

  /** Deletes the turn that is shown, with all that follows it. */
  deleteTurn() {
    this.sync();
    const { current, place } = this.tree;
    if (!current.parent || current.isPlayed) return;
    this.#setDeleted([...this.#deleted, { nodes: write([...current.parent.path, ...current.subtree]), place }]);
    this.tree.remove(current);
    this.save();
  }

  get canUndo() {
    return this.#deleted.length > 0;
  }

  /** Brings back what was deleted last in this tab. */
  undo() {
    const last = this.#deleted.at(-1);
    if (!last) return;
    this.#setDeleted(this.#deleted.slice(0, -1));
    this.sync();
    this.tree.merge(last.nodes);
    this.tree.returnTo(last.place);
    this.save();
  }

  save() {
    this.#stored = this.tree.root.subtree;
    saveAnalysis(this.name, { start: this.tree.start, nodes: write(this.#stored) });
  }

  /** Each tab has a place of its own. A new tab begins at the place that was shown last in any. */
  savePlace() {
    const place = { ...this.tree.place, bottom: this.bottom };
    remember(`${this.#key}/place`, place, "sessionStorage");
    if (this.#stored.length > 1) remember(`${this.#key}/place`, place);
  }

  returnToPlace() {
    const key = `${this.#key}/place`;
    const place = recall(key, recall(key, { ...this.tree.place, bottom: this.bottom }), "sessionStorage");
    this.tree.returnTo(place);
    this.bottom = place.bottom;
  }

  /** @param {{nodes: WrittenNode[], place: Place}[]} deleted */
  #setDeleted(deleted) {
    this.#deleted = deleted;
    remember(`${this.#key}/deleted`, deleted, "sessionStorage");
  }
}

/** @returns {Listed[]} The analysis that was changed last comes first. */
export function listAnalyses(user = signedIn.user) {
  return recall(keyOf("list", user), []);
}

/** @type {(name: string) => Saved | null} */
export const savedAnalysis = (name) => recall(keyOf(name), null);

/**
 * @param {string} name
 * @param {Saved | null} saved With null, the analysis is deleted.
 */
export function saveAnalysis(name, saved, user = signedIn.user) {
  const others = listAnalyses(user).filter((listed) => listed.name !== name);
  const firstTurns = [];
  let last = 0;
  for (const [index, [parent, , san]] of (saved?.nodes ?? []).entries()) {
    if (parent !== last || firstTurns.length === TURNS_LISTED) continue;
    firstTurns.push(san);
    last = index + 1;
  }
  if (!saved) remember(`${keyOf(name, user)}/place`, null);
  const list = saved ? [{ name, savedAt: Date.now(), firstTurns }, ...others] : others;
  const isKept = [remember(keyOf(name, user), saved), remember(keyOf("list", user), list)].every(Boolean);
  if (!isKept && !hasWarned) toast(t("not-kept"));
  hasWarned = !isKept;
}

/** @param {string} name */
const keyOf = (name, user = signedIn.user) => `analyses/${user}/${name}`;

// An earlier release kept all analyses in one list, each named by its user and its game.
for (const { name, start, nodes } of recall("trees", /** @type {(Saved & {name: string})[]} */ ([])).reverse()) {
  const [user, game = "line/1"] = name.split("/");
  saveAnalysis(game, { start, nodes }, user);
  remember("trees", null);
}
