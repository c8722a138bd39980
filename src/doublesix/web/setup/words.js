// House rules and their faults, in the words of the form.

import { home } from "../core/home-data.js";
import { numberText, problemText, t } from "../core/texts.js";

/**
 * Where the lowest total wins, nobody wins by reaching the target.
 * @param {string} name
 * @param {Rules} rules
 */
export function labelText(name, { scoring }) {
  return t(name === "target" && scoring === "own" ? "rule.target.low" : `rule.${name}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function valueText(name, value) {
  if (typeof value === "boolean") return t(value ? "house.yes" : "house.no");
  if (Array.isArray(home.allowed[name])) return t(`rule.${name}.${value}`);
  return value === null ? t("house.none") : String(value);
}

/**
 * @param {string} name
 * @param {Span} span
 */
export function rangeText(name, { min, max, optional }) {
  const details = { label: t(`rule.${name}`), min: numberText(min), max: numberText(max) };
  return t(optional ? "house.range_optional" : "house.range", details);
}

/**
 * The server names a house rule as a rules file does. The form knows it by its label.
 * @param {Problem} problem
 */
export function rulesProblemText(problem) {
  const name = String(problem.details.name);
  if (problem.code === "gain-with-own")
    return t("error.gain-with-own", { name: t(`rule.${name}`) });
  const allowed = problem.code === "wrong-value" && name !== "players" && home.allowed[name];
  if (!allowed) return problemText(problem);
  if (!Array.isArray(allowed)) return rangeText(name, allowed);
  return t("error.wrong-value", { name: t(`rule.${name}`) });
}
