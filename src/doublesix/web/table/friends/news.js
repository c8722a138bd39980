// Who has come, gone or been stood in for between two snapshots, in sentences.

import { publicName } from "../../core/names.js";
import { t } from "../../core/texts.js";
import { claimText } from "./claims.js";

/**
 * @param {Snapshot} before
 * @param {Snapshot} state
 */
export function newsText(before, state) {
  if (!state.invitation) return "";
  const seats = [...state.seats.keys()];
  const parts = [
    ...seats.map((seat) => claimNews(before, state, seat) || personNews(before, state, seat)),
    arrivalNews(before, state),
    state.watcher?.lost && !before.watcher?.lost && t(`watch.${state.watcher.lost}`),
    state.rematch && !before.rematch && t("event.rematch"),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} state
 * @param {number} seat
 */
function personNews(before, { seats, rematch }, seat) {
  const now = seats[seat];
  if (now.kind !== "person") return "";
  // In a lobby people change chairs, and take their faces along.
  const was = before.seats.find(({ kind, face }) => kind === "person" && face === now.face);
  const name = publicName(seats, seat);
  if (now.mine) return ownNews(was, now);
  if (!was || (was.claim?.granted && was.name !== now.name)) return t("event.sat_down", { name });
  if (now.left) return was.left ? "" : t("event.left", { name });
  if (now.stand_in && !was.stand_in) return t("event.stand_in", { name });
  // Whoever has gone on to a rematch is not missed.
  if (now.away && !was.away && !rematch) return t("event.away", { name });
  if (now.away) return "";
  if (now.replaceable && !was.replaceable) return t("event.idle", { name });
  return was.away || (was.stand_in && !now.stand_in) ? t("event.back", { name }) : "";
}

/**
 * @param {Seat | undefined} was
 * @param {Seat} now
 */
function ownNews(was, now) {
  if (now.stand_in && !was?.stand_in) return t("event.stand_in_you");
  return now.replaceable && !was?.replaceable ? t("event.idle_you") : "";
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} state
 * @param {number} seat
 */
function claimNews(before, state, seat) {
  const [was, now] = [before.seats[seat].claim, state.seats[seat].claim];
  if (now) return now.granted === was?.granted ? "" : claimText(state, seat);
  const isTurnedDown = before.watcher?.claimed === seat && state.watcher?.claimed === null;
  return isTurnedDown ? t("claim.dropped", { name: publicName(state.seats, seat) }) : "";
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} state
 */
function arrivalNews(before, state) {
  const [was, now] = [before.invitation, state.invitation];
  const hasGotUp =
    peopleIn(state) < peopleIn(before) || state.watcher?.lost !== before.watcher?.lost;
  if (!was || !now || now.spectators <= was.spectators || hasGotUp) return "";
  const name = now.names.find((each) => !was.names.includes(each)) ?? t("seat.guest");
  return t(state.stage === "lobby" ? "event.arrived" : "event.watching", { name });
}

/** @param {Snapshot} state */
function peopleIn({ seats }) {
  return seats.filter(({ kind, left }) => kind === "person" && !left).length;
}
