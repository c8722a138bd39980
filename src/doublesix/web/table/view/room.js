// The table, put together. Where each part lies on each screen is the style sheet's business.

import { boardView, zoomButtons } from "../../board/board.js";
import { countView } from "../../board/count.js";
import { nameplate, seatsView } from "../../board/seats.js";
import { h } from "../../core/dom.js";
import { isYou } from "../../core/names.js";
import { t } from "../../core/texts.js";
import { homeLink } from "../../screens/page.js";
import { draggedView } from "../input/drag.js";
import { barView, toolsView } from "./bar.js";
import { bubble, standInOffers } from "./friends.js";
import { handView } from "./hand.js";
import { coachView } from "./lesson.js";
import { pickingView, pileView } from "./pile.js";
import { placesView } from "./places.js";
import { pointerView } from "./pointer.js";
import { statusView } from "./status.js";
import { trackerView } from "./tracker.js";

/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function tableView(table) {
  const { state, camera } = table;
  const isDealing = state.stage === "mixing" || state.stage === "picking";
  const flags = { children: table.forChildren, "large-set": state.rules.highest > 6 };
  const props = { class: flags, "data-stage": state.stage };
  const extras = [coachView(state), countView(state), standInOffers(table), trackerView(table)];
  const parts = h(
    "div.table",
    props,
    h("div.way-home", {}, homeLink(), titleView(table)),
    barView(table),
    seatsView(state, seatsAcross(state), (seat) => bubble(table, seat)),
    h("div.extras", {}, extras),
    pileView(table),
    boardView(state, camera, () => placesView(table)),
    isDealing && pickingView(table),
    ownPlate(table),
    statusView(table),
    handView(table),
    toolsView(table),
    !isDealing && !table.forChildren && zoomButtons(camera),
  );
  return [h("main.room", {}, parts), draggedView(table), pointerView(table)];
}

/** @param {Table} table */
function titleView({ state: { preset, round, rules } }) {
  const progress = rules.target !== null && t("table.round", { round, target: rules.target });
  return h("h1", {}, t(`game.${preset}`), " ", progress && h("small", {}, progress));
}

/**
 * One player sees the others from their own chair. On a shared device nobody changes chairs.
 * @param {Snapshot} state
 */
function seatsAcross({ seats }) {
  const all = [...seats.keys()];
  const own = all.find((seat) => isYou(seats, seat));
  return own === undefined ? all : [...all.slice(own + 1), ...all.slice(0, own)];
}

/** @param {Table} table */
function ownPlate(table) {
  const { state } = table;
  if (state.seat === null) return null;
  const props = { key: state.seat, class: { "to-move": state.turn === state.seat } };
  return h("div.seat.own", props, nameplate(state, state.seat), bubble(table, state.seat));
}
