// The line that says what happened and what to do, with the buttons to do it.

import { button, icon, iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/texts.js";
import { onwardButton, openResult } from "../dialogs/result.js";
import { cancel, confirmLay, dealForMe, pass, take } from "../input/moves.js";
import { lastMoveText, mayKeep, promptText } from "../words.js";
import { placeRow } from "./places.js";

/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function statusView(table) {
  const { notice, connection } = table;
  const isAsking = table.tile !== null && !table.proposed;
  const caption = connection.online
    ? h("p.caption", { class: { notice } }, notice?.() ?? usualCaption(table))
    : h("p.caption.notice", {}, icon("warning"), t("table.offline"));
  const prompt = h("p.prompt", { tabindex: -1, "data-rest": "waiting" }, promptText(table));
  return h(
    "div.status",
    {},
    h("div.status-words", {}, caption, prompt),
    h("div.status-actions", {}, isAsking ? placeRow(table) : actions(table)),
  );
}

/** @param {Table} table */
function actions(table) {
  const { can, choices, result, stage } = table.state;
  const next = { primary: true, "data-next": true };
  if (table.proposed) {
    return [
      button(t("common.cancel"), () => cancel(table), { icon: "close" }),
      button(t("action.confirm"), () => confirmLay(table), { icon: "check", ...next }),
    ];
  }
  if (result || stage === "redeal") {
    const reopen = iconButton("eye", t("action.result"), () => openResult(table));
    return [reopen, onwardButton(table)];
  }
  if (stage === "picking" && table.isPlayer) {
    return button(t("action.deal_for_me"), () => dealForMe(table));
  }
  if (can.draw) return button(t("action.draw"), () => take(table), { icon: "draw", ...next });
  if (!can.pass) return null;
  const props = { icon: "pass", ...(choices.length === 0 && next) };
  return button(t(mayKeep(table.state) ? "action.keep" : "action.pass"), () => pass(table), props);
}

/** @param {Table} table */
function usualCaption({ state, isPlayer }) {
  return lastMoveText(state) || (isPlayer ? "" : t("lobby.watching"));
}
