// Playing with friends: reactions.

import { sprite } from "../../core/controls.js";
import { closeDialog, openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { redraw } from "../../core/frame.js";
import { seatName } from "../../core/names.js";
import { t } from "../../core/texts.js";

/** @import {Table} from "../table.js" */

/** @type {Reaction[]} */
const REACTIONS = ["hello", "well-played", "oops", "thinking", "laugh", "thanks"];
const SHOWN_MS = 4000;

/** @param {Table} table */
export function openReactions(table) {
  const choices = () =>
    REACTIONS.map((reaction) => {
      function onclick() {
        table.send({ type: "react", reaction });
        closeDialog("reactions");
      }
      return h("button.button", { type: "button", onclick }, reactionContent(reaction));
    });
  const body = () => h("div.reactions", {}, choices());
  openDialog({ name: "reactions", title: () => t("reaction.title"), body });
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Reaction} reaction
 */
export function showReaction(table, seat, reaction) {
  if (table.forChildren) return;
  table.reactions.set(seat, reaction);
  const name = seatName(table.state.seats, seat);
  table.say(t("reaction.from", { name, words: t(`reaction.${reaction}`) }));
  setTimeout(() => {
    if (table.reactions.get(seat) === reaction) table.reactions.delete(seat);
    redraw();
  }, SHOWN_MS);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function bubble({ reactions }, seat) {
  const reaction = reactions.get(seat);
  return reaction && h("span.bubble", { key: reaction }, reactionContent(reaction));
}

/** @param {Reaction} reaction */
function reactionContent(reaction) {
  return [sprite("extras", `reaction-${reaction}`), h("span", {}, t(`reaction.${reaction}`))];
}
