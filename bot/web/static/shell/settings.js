// The choices that belong to this browser.

import { set } from "./dom.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = { sound: true, confirmTurns: false, premoves: true, evaluation: true, appearance: "auto" };

export const settings = { ...DEFAULTS, ...recall("settings", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applyAppearance();
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", applyAppearance);

export function applyAppearance() {
  const isDark = settings.appearance === "auto" ? prefersDark.matches : settings.appearance === "dark";
  set(document.documentElement, "data-appearance", isDark ? "dark" : "light");
}
