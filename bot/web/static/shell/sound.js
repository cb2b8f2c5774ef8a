// Sounds, made from tones, so that there is nothing to download.

import { set } from "./dom.js";
import { settings } from "./settings.js";
import { recall, remember } from "./storage.js";

/** Each tone is its start in seconds, its pitch in hertz, its length in seconds and its volume. */
const SOUNDS = {
  move: [
    [0, 210, 0.07, 0.5],
    [0, 620, 0.03, 0.25],
    [0, 1500, 0.012, 0.12],
  ],
  capture: [
    [0, 330, 0.05, 0.45],
    [0, 1900, 0.015, 0.2],
    [0.045, 170, 0.1, 0.55],
    [0.045, 760, 0.03, 0.25],
  ],
  notice: [
    [0, 660, 0.22, 0.16],
    [0.11, 880, 0.32, 0.16],
  ],
  hurry: [
    [0, 990, 0.1, 0.18],
    [0.15, 990, 0.1, 0.18],
    [0.3, 990, 0.1, 0.18],
  ],
  success: [
    [0, 523, 0.3, 0.16],
    [0.11, 659, 0.3, 0.16],
    [0.22, 784, 0.55, 0.16],
  ],
  failure: [
    [0, 392, 0.3, 0.18],
    [0.16, 311, 0.5, 0.18],
  ],
};

const thisTab = Math.random();
/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a tap or a key press. A drag does not count on a phone. */
function unlock() {
  remember("last-used", { tab: thisTab, page: location.hash });
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().then(() => showBlocked(false));
  else showBlocked(false);
}

for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, unlock, { capture: true });

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!settings.sound) return;
  if (audio?.state !== "running") return showBlocked(true);
  const lastUsed = recall("last-used", { tab: thisTab, page: "" });
  if (lastUsed.page === location.hash && lastUsed.tab !== thisTab) return;
  for (const [delay, pitch, length, volume] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, start);
    loudness.gain.linearRampToValueAtTime(volume, start + 0.002);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** @param {boolean} isBlocked */
function showBlocked(isBlocked) {
  set(document.body, "data-sound-blocked", isBlocked);
}

/** @param {boolean} isCapture */
export function playTurnSound(isCapture) {
  playSound(isCapture ? "capture" : "move");
}
