// Spoken prompts for children who cannot read.

import { redraw } from "./frame.js";
import { settings } from "./settings.js";
import { language } from "./texts.js";
import { bestVoice, tagOf } from "./voices.js";

const synthesis = globalThis.speechSynthesis;
/** WebKit cancels a moment late, and drops whatever has been asked for in between. */
const CANCEL_MS = 150;

let isAwake = false;
let cancelledAt = -Infinity;
/** @type {number | undefined} */
let waiting;

// Voices load late, and in some browsers only once they have been asked for.
synthesis?.getVoices();
synthesis?.addEventListener?.("voiceschanged", redraw);

/** Whether this device can speak the language in use by itself. */
export function canSpeak() {
  return localVoice() !== undefined;
}

/**
 * Say `text` in place of whatever is being said, which a newer prompt has made stale.
 * @param {string} text
 */
export function speak(text) {
  const voice = localVoice();
  if (!settings.speech || !voice || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = tagOf(voice);
  utterance.rate = 0.92;
  hush();
  const delay = cancelledAt + CANCEL_MS - performance.now();
  if (delay > 0) waiting = setTimeout(() => synthesis.speak(utterance), delay);
  else synthesis.speak(utterance);
}

/** iOS stays silent unless the first words are asked for during a tap. */
export function wakeSpeech() {
  if (isAwake || !settings.speech || !canSpeak()) return;
  isAwake = true;
  // Not through `speak`, which may wait until the tap is over.
  const silence = new SpeechSynthesisUtterance(" ");
  silence.voice = localVoice() ?? null;
  synthesis.speak(silence);
}

export function hush() {
  clearTimeout(waiting);
  if (!synthesis?.speaking && !synthesis?.pending) return;
  synthesis.cancel();
  cancelledAt = performance.now();
}

function localVoice() {
  return bestVoice(synthesis?.getVoices() ?? [], language());
}
