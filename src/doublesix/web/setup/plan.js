// The game that is being set up: remembered as it changes, and checked by the server.

import { problemOf, request } from "../core/api.js";
import { redraw } from "../core/frame.js";
import { home } from "../core/home-data.js";
import { changeSettings, settings } from "../core/settings.js";
import { startTable } from "./start.js";

/** @import {Setup} from "../core/settings.js" */

export class Plan {
  /** @param {string} preset */
  constructor(preset) {
    this.preset = preset;
    /** The rules as last accepted. */
    this.rules = home.presets[preset];
    this.help = home.help[preset];
    /** @type {Setup} */
    this.setup = { ...usualSetup(this.rules), ...settings.setups[preset] };
    /** @type {Level[]} */
    this.levels = [];
    /** @type {Problem | null} */
    this.problem = null;
  }

  get forChildren() {
    return this.rules.faces === "pictures";
  }

  /** The level asked for, or the strongest below it that these rules allow. */
  get level() {
    const { level } = this.setup;
    return this.levels.includes(level) ? level : (this.levels.at(-1) ?? level);
  }

  /** @returns {RulesChoice} */
  get choice() {
    const overrides = { ...this.setup.overrides, players: this.setup.kinds.length };
    return { preset: this.preset, overrides };
  }

  /** The players, in the shape that names and avatars are made from. */
  get seats() {
    return this.setup.kinds.map((kind, seat) => ({
      kind,
      name: kind === "person" ? (this.setup.names[seat] ?? "") : "",
      level: kind === "computer" ? this.level : null,
      mine: kind === "person",
    }));
  }

  /** @param {Seat["kind"]} kind */
  count(kind) {
    return this.setup.kinds.filter((other) => other === kind).length;
  }

  /** @param {Partial<Setup>} changes */
  change(changes) {
    this.setup = { ...this.setup, ...changes };
    changeSettings({ setups: { ...settings.setups, [this.preset]: this.setup } });
    return this.check();
  }

  /** @param {Partial<Rules>} rules House rules, with or without a number of players. */
  adopt({ players = this.setup.kinds.length, ...overrides }) {
    return this.change({ overrides, kinds: resized(this.setup.kinds, players) });
  }

  /** @param {number} players */
  resize(players) {
    return this.change({ kinds: resized(this.setup.kinds, players) });
  }

  async check() {
    const asked = this.setup;
    /** @type {Partial<CheckedRules> & {problem: Problem | null}} */
    const answer = await request("POST", "/api/rules", this.choice).then(
      (checked) => ({ ...checked, problem: null }),
      (error) => ({ problem: problemOf(error) }),
    );
    if (asked !== this.setup) return;
    this.rules = answer.rules ?? this.rules;
    this.help = answer.help ?? this.help;
    this.levels = answer.levels ?? this.levels;
    this.problem = answer.problem;
    redraw();
  }

  /** @param {number | null} first The youngest, where that decides who begins. */
  start(first) {
    const seats = this.seats.map(({ kind, name, level }) => {
      return level ? { kind, level } : { kind, name };
    });
    const options = { open_hands: this.setup.open_hands && this.count("person") > 1 };
    if (this.preset === "classic") changeSettings({ lesson_offered: true });
    return startTable({ ...this.choice, seats, first, options });
  }
}

/**
 * @param {Rules} rules
 * @returns {Setup}
 */
function usualSetup(rules) {
  const forChildren = rules.faces === "pictures";
  return {
    kinds: resized(["person"], rules.players),
    names: [],
    level: forChildren ? "easy" : "medium",
    open_hands: forChildren,
    overrides: {},
  };
}

/**
 * @param {Seat["kind"][]} kinds
 * @param {number} length
 * @returns {Seat["kind"][]}
 */
function resized(kinds, length) {
  return Array.from({ length }, (_, seat) => kinds[seat] ?? "computer");
}
