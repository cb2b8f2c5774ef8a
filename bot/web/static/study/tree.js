// The turns of a game and all that has been tried from them.

import { after, parseFen } from "../board/position.js";

/** @import { Position, Turn } from "../board/position.js" */
/** @typedef {[number, ...Turn]} WrittenNode The place of its parent in a list of nodes, and its turn. */
/** @typedef {{line: string[], depth: number}} Place The listed line in UCI, and how many of its turns are shown. */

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

  /** The turns from the start to this node. */
  get turns() {
    return this.path.slice(1).map(({ turn }) => turn);
  }

  /** This node and all that follow it. Each comes after its parent. */
  get subtree() {
    /** @type {Node[]} */
    const nodes = [this];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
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
}

export class Tree {
  /** @type {Node[]} The game's own nodes, from the start on. */
  game = [];

  /** @param {string} start */
  constructor(start) {
    this.start = start;
    this.root = new Node(parseFen(start));
    /** The node that the board shows. */
    this.current = this.root;
    /** The end of the line that the list shows. That line always passes through the current node. */
    this.end = this.root;
  }

  /**
   * The listed line stays, if the node is on it.
   * @param {Node} node
   */
  goTo(node) {
    this.current = node;
    this.end = (this.end.path.includes(node) ? this.end : node).end;
  }

  /** @param {Turn[]} turns */
  setGame(turns) {
    for (const node of this.game) node.isPlayed = false;
    this.game = [this.root, ...this.root.grow(turns)];
    for (const node of this.game) {
      node.isPlayed = true;
      node.promote();
    }
    this.end = this.end.end;
  }

  /**
   * Adds those of the written nodes that are new. Returns the nodes of all, after the root.
   * @param {WrittenNode[]} written
   */
  merge(written) {
    const nodes = [this.root];
    for (const [parent, ...turn] of written) nodes.push(nodes[parent].child(turn));
    return nodes;
  }

  /**
   * Removes a node with all that follows it.
   * @param {Node} node
   */
  remove(node) {
    const { parent } = node;
    if (!parent) return;
    parent.children = parent.children.filter((other) => other !== node);
    if (this.current.path.includes(node)) this.current = parent;
    if (this.end.path.includes(node)) this.end = parent.end;
  }

  /** @returns {Place} */
  get place() {
    return { line: this.end.turns.map(([action]) => action), depth: this.current.depth };
  }

  /**
   * Follows the place's line as far as the tree still has it.
   * @param {Place} place
   */
  returnTo({ line, depth }) {
    let reached = this.root;
    for (const action of line) {
      const next = reached.children.find(({ turn }) => turn[0] === action);
      if (!next) break;
      reached = next;
    }
    this.current = reached.path[Math.min(depth, reached.depth)];
    this.end = reached.end;
  }

  /**
   * Writes every node that is not on the line to `last`. The line's own nodes have the first places.
   * @param {Node} last
   */
  branchesOff(last) {
    return write([...new Set([...last.path, ...this.root.subtree])]).slice(last.depth);
  }
}

/**
 * Writes all nodes but the first, which is the root. Each must come after its parent.
 * @param {Node[]} nodes
 * @returns {WrittenNode[]}
 */
export function write(nodes) {
  /** @type {Map<Node | null, number>} */
  const places = new Map(nodes.map((node, place) => [node, place]));
  return nodes.slice(1).map(({ parent, turn }) => [places.get(parent) ?? 0, ...turn]);
}
