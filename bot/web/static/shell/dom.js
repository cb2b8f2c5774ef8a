// Building elements. Text is always added as text, so a name can never become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/**
 * An attribute named like `onclick` adds a listener. One that is false or null is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** @type {WeakMap<Element, string>} */
const dataShown = new WeakMap();

/**
 * Like `fill`, but only if the data has changed. So the children keep the keyboard's focus and a tap in progress.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function fillOnChange(element, data, draw) {
  const text = JSON.stringify(data);
  if (dataShown.get(element) !== text) fill(element, ...draw());
  dataShown.set(element, text);
}

/**
 * Sets or removes an attribute, and leaves the element untouched if nothing changes.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
export function set(element, name, value) {
  if (value === false || value === null || value === undefined) return element.removeAttribute(name);
  const text = value === true ? "" : String(value);
  if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} id One of the ids in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Gives a page its shortcuts. A key press that belongs to a control, a dialog or the browser is left alone.
 * @param {Record<string, (() => unknown) | undefined>} actions Each is named by its key.
 * @param {AbortSignal} signal
 */
export function onKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { key, target, defaultPrevented, ctrlKey, metaKey, altKey } = event;
    const isInForm = target instanceof Element && target.closest("input, textarea, select, dialog");
    const pressesControl = key === "Enter" && target !== document.body;
    if (!actions[key] || isInForm || pressesControl || defaultPrevented || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    actions[key]();
  };
  addEventListener("keydown", onKey, { signal });
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else set(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}
