// Trains, markers and doubles that come first, in sentences.

import {
  about,
  absenceText,
  isYou,
  numberName,
  publicName,
  seatName,
  tileName,
} from "../core/names.js";
import { t } from "../core/texts.js";
import { faceFor, halvesOf } from "../tiles/halves.js";

/**
 * @param {Seat[]} seats
 * @param {TrainName} train
 */
export function trainName(seats, train) {
  return train === "public" ? t("term.public_train") : about("train.name", seats, train);
}

/**
 * A train's owner, end and marker.
 * @param {Snapshot} state
 * @param {Train} train
 * @param {number | null} viewer The seat that is told whether it may lay there.
 */
export function trainText({ seats, rules, owed, result }, train, viewer) {
  const isOpen = viewer !== null && train.open_to.includes(viewer);
  const number = numberName(train.end, faceFor(rules));
  const sentences = [
    t("train.needs", { train: trainName(seats, train.train), number }),
    train.marked && t("train.marked"),
    owed.some((double) => double.train === train.train) && t("train.double"),
    viewer !== null && !result && t(isOpen ? "train.open" : "train.closed"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * What a seat's plate says at other tables.
 * @param {Snapshot} state
 * @param {number} seat
 */
export function ownerText({ seats, match, turn }, seat) {
  const name = seatName(seats, seat);
  const absence = absenceText(seats[seat]);
  const sentences = [
    t("read.tiles", { name, count: seats[seat].tiles }),
    match.has_points && t("read.score", { name, count: seats[seat].score }),
    turn === seat && about("prompt.turn", seats, seat),
    absence && `${absence}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Snapshot} state
 * @param {number} seat
 */
export function openTrainsText(state, seat) {
  const open = (state.trains ?? []).filter((train) => train.open_to.includes(seat));
  if (open.length === 0) return t("train.none_open");
  return [t("train.open_ones"), ...open.map((train) => trainText(state, train, null))].join(" ");
}

/**
 * The double that the seat to move must cover, or whose toes it must fill.
 * @param {Snapshot} state
 */
export function dueDouble({ owed, trains }) {
  const isOpen = (/** @type {Owed} */ { train }) => {
    return !trains || trains.some((one) => one.train === train && one.open);
  };
  return owed.find(isOpen) ?? null;
}

/**
 * The key of the sentence for a lay on a train, and the owner that it may name.
 * @param {Seat[]} seats
 * @param {TableEvent} event
 */
export function layOnTrain(seats, { seat, train, stand_in }) {
  if (train === undefined || train === "public") return { key: "event.lay_public", owner: "" };
  const owner = publicName(seats, train);
  if (train === seat && !stand_in) return { key: "event.lay_own", owner };
  return { key: isYou(seats, train) ? "event.lay_yours" : "event.lay_other", owner };
}

/**
 * The markers that have been set or lifted between two snapshots.
 * @param {Snapshot | null | undefined} before
 * @param {Snapshot} state
 */
export function markerNews(before, { trains, deal, seats }) {
  const earlier = before?.deal === deal && before.trains;
  if (!trains || !earlier) return "";
  const changed = trains.filter(({ marked }, seat) => marked !== earlier[seat].marked);
  const sentences = changed.map(({ train, marked }) => {
    return about(marked ? "event.marked" : "event.unmarked", seats, Number(train));
  });
  return sentences.join(" ");
}

/**
 * The markers that have changed, and to a player whose turn begins, where they may lay.
 * @param {Snapshot | null} before
 * @param {Snapshot} state
 */
export function trainNews(before, state) {
  const { trains, seat, turn, deal } = state;
  const isSameTurn = before?.turn === turn && before.seat === seat && before.deal === deal;
  const begins = trains && seat !== null && seat === turn && !(isSameTurn && before.trains);
  return `${markerNews(before, state)} ${begins ? openTrainsText(state, seat) : ""}`.trim();
}

/**
 * What the others have done since a seat's last turn, or with no seat the last move.
 * @param {Snapshot} state
 * @param {number | null} seat
 */
export function recentMoves({ events }, seat) {
  if (seat === null) return events.slice(-1);
  const lastOfOthers = events.findLastIndex((event) => event.seat !== seat);
  const isOwn = (/** @type {TableEvent} */ event, /** @type {number} */ at) => {
    return at <= lastOfOthers && (event.seat === seat || event.seat === null);
  };
  const moves = events.slice(events.findLastIndex(isOwn) + 1);
  return moves.length > 0 ? moves : events.slice(-1);
}

/**
 * Why the seat to move may not lay at a place. Null if it may.
 * @param {Snapshot} state
 * @param {{anchor: TileName, train?: TrainName}} place
 */
export function whyClosed(state, { anchor, train }) {
  const due = dueDouble(state);
  if (!state.trains) return due && due.anchor !== anchor ? whyDue(state, due) : null;
  if (state.trains.some((one) => one.train === train && one.open)) return null;
  if (due) return whyDue(state, due);
  if (state.first_turns) return t("why.own_first");
  return t("why.closed", { name: publicName(state.seats, Number(train)) });
}

/**
 * Why a tile has no place, where some places are closed. Null in any other game.
 * @param {Snapshot} state
 * @param {TileName} tile
 */
export function whyNoPlace(state, tile) {
  const due = dueDouble(state);
  if (due) return whyDue(state, due);
  const halves = halvesOf(tile);
  const matching = state.trains?.find(({ end }) => halves.includes(end));
  return matching ? whyClosed(state, matching) : null;
}

/**
 * The numbers that the seat to move may lay on.
 * @param {Snapshot} state
 */
export function openEnds({ trains, ends }) {
  const open = trains?.filter((train) => train.open).map(({ end }) => end);
  return open?.sort((a, b) => a - b) ?? ends;
}

/**
 * @param {Snapshot} state
 * @param {Owed} due
 */
function whyDue({ trains, rules }, { anchor, number }) {
  const face = faceFor(rules);
  const details = { tile: tileName(anchor, face), number: numberName(number, face) };
  return t(trains ? "why.cover_first" : "why.fill_first", details);
}
