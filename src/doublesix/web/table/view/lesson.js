// The coach of the guided round. What it says follows from the position, so a reload keeps it.

import { h } from "../../core/dom.js";
import { link } from "../../core/router.js";
import { t } from "../../core/texts.js";
import { halvesOf } from "../../tiles/halves.js";
import { isMyTurn } from "../input/moves.js";

/** @param {Snapshot} state */
export function coachView(state) {
  if (!state.options.lesson) return null;
  return h("p.coach", { "data-fit": true }, lessonText(state) || t("lesson.watch"));
}

/** @param {Snapshot} state */
export function skipLink({ options, result }) {
  return options.lesson && !result && link("a.button.minor", "/new/classic", {}, t("lesson.skip"));
}

/** @param {Snapshot} state */
export function lessonText(state) {
  const step = state.options.lesson && stepOf(state);
  return step ? t(`lesson.${step}`) : "";
}

/** @param {Snapshot} state */
function stepOf(state) {
  const { events, seat, choices, can } = state;
  if (state.result) return "score";
  if (!isMyTurn(state) || seat === null) return null;
  const own = events.filter((event) => event.seat === seat && !event.forced);
  if (can.draw) return "draw";
  if (can.pass) return "pass";
  if (own.length === 0) return "match";
  if (own.at(-1)?.kind === "draw") return "drawn";
  if (state.seats[seat].tiles === 1) return "last";
  if (choices.some(({ tile }) => isDouble(tile))) return "double";
  return isDouble(own.at(-1)?.tile ?? null) ? "branches" : "heavy";
}

/** @param {TileName | null} tile */
function isDouble(tile) {
  return tile !== null && new Set(halvesOf(tile)).size === 1;
}
