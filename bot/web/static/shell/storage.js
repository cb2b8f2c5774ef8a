// What the browser remembers. If it allows no storage, the page works until it is reloaded.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Map<string, string>} What the storage has refused, because it is full or forbidden. */
const unstored = new Map();

/**
 * Several bots may share a host under different paths, so the path is part of each name.
 * @param {string} name
 */
const fullName = (name) => `chessling${location.pathname}${name}`;

/**
 * @template Value
 * @param {string} name
 * @param {Value} otherwise
 * @param {Area} area
 * @returns {Value}
 */
export function recall(name, otherwise, area = "localStorage") {
  try {
    return JSON.parse(unstored.get(area + name) ?? window[area].getItem(fullName(name)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * Returns false if a reload would lose the value.
 * @param {string} name
 * @param {unknown} value
 * @param {Area} area
 */
export function remember(name, value, area = "localStorage") {
  try {
    window[area].setItem(fullName(name), JSON.stringify(value));
    unstored.delete(area + name);
  } catch {
    unstored.set(area + name, JSON.stringify(value));
  }
  return !unstored.has(area + name);
}
