// The house-rules form.

import { button, field, select, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { home } from "../core/home-data.js";
import { t } from "../core/texts.js";
import { toast } from "../core/toast.js";
import { savedRulesView } from "./saved-view.js";
import { rangeText, valueText } from "./words.js";

/** @import {Plan, RuleName} from "./plan.js" */

/** @param {Plan} plan */
export function houseRulesView(plan) {
  // The number of seats is chosen with the players.
  const { seats: _, ...others } = /** @type {Record<string, RuleName[]>} */ (home.groups);
  const groups = Object.entries(others).map(([group, names]) => [
    h("h3", {}, t(`help.${group}`)),
    names.map((name) => ruleView(plan, name)),
  ]);
  const reset = button(t("house.reset"), () => plan.adopt({}), { icon: "undo" });
  return [groups, h("div.row", {}, reset), savedRulesView(plan)];
}

/**
 * The rules that differ from the game's own, to be seen while the form is folded away.
 * @param {Plan} plan
 */
export function changesView(plan) {
  const changes = plan.changed.map((name) => {
    const value = h("b", {}, valueText(name, plan.wanted[name]));
    return h("span.change", { key: name }, t(`rule.${name}`), " · ", value, " ");
  });
  return changes.length > 0 && h("span.changes", {}, changes);
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 */
function ruleView(plan, name) {
  const props = { key: name, class: { changed: plan.changed.includes(name) } };
  return h("div.rule", props, ruleControl(plan, name));
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 */
function ruleControl(plan, name) {
  const value = plan.wanted[name];
  const allowed = home.allowed[name];
  const label = t(`rule.${name}`);
  const change = (/** @type {unknown} */ chosen) => plan.setRule(name, chosen);

  if (typeof value === "boolean") return toggle(label, value, change);
  if (!Array.isArray(allowed)) return field(label, numberInput(plan, name, allowed));
  const options = allowed.map((one) => ({ value: String(one), label: valueText(name, one) }));
  const choose = (/** @type {string} */ text) => change(allowed.find((one) => `${one}` === text));
  return field(label, select(options, String(value), choose));
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 * @param {Span} span
 */
function numberInput(plan, name, span) {
  const { min, max, optional } = span;
  const shown = String(plan.wanted[name] ?? "");
  const isWrong = plan.problem?.details.name === name;

  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    if (target.value) plan.setRule(name, Number(target.value));
    // A browser calls a field empty when it holds no number, which must not pass for "none".
    else if (optional && !target.validity.badInput) plan.setRule(name, null);
    else refuse(target);
  }
  /** @param {HTMLInputElement} target */
  function refuse(target) {
    target.value = shown;
    toast(rangeText(name, span));
  }
  return h("input", {
    type: "number",
    value: shown,
    inputmode: "numeric",
    min,
    max,
    placeholder: optional && t("house.none"),
    onchange,
    "aria-invalid": isWrong,
    "aria-describedby": isWrong ? "rules-problem" : null,
  });
}
