// The keys that trains add, or give another meaning.

import { settings } from "../core/settings.js";
import { t } from "../core/texts.js";
import { toast } from "../core/toast.js";
import { openTrainsText, recentMoves, trainText } from "../table/train-words.js";
import { eventText } from "../table/words.js";
import {
  askForPlan,
  couple,
  planText,
  rankOf,
  shift,
  toggleArranging,
  turn,
  uncouple,
} from "./planning.js";

/** @import {Table} from "../table/table.js" */

/** @type {Record<string, (table: Table) => unknown>} */
const LETTERS = {
  e: (table) => toast(trainsText(table)),
  o: ({ state, nearSeat }) => toast(openTrainsText(state, nearSeat)),
  l: (table) => toast(recentText(table)),
  m: (table) => toast(planText(table)),
  b: askForPlan,
};

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key has been dealt with.
 */
export function onKey(table, event) {
  const action = table.state.trains && actionFor(table, event);
  if (!action) return false;
  event.preventDefault();
  action();
  return true;
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function actionFor(table, { key, shiftKey, repeat, target }) {
  const tile = target instanceof Element ? target.getAttribute("data-tile") : null;
  const letter = key.toLowerCase();
  if (key === "Escape" && table.isArranging) return () => toggleArranging(table);
  if (tile && shiftKey && key.startsWith("Arrow")) return movingOf(table, tile)[key];
  if (!settings.keys || repeat) return null;
  if (tile && letter === "r") return () => turn(table, tile);
  if (letter === "b" && table.state.options.lesson) return null;
  return Object.hasOwn(LETTERS, letter) ? () => LETTERS[letter](table) : null;
}

/**
 * @param {Table} table
 * @param {TileName} tile
 * @returns {Record<string, () => void>}
 */
function movingOf(table, tile) {
  if (table.state.options.lesson) return {};
  if (rankOf(table, tile) < 0) return { ArrowUp: () => couple(table, tile) };
  return {
    ArrowDown: () => uncouple(table, tile),
    ArrowLeft: () => shift(table, tile, -1),
    ArrowRight: () => shift(table, tile, 1),
  };
}

/** @param {Table} table */
function trainsText({ state }) {
  return (state.trains ?? []).map((train) => trainText(state, train, null)).join(" ");
}

/** @param {Table} table */
function recentText({ state, isPlayer, nearSeat }) {
  const moves = recentMoves(state, isPlayer ? nearSeat : null);
  return moves.map((event) => eventText(state, event)).join(" ") || t("read.empty");
}
