// The table, put together. Where each part lies on each screen is the style sheet's business.

import { boardView, zoomButtons } from "../../board/board.js";
import { countView } from "../../board/count.js";
import { seatsAround } from "../../board/seats.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/texts.js";
import { homeLink } from "../../screens/page.js";
import { echoView } from "../scores/calls.js";
import { keypadView } from "../scores/keypad.js";
import { hasScoreboard, scoreboardView } from "../scores/scoreboard.js";
import { roundText } from "../scores/words.js";
import { barView, toolsView } from "./bar.js";
import { bubble } from "./friends.js";
import { draggedView, handView } from "./hand.js";
import { coachView } from "./lesson.js";
import { markersView } from "./markers.js";
import { pickingView, pileView, spreadOf, stackView } from "./pile.js";
import { placesView } from "./places.js";
import { pointerView } from "./pointer.js";
import { actionsView, statusView } from "./status.js";
import { trackerView, tracksTiles } from "./tracker.js";

/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function tableView(table) {
  const { state, camera, settling } = table;
  const seats = seatsAround(state, table.nearSeat, (seat) => bubble(table, seat));
  const spread = spreadOf(table);
  // Only what stays the same all game may be flagged here, since the board's area follows from it.
  const flags = {
    children: table.forChildren,
    watching: !table.isPlayer,
    lesson: state.options.lesson,
    tracking: tracksTiles(table),
    "has-sides": seats.hasSides,
    "open-hands": state.options.open_hands,
    "large-set": state.rules.highest > 6,
    "has-scoreboard": hasScoreboard(state.rules),
  };
  const head = h(
    "div.head",
    {},
    h("div.head-start", {}, wayHome(state), stackView(table, spread), countView(state)),
    seats.top,
    h("div.head-end", {}, toolsView(table), barView(table)),
  );
  const zoom = !table.isDealing && !table.forChildren && zoomButtons(camera);
  const parts = h(
    "div.table",
    { class: flags, "data-stage": state.stage, onpointerdown: () => settling.prolong() },
    head,
    seats.left,
    seats.right,
    pileView(table, spread),
    boardView(state, camera, () => [placesView(table), markersView(table)], spread?.covers),
    table.isDealing && pickingView(table),
    coachView(state) ?? trackerView(table),
    statusView(table),
    h("div.dock", {}, seats.near, actionsView(table), zoom),
    scoreboardView(state, "small"),
    keypadView(table.calling) ?? handView(table),
    echoView(state),
  );
  return [h("main.room", {}, parts), draggedView(table), pointerView(table, "table")];
}

/** @param {Snapshot} state */
function wayHome(state) {
  const { preset, round, rules } = state;
  const progress = roundText(state);
  const brief = progress && rules.rounds !== null && `${round}/${rules.rounds}`;
  const name = h("span", { class: { minor: progress } }, t(`game.${preset}`));
  const title = h("h1", { "data-fit": true }, name, " ", progress && h("small", {}, progress));
  return h(
    "div.way-home",
    {},
    homeLink(),
    title,
    brief && h("span.round-of", { "aria-hidden": true }, brief),
  );
}
