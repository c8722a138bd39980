// The help, which opens beside whatever is on screen.

import { field, iconButton, select } from "../core/controls.js";
import { find, h } from "../core/dom.js";
import { importLater } from "../core/edition.js";
import { redraw } from "../core/frame.js";
import { home } from "../core/home-data.js";
import { currentScreen } from "../core/router.js";
import { t } from "../core/texts.js";
import { toast } from "../core/toast.js";

/** @import {Screen} from "../core/router.js" */
/** @typedef {{preset: string, rules: Rules, help: Chapter[]}} Subject */

/**
 * The help belongs to the screen that opened it, and goes with that screen.
 * @type {{screen: Screen | null, subject?: () => Subject} | null}
 */
let opened = null;
/** The game to describe where the screen has none. */
let browsing = "classic";
/** @type {typeof import("./chapters.js") | null} The first screen does not wait for these. */
let pages = null;

/** @param {() => Subject} [subject] */
export function helpButton(subject) {
  const toggle = () => (isOpen() ? close() : open(subject));
  // Where there is a game, its help must open even if the server has gone by then.
  const mount = subject && (() => fetchPages().catch(() => null));
  const props = { id: "help", "aria-expanded": isOpen(), mount };
  return iconButton("help", t("help.title"), toggle, props);
}

export function helpView() {
  if (!isOpen() || !pages) return null;
  const { preset, rules, help } = opened?.subject?.() ?? browsed();
  const chapters = Object.entries(pages.chaptersFor(rules, help));
  const head = h(
    "div.card-head",
    {},
    h("h2", { id: "help-title", tabindex: -1 }, t("help.about", { game: t(`game.${preset}`) })),
    iconButton("close", t("common.close"), close),
  );
  const body = h(
    "div.card-body",
    {},
    !opened?.subject && gameChoice(),
    contents(chapters.map(([name]) => name)),
    chapters.map(([name, content]) => {
      const title = h("h3", { id: `help-${name}`, tabindex: -1 }, t(`help.${name}`));
      return h("section", { key: name }, title, content);
    }),
  );
  const props = { "aria-labelledby": "help-title", onkeydown };
  return h("aside.card.help", props, head, body, pages.definitionsFor(help));
}

async function fetchPages() {
  pages = await import("./chapters.js");
  return pages;
}

function isOpen() {
  return opened !== null && opened.screen === currentScreen();
}

/** @param {() => Subject} [subject] */
async function open(subject) {
  const screen = currentScreen();
  if (!pages && !(await importLater(fetchPages))) return toast(t("error.offline"));
  opened = { screen, subject };
  await redraw();
  find("#help-title")?.focus();
}

async function close() {
  opened = null;
  await redraw();
  find("#help")?.focus();
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  // Keys pressed while reading must not make moves.
  event.stopPropagation();
  if (event.key === "Escape" && !find(".definition:popover-open")) close();
}

function browsed() {
  return { preset: browsing, rules: home.presets[browsing], help: home.help[browsing] };
}

function gameChoice() {
  const options = Object.keys(home.presets).map((value) => ({ value, label: t(`game.${value}`) }));
  /** @param {string} preset */
  function browse(preset) {
    browsing = preset;
    redraw();
  }
  return field(t("common.game"), select(options, browsing, browse));
}

/** @param {string[]} names */
function contents(names) {
  const items = names.map((name) => {
    /** @param {MouseEvent} event */
    function onclick(event) {
      event.preventDefault();
      find(`#help-${name}`)?.scrollIntoView();
      find(`#help-${name}`)?.focus();
    }
    return h("li", {}, h("a", { href: `#help-${name}`, onclick }, t(`help.${name}`)));
  });
  return h("nav.contents", { "aria-label": t("help.contents") }, h("ol", {}, items));
}
