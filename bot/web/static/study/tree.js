// The turns of a game and all that has been tried from them. This browser keeps them.

import { after, parseFen } from "../board/position.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Position, Turn } from "../board/position.js" */
/** @typedef {{name: string, start: string, nodes: [number, ...Turn][], current: number}} Saved */

const TREES_KEPT = 10;

export class Node {
  /** @type {Node[]} The first one continues the line. */
  children = [];
  /** True if the turn was played in the game. */
  isPlayed = false;

  /**
   * @param {Position} position
   * @param {Node | null} parent
   * @param {Turn} turn It leads from the parent to this position.
   */
  constructor(position, parent = null, turn = ["", ""]) {
    this.position = position;
    this.parent = parent;
    this.turn = turn;
    /** @type {number} */
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /**
   * Returns the child for this turn, which is added if it is new.
   * @param {Turn} turn
   */
  child(turn) {
    const known = this.children.find((child) => child.turn[0] === turn[0]);
    if (known) return known;
    const added = new Node(after(this.position, turn[0]), this, turn);
    this.children.push(added);
    return added;
  }

  /**
   * Adds a line of turns, and returns their nodes.
   * @param {Turn[]} turns
   */
  grow(turns) {
    /** @type {Node[]} */
    const nodes = [];
    for (const turn of turns) nodes.push((nodes.at(-1) ?? this).child(turn));
    return nodes;
  }

  /** The nodes from the start to this one. The start itself is the first. */
  get path() {
    /** @type {Node[]} */
    const nodes = [];
    for (let node = /** @type {Node | null} */ (this); node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The last node of the line that goes on from here. */
  get end() {
    /** @type {Node} */
    let node = this;
    while (node.children.length) node = node.children[0];
    return node;
  }

  /** Makes this the first child of its parent. */
  promote() {
    if (this.parent) this.parent.children = [this, ...this.parent.children.filter((other) => other !== this)];
  }

  remove() {
    if (this.parent) this.parent.children = this.parent.children.filter((other) => other !== this);
  }
}

export class Tree {
  /** @type {Node[]} The game's own nodes, from the start on. */
  game = [];
  #name;

  /**
   * @param {string} name The tree is saved under this name.
   * @param {string} start
   */
  constructor(name, start) {
    this.#name = name;
    this.start = start;
    this.root = new Node(parseFen(start));
    this.current = this.root;
  }

  /**
   * The saved tree of this name, or else a new one.
   * @param {string} name
   * @param {string} start
   * @param {boolean} isStartFixed If true, a tree that was saved with another start is dropped.
   */
  static open(name, start, isStartFixed) {
    const saved = savedTrees().find((each) => each.name === name && (!isStartFixed || each.start === start));
    const tree = new Tree(name, saved?.start ?? start);
    const nodes = [tree.root];
    for (const [parent, ...turn] of saved?.nodes ?? []) nodes.push(nodes[parent].child(turn));
    tree.current = nodes[saved?.current ?? 0];
    return tree;
  }

  /** @param {Turn[]} turns */
  setGame(turns) {
    for (const node of this.game) node.isPlayed = false;
    this.game = [this.root, ...this.root.grow(turns)];
    for (const node of this.game) {
      node.isPlayed = true;
      node.promote();
    }
  }

  save() {
    const nodes = [this.root];
    /** @type {Saved["nodes"]} */
    const written = [];
    for (const [index, node] of nodes.entries()) {
      for (const child of node.children) written.push([index, ...child.turn]);
      nodes.push(...node.children);
    }
    const saved = { name: this.#name, start: this.start, nodes: written, current: nodes.indexOf(this.current) };
    remember("trees", [saved, ...savedTrees().filter(({ name }) => name !== this.#name)].slice(0, TREES_KEPT));
  }
}

function savedTrees() {
  return recall("trees", /** @type {Saved[]} */ ([]));
}
