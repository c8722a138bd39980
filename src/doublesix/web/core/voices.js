// Which of a device's voices a child should hear.

import { languageOf } from "./texts.js";

/** Apple lists its joke and robotic voices like any other. Safari and Firefox name their kind. */
const ODD_KINDS = /eloquence|com\.apple\.speech\.synthesis\.voice/;
/** Chrome gives only the name, as in "Grandma (French (France))". */
const ODD_NAMES = new Set(
  `Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, Flo, Fred, Good News,
  Grandma, Grandpa, Hysterical, Jacques, Jester, Junior, Kathy, Organ, Pipe Organ, Princess, Ralph,
  Reed, Rocko, Sandy, Shelley, Superstar, Trinoids, Whisper, Wobble, Zarvox`.split(/,\s+/),
);
/** The jokes all speak English, and a Mac in another language translates their names. */
const PLAIN_ENGLISH_NAMES = new Set(["Alex", "Daniel", "Karen", "Moira", "Samantha", "Tessa"]);

/**
 * The best voice for a language. One that is not local would send the text to somebody's server.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 */
export function bestVoice(voices, language) {
  let best = voices.filter((voice) => voice.localService && languageOf(voice.lang) === language);
  for (const isBetter of [isNatural, isChosenByOwner, isKnownToBePlain, hasOwnersAccent]) {
    if (best.some(isBetter)) best = best.filter(isBetter);
  }
  return best.at(0);
}

/** @param {SpeechSynthesisVoice} voice */
export function tagOf(voice) {
  return voice.lang.replace("_", "-");
}

/** @param {SpeechSynthesisVoice} voice */
function isNatural(voice) {
  return !ODD_KINDS.test(voice.voiceURI) && !ODD_NAMES.has(firstName(voice));
}

/**
 * Safari says this of every voice.
 * @param {SpeechSynthesisVoice} voice
 */
function isChosenByOwner(voice) {
  return voice.default;
}

/** @param {SpeechSynthesisVoice} voice */
function isKnownToBePlain(voice) {
  return PLAIN_ENGLISH_NAMES.has(firstName(voice));
}

/** @param {SpeechSynthesisVoice} voice */
function hasOwnersAccent(voice) {
  return navigator.languages.includes(tagOf(voice));
}

/** @param {SpeechSynthesisVoice} voice */
function firstName(voice) {
  return voice.name.split(" (")[0];
}
