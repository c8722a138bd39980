// The settings dialog.

import { button, field, segments, select, toggle } from "../core/controls.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { home } from "../core/home-data.js";
import { here, rename } from "../core/router.js";
import { changeSettings, settings } from "../core/settings.js";
import { canSpeak } from "../core/speech.js";
import { language, t, useLanguage } from "../core/texts.js";
import { attempt } from "../core/toast.js";
import { openKeys } from "./key-list.js";

/** @import {Settings} from "../core/settings.js" */
/** @typedef {{[K in keyof Settings]: Settings[K] extends boolean ? K : never}[keyof Settings]} Flag */

const PACES = { slow: 1800, normal: 900, fast: 350 };

export function openSettings() {
  openDialog({ name: "settings", title: () => t("settings.title"), body: settingsView });
}

/** Each language is named in itself, so that anyone can find theirs. */
export function languageSelect() {
  const options = home.languages.map(({ code, name }) => ({ value: code, label: name }));
  return select(options, language(), switchLanguage, { "aria-label": t("settings.language") });
}

/** @param {string} code */
function switchLanguage(code) {
  return attempt(async () => {
    await useLanguage(code);
    changeSettings({ language: code });
    // A language in the address would win again at the next reload.
    const { path, query } = here();
    query.delete("lang");
    rename(query.size > 0 ? `${path}?${query}` : path);
  });
}

function settingsView() {
  return [
    field(t("settings.language"), languageSelect()),
    h("h3", {}, t("settings.look")),
    choice("theme", ["auto", "light", "dark"]),
    choice("pips", ["auto", "plain", "colour", "numerals"]),
    swatches("cloth", ["green", "blue", "wine", "slate"]),
    swatches("back", ["walnut", "ivory", "ebony", "red"]),
    flag("contrast"),
    h("h3", {}, t("settings.play")),
    paceChoice(),
    flag("mark_fits"),
    flag("confirm"),
    flag("tracker"),
    flag("passed_tags"),
    flag("sound"),
    flag("speech"),
    !canSpeak() && h("p.aside", {}, t("settings.no_voice")),
    flag("keys"),
    button(t("keys.title"), openKeys, { icon: "keyboard" }),
  ];
}

/** @param {Flag} name */
function flag(name) {
  return toggle(t(`settings.${name}`), settings[name], (on) => changeSettings({ [name]: on }));
}

/**
 * @param {"theme" | "pips" | "cloth" | "back"} name
 * @param {string[]} values
 */
function choice(name, values) {
  const options = values.map((value) => ({ value, label: t(`settings.${name}.${value}`) }));
  const change = (/** @type {string} */ value) => changeSettings({ [name]: value });
  return segments(t(`settings.${name}`), options, settings[name], change);
}

/**
 * A choice whose options each show their colour.
 * @param {"cloth" | "back"} name
 * @param {string[]} values
 */
function swatches(name, values) {
  return h(`div.swatches.of-${name}`, {}, choice(name, values));
}

function paceChoice() {
  const options = Object.entries(PACES).map(([name, pace]) => {
    return { value: String(pace), label: t(`settings.pace.${name}`) };
  });
  const change = (/** @type {string} */ pace) => changeSettings({ pace: Number(pace) });
  return segments(t("settings.pace"), options, String(settings.pace), change);
}
