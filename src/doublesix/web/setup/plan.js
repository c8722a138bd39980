// The game that is being set up: remembered as it changes, and checked by the server.

import { problemOf, request } from "../core/api.js";
import { redraw } from "../core/frame.js";
import { home } from "../core/home-data.js";
import { patched } from "../core/patches.js";
import { changeSettings, settings } from "../core/settings.js";
import { noteLessonOffered, startTable } from "./start.js";

/** @import {Patch} from "../core/patches.js" */
/** @typedef {Exclude<keyof Rules, "players">} RuleName */

/**
 * What was last chosen for one game. A seat keeps its name and level while it is not in use.
 * @typedef {object} Setup
 * @property {Seat["kind"][]} kinds
 * @property {Record<number, string>} names By seat. Version 1 kept a list.
 * @property {Level} level For the computers that have none in `levels`.
 * @property {Record<number, Level>} levels By seat.
 * @property {boolean} open_hands
 * @property {boolean} call_count
 * @property {Patch} overrides
 */

/** Stands for a number that is left empty, since null in a patch removes its key. */
const EMPTY = "empty";

export class Plan {
  #checking = Promise.resolve();

  /** @param {string} preset */
  constructor(preset) {
    this.preset = preset;
    /** The rules as last accepted. */
    this.rules = home.presets[preset];
    this.help = home.help[preset];
    /** The game's own rules, for this number of players. */
    this.usual = this.rules;
    this.forChildren = this.rules.faces === "pictures";
    this.asksWhoStarts = true;
    /** @type {Setup} */
    this.setup = { ...this.#usualSetup(), ...settings.setups[preset] };
    /** @type {Level[]} */
    this.levels = [];
    /** @type {Problem | null} */
    this.problem = null;
  }

  /** @returns {Partial<Rules>} */
  get overrides() {
    const entries = Object.entries(this.setup.overrides);
    return Object.fromEntries(entries.map(([name, one]) => [name, one === EMPTY ? null : one]));
  }

  /** The rules as the form shows them, whether or not they can be played. */
  get wanted() {
    return { ...this.usual, ...this.overrides };
  }

  /** The house rules that differ from the game's own. */
  get changed() {
    const { wanted, usual } = this;
    const names = /** @type {RuleName[]} */ (Object.keys(usual));
    return names.filter((name) => wanted[name] !== usual[name]);
  }

  get asksYoungest() {
    return this.forChildren && this.asksWhoStarts;
  }

  /** @returns {RulesChoice} */
  get choice() {
    const overrides = { ...this.overrides, players: this.setup.kinds.length };
    return { preset: this.preset, overrides };
  }

  /** The players, in the shape that names and avatars are made from. */
  get seats() {
    return this.setup.kinds.map((kind, seat) => ({
      kind,
      name: kind === "person" ? (this.setup.names[seat] ?? "") : "",
      level: kind === "computer" ? this.#levelOf(seat) : null,
      mine: kind === "person",
    }));
  }

  /** The level of every computer, if they have the same. */
  get commonLevel() {
    const [first, ...others] = this.seats.flatMap(({ level }) => level ?? []);
    return others.every((level) => level === first) ? first : null;
  }

  get hasUsualTiles() {
    return this.wanted.highest === 6 && !("hand" in this.overrides);
  }

  /** The numbers of players on offer. */
  get sizes() {
    const { min, max } = /** @type {Span} */ (home.allowed.players);
    // The usual set and hand go round four players, or five children. House rules allow more.
    const usualMost = this.forChildren ? 5 : 4;
    const most = this.hasUsualTiles ? usualMost : max;
    const sizes = Array.from({ length: most - min + 1 }, (_, index) => min + index);
    return this.wanted.teams ? sizes.filter((size) => size > 2 && size % 2 === 0) : sizes;
  }

  /** @param {Seat["kind"]} kind */
  count(kind) {
    return this.setup.kinds.filter((other) => other === kind).length;
  }

  /** @param {Patch} changes A patch for the `Setup`. */
  change(changes) {
    this.#remember(changes);
    return this.check();
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  rename(seat, name) {
    // A patch would put an empty object in a list's place, so its names go along.
    const { names } = this.setup;
    return this.change({ names: { ...(Array.isArray(names) ? names : {}), [seat]: name } });
  }

  /** @param {Level} level For every computer. */
  setLevels(level) {
    return this.change({ level, levels: removalOf(this.setup.levels) });
  }

  /**
   * @param {RuleName} name
   * @param {unknown} value
   */
  setRule(name, value) {
    this.#remember({ overrides: { [name]: value === this.usual[name] ? null : (value ?? EMPTY) } });
    return name === "teams" && value ? this.#fitSize() : this.check();
  }

  /** @param {Partial<Rules>} rules House rules, with or without a number of players. */
  adopt({ players, ...rules }) {
    const chosen = Object.entries(rules).map(([name, value]) => [name, value ?? EMPTY]);
    const removal = removalOf({ ...this.usual, ...this.overrides });
    this.#remember({ overrides: { ...removal, ...Object.fromEntries(chosen) } });
    return players ? this.resize(players) : this.#fitSize();
  }

  /** @param {number} players */
  resize(players) {
    return this.change({ kinds: resized(this.setup.kinds, players) });
  }

  check() {
    this.#checking = this.#check();
    return this.#checking;
  }

  async #check() {
    const { setup, preset, choice } = this;
    // The usual hand depends on the number of players, and only the server knows how.
    const { hand, ...others } = choice.overrides;
    const asked = checked(choice);
    const unchanged = hand === undefined ? asked : checked({ preset, overrides: others });
    const [answer, usual] = await Promise.all([asked, unchanged]);
    if (setup !== this.setup) return;
    this.rules = answer.rules ?? this.rules;
    this.help = answer.help ?? this.help;
    this.asksWhoStarts = answer.asks_who_starts ?? this.asksWhoStarts;
    this.usual = { ...this.usual, hand: usual.rules?.hand ?? this.usual.hand };
    this.levels = answer.levels ?? this.levels;
    this.problem = answer.problem;
    redraw();
  }

  /** @param {number | null} youngest Who begins, where the rules ask for that. */
  async start(youngest) {
    // The rules may have changed a moment ago, to some that do not ask.
    await this.#checking;
    const first = this.asksYoungest ? youngest : null;
    const seats = this.seats.map(({ kind, name, level }) => {
      return level ? { kind, level } : { kind, name };
    });
    const options = {
      open_hands: this.setup.open_hands && this.count("person") > 1,
      call_count: this.setup.call_count && this.rules.count_ends,
    };
    noteLessonOffered(this.preset);
    return startTable({ ...this.choice, seats, first, options }, { replace: true });
  }

  /** @param {Patch} changes */
  #remember(changes) {
    this.setup = /** @type {Setup} */ (patched(this.setup, changes));
    changeSettings({ setups: { [this.preset]: changes } });
  }

  /** Seat as many of the players as the rules have room for. */
  #fitSize() {
    const { sizes } = this;
    return this.resize(sizes.findLast((size) => size <= this.setup.kinds.length) ?? sizes[0]);
  }

  /**
   * The level asked for, or the strongest below it that these rules allow.
   * @param {number} seat
   */
  #levelOf(seat) {
    const level = this.setup.levels[seat] ?? this.setup.level;
    return this.levels.includes(level) ? level : (this.levels.at(-1) ?? level);
  }

  /** @returns {Setup} */
  #usualSetup() {
    return {
      kinds: resized(["person"], this.rules.players),
      names: {},
      level: this.forChildren ? "easy" : "medium",
      levels: {},
      open_hands: this.forChildren,
      call_count: false,
      overrides: {},
    };
  }
}

/**
 * @param {RulesChoice} choice
 * @returns {Promise<Partial<CheckedRules> & {problem: Problem | null}>}
 */
function checked(choice) {
  return request("POST", "/api/rules", choice).then(
    (answer) => ({ ...answer, problem: null }),
    (error) => ({ problem: problemOf(error) }),
  );
}

/**
 * The patch that removes each of an object's keys.
 * @param {object} object
 */
function removalOf(object) {
  return Object.fromEntries(Object.keys(object).map((key) => [key, null]));
}

/**
 * @param {Seat["kind"][]} kinds
 * @param {number} length
 * @returns {Seat["kind"][]}
 */
function resized(kinds, length) {
  return Array.from({ length }, (_, seat) => kinds[seat] ?? "computer");
}
