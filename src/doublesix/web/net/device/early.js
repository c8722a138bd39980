// The two routes that the first screen needs, which cannot wait for Python.

import { patched } from "../../core/patches.js";
import { builtUrl } from "./built.js";
import * as store from "./store.js";

/** @type {{home: Omit<Home, "settings" | "games">, settingsBytes: number} | undefined} */
let offer;

/**
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<Response> | null} Null for any other route.
 */
export function answerEarly(path, { method, body }) {
  const { pathname, searchParams } = new URL(path, location.href);
  const route = `${method} ${pathname}`;
  if (route === "GET /api/home") return home(Number(searchParams.get("games") ?? Infinity));
  if (route !== "PATCH /api/settings") return null;
  return changeSettings(JSON.parse(String(body)), searchParams.has("merge"));
}

/** @param {number} count How many games to continue. */
async function home(count) {
  // Without a database there still is a page, which says what is wrong when it must save.
  const [offered, settings, games] = await Promise.all([
    loadOffer(),
    store.settings().catch(() => ({})),
    store.toContinue().catch(() => []),
  ]);
  return Response.json({ ...offered.home, settings, games: games.slice(0, count) });
}

/**
 * @param {Record<string, unknown>} changes
 * @param {boolean} merge Whether they are a patch, or whole values.
 */
async function changeSettings(changes, merge) {
  const { settingsBytes } = await loadOffer();
  const fits = (/** @type {object} */ all) => new Blob([JSON.stringify(all)]).size <= settingsBytes;
  try {
    const saved = await store.changeSettings((before) => {
      const after = merge ? patched(before, changes) : { ...before, ...changes };
      return fits(after) ? after : null;
    });
    return saved ? Response.json(saved) : refusal("too-large", { kilobytes: settingsBytes / 1024 });
  } catch (error) {
    return refusal(store.causeOf(error), {});
  }
}

async function loadOffer() {
  offer ??= await (await fetch(builtUrl("offer.json"))).json();
  return /** @type {NonNullable<typeof offer>} */ (offer);
}

/**
 * @param {string} code
 * @param {Problem["details"]} details
 */
function refusal(code, details) {
  return Response.json({ error: { code, details, message: code } }, { status: 400 });
}
