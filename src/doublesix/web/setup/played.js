// What this person has played lately: each game with its time, and the saved rules it was by.

import { home } from "../core/home-data.js";
import { changeSettings, settings } from "../core/settings.js";
import { isSameChoice, savedRules } from "./saved-rules.js";

/**
 * @param {string} preset
 * @param {RulesChoice} [choice]
 */
export function notePlayed(preset, choice) {
  const saved = choice && savedRules().find((set) => isSameChoice(set, choice));
  changeSettings({ played: { [preset]: { at: Date.now(), rules: saved?.name ?? null } } });
}

/** The last first. */
export function playedLately() {
  const known = Object.keys(home.presets).filter((preset) => settings.played[preset]);
  const played = known.map((preset) => ({ ...settings.played[preset], preset }));
  return played.sort((one, other) => other.at - one.at);
}
