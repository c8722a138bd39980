// Opening a new table.

import { request } from "../core/api.js";
import { go } from "../core/router.js";
import { changeSettings, settings } from "../core/settings.js";
import { attempt } from "../core/toast.js";
import { rulesProblemText } from "./words.js";

/** @type {NewTable} */
const LESSON = {
  preset: "classic",
  overrides: {},
  seats: [{ kind: "person" }, { kind: "computer", level: "easy" }],
  options: { lesson: true },
};

let isStarting = false;

/**
 * @param {NewTable} table
 * @param {{replace?: boolean}} how Whether the table takes this screen's place in the history.
 */
export async function startTable(table, how) {
  // A double click must not open two tables.
  if (isStarting) return;
  isStarting = true;
  await attempt(async () => {
    const options = { pace_ms: settings.pace, ...table.options };
    const { id } = await request("POST", "/api/tables", { ...table, options });
    await go(`/table/${id}`, how);
  }, rulesProblemText);
  isStarting = false;
}

export function startLesson(how = { replace: false }) {
  changeSettings({ lesson_offered: true });
  return startTable(LESSON, how);
}
