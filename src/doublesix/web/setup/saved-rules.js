// House rules that are kept under a name.
//
// Each name is a setting of its own, so that tabs cannot undo each other. Its rules are wrapped
// in a list, which a patch replaces whole and with its nulls. An empty list hides a set that
// `rule_sets` still holds.

import { home } from "../core/home-data.js";
import { saveSettings, settings } from "../core/settings.js";
import { language } from "../core/texts.js";

/** @typedef {RulesChoice & {name: string}} SavedRules */

/** @returns {SavedRules[]} In the order of the alphabet. */
export function savedRules() {
  const older = settings.rule_sets.filter(({ name }) => !Object.hasOwn(settings.saved_rules, name));
  const newer = Object.entries(settings.saved_rules).flatMap(([name, choices]) => {
    return (choices ?? []).map((choice) => ({ ...choice, name }));
  });
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [...older, ...newer].sort((one, other) => compare(one.name, other.name));
}

/** Those of the saved rules whose game is known here. */
export function playableRules() {
  return savedRules().filter(({ preset }) => Object.hasOwn(home.presets, preset));
}

/**
 * @param {string} name
 * @param {RulesChoice} choice
 */
export function saveRules(name, choice) {
  return saveSettings({ saved_rules: { [name]: [choice] } });
}

/** @param {string} name */
export function forgetRules(name) {
  const isOlder = settings.rule_sets.some((set) => set.name === name);
  return saveSettings({ saved_rules: { [name]: isOlder ? [] : null } });
}

/**
 * @param {RulesChoice} one
 * @param {RulesChoice} other
 */
export function isSameChoice(one, other) {
  const [first, second] = [one, other].map(({ preset, overrides }) => {
    return JSON.stringify([preset, Object.entries(overrides).sort()]);
  });
  return first === second;
}
