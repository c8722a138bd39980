// The house-rules form.

import { announce } from "../core/announce.js";
import { button, field, select, toggle } from "../core/controls.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/frame.js";
import { home } from "../core/home-data.js";
import { t } from "../core/texts.js";
import { toast } from "../core/toast.js";
import { savedRulesView } from "./saved-view.js";
import { labelText, rangeText, valueText } from "./words.js";

/** @import {Plan, RuleName} from "./plan.js" */

/** @param {Plan} plan */
export function houseRulesView(plan) {
  // The number of seats is chosen with the players.
  const { seats: _, ...others } = /** @type {Record<string, RuleName[]>} */ (home.groups);
  const groups = Object.entries(others).map(([group, names]) => {
    const shown = names.filter((name) => name in plan.fields);
    return shown.length > 0 && groupView(plan, group, shown);
  });
  const reset = button(t("house.reset"), () => plan.adopt({}), { icon: "undo" });
  return [h("div.rule-groups", {}, groups), h("div.row", {}, reset), savedRulesView(plan)];
}

/**
 * Rules that differ from the game's own, to be seen while their fields are folded away.
 * @param {Plan} plan
 * @param {RuleName[]} names
 */
export function changesView(plan, names) {
  const changes = names.map((name) => {
    const value = h("b", {}, valueText(name, plan.wanted[name]));
    return h("span.change", { key: name }, labelText(name, plan.wanted), " · ", value, " ");
  });
  return changes.length > 0 && h("span.changes", {}, changes);
}

/**
 * @param {Plan} plan
 * @param {string} group
 * @param {RuleName[]} names
 */
function groupView(plan, group, names) {
  /** @param {{target: HTMLDetailsElement}} event */
  function ontoggle({ target }) {
    if (target.open) plan.unfolded.add(group);
    else plan.unfolded.delete(group);
    redraw();
  }
  const changed = names.filter((name) => plan.changed.includes(name));
  const title = h("span", {}, t(`help.${group}`), changesView(plan, changed));
  const rules = names.map((name) => ruleView(plan, name));
  const props = { key: group, open: plan.unfolded.has(group), ontoggle };
  return h("details.folded.rule-group", props, h("summary", {}, title), h("div", {}, rules));
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 */
function ruleView(plan, name) {
  const flags = { changed: plan.changed.includes(name), culprit: plan.culprits.includes(name) };
  const carried = plan.carried?.by === name && carriedView(plan, plan.carried.names);
  return h("div.rule", { key: name, class: flags }, ruleControl(plan, name), carried);
}

/**
 * @param {Plan} plan
 * @param {RuleName[]} names
 */
function carriedView(plan, names) {
  const mount = (/** @type {HTMLElement} */ note) => announce(note.textContent ?? "");
  const props = { key: names.join(), mount };
  return h("p.aside.carried", props, t("house.carried"), " ", changesView(plan, names));
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 */
function ruleControl(plan, name) {
  const value = plan.wanted[name];
  const offered = plan.fields[name];
  const label = labelText(name, plan.wanted);
  const change = (/** @type {unknown} */ chosen) => plan.setRule(name, chosen);

  if (typeof plan.usual[name] === "boolean") return toggle(label, value === true, change);
  if (!offered)
    return field(label, numberInput(plan, name, /** @type {Span} */ (home.allowed[name])));
  const options = offered.map((one) => ({ value: String(one), label: valueText(name, one) }));
  const choose = (/** @type {string} */ text) => change(offered.find((one) => `${one}` === text));
  return field(label, select(options, String(value), choose, faultProps(plan, name)));
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 */
function faultProps(plan, name) {
  const isWrong = plan.culprits.includes(name);
  return { "aria-invalid": isWrong, "aria-describedby": isWrong ? "rules-problem" : null };
}

/**
 * @param {Plan} plan
 * @param {RuleName} name
 * @param {Span} span
 */
function numberInput(plan, name, span) {
  const { min, max, optional } = span;
  const shown = String(plan.wanted[name] ?? "");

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
    ...faultProps(plan, name),
  });
}
