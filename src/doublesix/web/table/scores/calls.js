// What is called out across the table: a bonus, a knock, a score that was lost, a wipe.

import { h } from "../../core/dom.js";
import { redraw } from "../../core/frame.js";
import { avatar } from "../../core/names.js";
import { playSound } from "../../core/sound.js";
import { t } from "../../core/texts.js";
import { bonusCall, called, isSixLove, lostText, passKey } from "./words.js";

/**
 * Its `kind` is also the name of its sound.
 * @typedef {object} Call
 * @property {"bonus" | "knock" | "lost" | "wipe" | "six-love"} kind
 * @property {string} word
 * @property {number} [seat]
 * @property {string} [note]
 */

const SHOWN_MS = 3200;
const KNOCK_SHOWN_MS = 1500;

/**
 * The moment whose calls are still in the air, though the game may have moved on.
 * @type {Snapshot | null}
 */
let echoing = null;
let timer = 0;

/**
 * Call out what the last move of `state` has brought.
 * @param {Snapshot} state
 * @param {number} delayMs Until the tile has landed.
 */
export function callOut(state, delayMs) {
  const calls = callsAt(state);
  if (calls.length === 0) return;
  for (const kind of new Set(calls.map((call) => call.kind))) playSound(kind, delayMs);
  echoing = state;
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      echoing = null;
      redraw();
    },
    calls.every(({ kind }) => kind === "knock") ? KNOCK_SHOWN_MS : SHOWN_MS,
  );
}

/** @param {Snapshot} state */
export function echoView({ id, deal, events }) {
  const isCurrent = echoing?.id === id && echoing.deal === deal;
  return echoing && isCurrent && echoing.events.length <= events.length && callsView(echoing);
}

/**
 * For the eye alone: the same is announced with the move.
 * @param {Snapshot} state
 */
export function callsView(state) {
  const views = callsAt(state).map((call) => callView(state, call));
  const props = { key: state.events.length, "aria-hidden": true };
  return views.length > 0 && h("div.calls", props, views);
}

/**
 * The calls that a round ends with, to head its sum.
 * @param {Snapshot} state
 */
export function lastCallsView(state) {
  const views = callsAt(state).map((call) => callView(state, call));
  return views.length > 0 && h("div.last-calls", {}, views);
}

/**
 * @param {Snapshot} state
 * @param {Call} call
 */
function callView({ seats }, { kind, word, seat, note }) {
  return h(
    `p.call.call-${kind}`,
    {},
    seat !== undefined && avatar(seats, seat),
    h("strong", {}, word),
    " ",
    note && h("span", {}, note),
  );
}

/**
 * @param {Snapshot} state
 * @returns {Call[]}
 */
function callsAt(state) {
  const event = state.events.at(-1);
  if (!event || event.seat === null) return [];
  const { seat, lost, lost_to, bonuses = [] } = event;
  const prizes = state.result?.bonuses.filter(({ name }) => name === "round_bonus") ?? [];
  const lostWord = lost_to === "exact" ? "call.over" : "call.too_low";
  /** @type {(Call | null)[]} */
  const calls = [
    passKey(state, event) === "event.knock" ? { kind: "knock", word: t("call.knock"), seat } : null,
    lost ? { kind: "lost", word: called(lostWord), seat, note: lostText(state, event) } : null,
    ...[...bonuses, ...prizes].map(forBonus),
    endCall(state),
  ];
  return calls.filter((call) => call !== null);
}

/**
 * @param {Bonus} bonus
 * @returns {Call}
 */
function forBonus(bonus) {
  return { kind: "bonus", word: bonusCall(bonus), seat: bonus.seat, note: `+${bonus.points}` };
}

/**
 * @param {Snapshot} state
 * @returns {Call | null}
 */
function endCall(state) {
  if (state.result?.wiped) return { kind: "wipe", word: called("term.wipe"), note: t("sum.wiped") };
  return isSixLove(state) ? { kind: "six-love", word: called("term.six_love") } : null;
}
