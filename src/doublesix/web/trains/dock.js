// The row of buttons above the rack: to plan, to choose a train, to draw and to end a turn.

import { button, icon, iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { watchSize } from "../core/size.js";
import { t } from "../core/texts.js";
import { isPlayedFor } from "../table/friends/notices.js";
import { cancel, pass } from "../table/input/moves.js";
import { stripView } from "../table/view/pile.js";
import { actionsView } from "../table/view/status.js";
import { enginePicture } from "./pictures.js";
import { trainRow } from "./places.js";
import {
  askForPlan,
  mayAskForPlan,
  rankOf,
  shift,
  toggleArranging,
  turn,
  uncouple,
} from "./planning.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Table} from "../table/table.js" */

/**
 * @param {Table} table
 * @param {boolean} isPileShown Whether the pile lies spread out beside the board.
 */
export function dockView(table, isPileShown) {
  const { state, tile, proposed } = table;
  if (table.isArranging)
    return h("div.dock", {}, arrangingTools(table), actions(table, done(table)));
  if (tile && !proposed) {
    const back = iconButton("close", t("common.cancel"), () => cancel(table));
    return h("div.dock", {}, h("div.status-actions", {}, back, trainRow(table)));
  }
  const mayStop = state.may_stop && state.can.pass && !proposed && !isPlayedFor(state);
  return h(
    "div.dock",
    {},
    state.can.draw && !isPileShown ? pileRoom(table) : planningTools(table),
    mayStop ? actions(table, endOfTurn(table)) : actionsView(table),
  );
}

/**
 * @param {Table} table
 * @param {Child} buttons
 */
function actions({ settling }, buttons) {
  return h("div.status-actions", { "data-fit": true, inert: settling.isOn }, buttons);
}

/** @param {Table} table */
function endOfTurn(table) {
  const isAllThatIsLeft = table.state.choices.length === 0;
  const props = { icon: "check", primary: isAllThatIsLeft, "data-next": isAllThatIsLeft };
  return button(t("action.end_turn"), () => pass(table), props);
}

/** @param {Table} table */
function done(table) {
  const props = { type: "button", onclick: () => toggleArranging(table) };
  return h(
    "button.button.primary.plan-done",
    props,
    icon("check"),
    h("span.minor", {}, t("plan.done")),
  );
}

/**
 * Opened here, the pile hides no train.
 * @param {Table} table
 */
function pileRoom(table) {
  const { strip } = table.sizes;
  const mount = (/** @type {Element} */ room) => watchSize(room, strip);
  return h("div.strip-room", { mount }, strip.width > 0 && stripView(table, strip));
}

/** @param {Table} table */
function planningTools(table) {
  const { state, hand } = table;
  const isPlaying = state.stage === "playing" && !state.options.lesson && !isPlayedFor(state);
  if (!isPlaying || hand.length === 0) return null;
  const label = t("plan.arrange");
  const props = { type: "button", title: label, onclick: () => toggleArranging(table) };
  const longest = { icon: "star", title: t("plan.longest") };
  return h(
    "div.planning-tools",
    { "data-fit": true },
    h("button.button", props, enginePicture(), h("span", {}, label)),
    mayAskForPlan(table) && button(longest.title, () => askForPlan(table), longest),
  );
}

/** @param {Table} table */
function arrangingTools(table) {
  const tile = table.inFingers ?? "";
  const isIdle = rankOf(table, tile) < 0;
  /**
   * @param {string} name An icon.
   * @param {string} key
   * @param {() => void} action
   */
  const tool = (name, key, action) => {
    return iconButton(name, t(key), () => isIdle || action(), { "aria-disabled": isIdle });
  };
  return h(
    "div.arranging-tools",
    {},
    tool("back", "plan.earlier", () => shift(table, tile, -1)),
    tool("next", "plan.later", () => shift(table, tile, 1)),
    tool("again", "plan.turn", () => turn(table, tile)),
    tool("download", "plan.remove", () => uncouple(table, tile)),
  );
}
