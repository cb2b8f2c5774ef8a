// What the browser remembers. If it allows no storage, the page works until it is reloaded.

/** @typedef {"localStorage" | "sessionStorage"} Area */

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
    return JSON.parse(window[area].getItem(fullName(name)) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area} area
 */
export function remember(name, value, area = "localStorage") {
  try {
    window[area].setItem(fullName(name), JSON.stringify(value));
  } catch {
    // The storage is full or forbidden.
  }
}
