// Asking the host for the seat of somebody who is gone, and the host's answer.

import { button } from "../../core/controls.js";
import { closeDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { publicName } from "../../core/names.js";
import { t } from "../../core/texts.js";
import { hasFreeSeat } from "./person.js";

/** @import {Table} from "../table.js" */

/**
 * How the claim on a seat stands, if there is one.
 * @param {Snapshot} state
 * @param {number} seat
 */
export function claimText({ seats, watcher }, seat) {
  const { claim } = seats[seat];
  if (!claim) return "";
  const key = claim.granted ? "claim.granted" : "claim.asked";
  if (watcher?.claimed === seat) return t(`${key}_you`);
  return t(key, { guest: claim.name || t("seat.guest"), name: publicName(seats, seat) });
}

/**
 * @param {Snapshot} state
 * @param {number} seat
 */
export function mayClaim(state, seat) {
  const { watcher, seats } = state;
  if (!watcher || watcher.lost === "left" || watcher.claimed === seat) return false;
  return seats[seat].claimable && !seats[seat].claim?.granted && !hasFreeSeat(state);
}

/**
 * The seat whose claim waits for this device's answer, or -1.
 * @param {Snapshot} state
 */
export function claimToAnswer({ seats, host, watcher }) {
  return seats.findIndex(({ claim }, seat) => {
    return host && claim && !claim.granted && watcher?.claimed !== seat;
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function claimView(table, seat) {
  const words = claimText(table.state, seat);
  const buttons = claimButtons(table, seat).filter(Boolean);
  if (!words && buttons.length === 0) return null;
  return h("div.claim", {}, words && h("p", {}, words), h("div.row", {}, buttons));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function claimButtons(table, seat) {
  const { seats, host, watcher } = table.state;
  const { claim } = seats[seat];
  /**
   * @param {string} key
   * @param {"claim" | "grant-claim" | "drop-claim"} type
   */
  const offer = (key, type) => {
    const props = { key: type, primary: type !== "drop-claim" };
    const send = () => table.send({ type, seat }) && type !== "claim" && closeDialog("people");
    return button(t(key), send, props);
  };
  const isOwn = watcher?.claimed === seat;
  return [
    mayClaim(table.state, seat) && offer("claim.ask", "claim"),
    claim && host && !claim.granted && offer("claim.grant", "grant-claim"),
    claim &&
      (host || isOwn) &&
      offer(isOwn || claim.granted ? "common.cancel" : "claim.refuse", "drop-claim"),
  ];
}
