// This device's choices. The server keeps them, since browser storage is lost with the port.

import { problemOf, request } from "./api.js";
import { redraw } from "./frame.js";
import { complain } from "./toast.js";

/**
 * What was last chosen for one game.
 * @typedef {object} Setup
 * @property {Seat["kind"][]} kinds
 * @property {string[]} names
 * @property {Level} level
 * @property {boolean} open_hands
 * @property {Partial<Rules>} overrides
 */

export const settings = {
  /** Empty to follow the browser. */
  language: "",
  theme: "auto",
  contrast: matchMedia("(prefers-contrast: more)").matches,
  pips: "auto",
  cloth: "green",
  back: "walnut",
  sound: true,
  speech: true,
  /** Which of those two were on when the table was last muted. */
  muted: { sound: true, speech: false },
  pace: 900,
  confirm: false,
  mark_fits: true,
  tracker: false,
  /** Whether seats are tagged with the numbers that they have passed on. */
  passed_tags: true,
  keys: true,
  /** Whether picture tiles show their dots. */
  flipped: false,
  lesson_offered: false,
  /** The paper to print on. Empty to follow the browser's region. */
  paper: "",
  /** The name last used among friends. */
  name: "",
  /** @type {Record<string, Setup>} */
  setups: {},
  /** @type {(RulesChoice & {name: string})[]} */
  rule_sets: [],
};

/** @typedef {typeof settings} Settings */

let saving = Promise.resolve();

/** @param {Record<string, unknown>} saved */
export function adoptSettings(saved) {
  for (const [name, usual] of Object.entries(settings)) {
    const value = saved[name];
    const sameKind = typeof value === typeof usual && Array.isArray(value) === Array.isArray(usual);
    if (sameKind && value !== null) Reflect.set(settings, name, value);
  }
  applyLook();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  applyLook();
  redraw();
  // Only the changes, so that another tab's stay, and one save at a time, so that none overtakes.
  saving = saving
    .then(() => request("PATCH", "/api/settings", changes))
    .catch((error) => complain(problemOf(error)));
}

function applyLook() {
  const { dataset } = document.documentElement;
  dataset.theme = settings.contrast ? "contrast" : settings.theme;
  dataset.pips = settings.pips;
  dataset.cloth = settings.cloth;
  dataset.back = settings.back;
}
