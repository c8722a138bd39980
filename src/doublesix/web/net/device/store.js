// The games and settings of this device, in IndexedDB. docs/app.md describes the stored form.
// Each function is one transaction, and settles only once that is committed.

import { done, transact } from "./database.js";

export { causeOf } from "./database.js";

/**
 * @typedef {object} Listing
 * @property {string} status
 * @property {string} summary
 * @property {0 | 1} unfinished A number, since a boolean cannot be indexed.
 * @property {Summary | null} card How the first screen lists the game, if it does.
 */
/** @typedef {Listing & {id: string, version: number, updated: number}} Row */
/**
 * @typedef {object} Write
 * @property {string} table
 * @property {number} version
 * @property {string} text
 * @property {number | null} dropAfter The entry takes the place of all after this version.
 * @property {Listing} [listing]
 * @property {number | null} [updated] When a restored game was last played.
 */
/** @typedef {Record<string, unknown>} Settings */
/** @import {Stores} from "./database.js" */

/**
 * @param {Write[]} writes New tables. One that has its id already stays as it is.
 * @returns {Promise<number>} How many were added.
 */
export function insert(writes) {
  return transact("readwrite", async (stores) => {
    let added = 0;
    for (const write of writes) {
      if (await done(stores.tables.count(write.table))) continue;
      carryOut(write, {}, stores);
      added++;
    }
    return added;
  });
}

/**
 * @param {Write} write
 * @returns {Promise<boolean>} False, with nothing written, unless it follows the last entry.
 */
export function append(write) {
  return transact("readwrite", async (stores) => {
    const row = await done(stores.tables.get(write.table));
    const follows = row?.version === write.version - 1;
    if (follows) carryOut(write, row, stores);
    return follows;
  });
}

/**
 * @param {string} table
 * @param {number} known
 * @returns {Promise<[number, string][] | null>} Those after `known`, or null for no such table.
 */
export function entries(table, known) {
  return transact("readonly", async (stores) => {
    if (!(await done(stores.tables.count(table)))) return null;
    const found = await done(stores.entries.getAll(after(table, known)));
    return found.map(({ version, text }) => [version, text]);
  });
}

/**
 * @param {string} table
 * @returns {Promise<boolean>} Whether there was such a table.
 */
export function remove(table) {
  return transact("readwrite", async (stores) => {
    const count = await done(stores.tables.count(table));
    stores.tables.delete(table);
    stores.entries.delete(after(table, -Infinity));
    return count > 0;
  });
}

export async function listed() {
  /** @type {Row[]} */
  const rows = await transact("readonly", ({ tables }) => done(tables.getAll()));
  return rows.map(({ id, status, updated, summary }) => [id, status, updated, summary]);
}

export async function hasGames() {
  return (await transact("readonly", ({ tables }) => done(tables.count()))) > 0;
}

/** The ids of the games that can go on. */
export function unfinished() {
  return transact("readonly", ({ tables }) => done(tables.index("unfinished").getAllKeys(1)));
}

/** The last played first. */
export async function toContinue() {
  /** @type {Row[]} */
  const rows = await transact("readonly", ({ tables }) => {
    return done(tables.index("unfinished").getAll(1));
  });
  const games = rows.flatMap(({ card, updated }) => (card ? { ...card, updated } : []));
  return games.sort((one, other) => other.updated - one.updated);
}

export function settings() {
  return transact("readonly", settingsIn);
}

/** @param {(before: Settings) => Settings | null} change Null leaves them as they are. */
export function changeSettings(change) {
  return transact("readwrite", async (stores) => {
    const changed = change(await settingsIn(stores));
    if (changed) stores.documents.put(changed, "settings");
    return changed;
  });
}

/** @param {Settings} changes Whole values, for some of the keys. */
export function replaceSettings(changes) {
  return changeSettings((before) => ({ ...before, ...changes }));
}

/**
 * @param {Stores} stores
 * @returns {Promise<Settings>}
 */
async function settingsIn({ documents }) {
  return (await done(documents.get("settings"))) ?? {};
}

/**
 * @param {Write} write
 * @param {Partial<Row>} row
 * @param {Stores} stores
 */
function carryOut({ table, version, text, dropAfter, listing, updated }, row, stores) {
  if (dropAfter !== null) stores.entries.delete(after(table, dropAfter));
  stores.entries.put({ table, version, text });
  stores.tables.put({
    ...row,
    ...listing,
    id: table,
    version,
    updated: updated ?? Date.now() / 1000,
  });
}

/**
 * @param {string} table
 * @param {number} version
 */
function after(table, version) {
  return IDBKeyRange.bound([table, version], [table, Infinity], true);
}
