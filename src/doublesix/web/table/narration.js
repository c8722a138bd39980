// Telling what changed between two snapshots: in announcements, speech and sounds.

import { announce } from "../core/announce.js";
import { tileName, tileNames } from "../core/names.js";
import { playSound } from "../core/sound.js";
import { speak } from "../core/speech.js";
import { t } from "../core/texts.js";
import { isMyTurn } from "./input/moves.js";
import { doublesText } from "./scores/calling.js";
import { callOut } from "./scores/calls.js";
import { aftermathText, chargesText, passKey, pointsText, redealText } from "./scores/words.js";
import { positionOf } from "./table.js";
import { trainNews } from "./train-words.js";
import { isWinningLay, landingMs } from "./view/flights.js";
import { lessonText } from "./view/lesson.js";
import { awardText, endsText, eventText, promptText, scoreText, spokenPrompt } from "./words.js";

/** @import {Table} from "./table.js" */

/**
 * @param {Table} table
 * @param {Snapshot | null} before Null on arrival.
 */
export function narrate(table, before) {
  const { state } = table;
  const revealed = revealedLay(before, state);
  const isSame = before && positionOf(before) === positionOf(state) && !revealed;
  if (state.stage === "lobby" || isSame) return;

  const events = newEvents(before, state);
  const moves = events.map((event) => eventText(state, event));
  const points = revealed && pointsText(state, revealed);
  const news = ownNews(table, before);
  const hasNewEnds = state.table.tiles.length !== before?.table.tiles.length;
  const ends = state.stage === "playing" && hasNewEnds && endsText(state);
  const prompt = awaitsPerson(state) && promptText(table);

  announce(
    sentences([
      points,
      ...moves,
      news,
      ends,
      doublesText(state),
      trainNews(before, state),
      prompt,
      ...outcome(state),
      lessonText(state),
    ]),
  );
  const aloud = (!table.keepsSecrets && events.at(-1)?.kind === "draw" && news) || moves.at(-1);
  if (table.forChildren) speak(sentences([aloud, prompt && spokenPrompt(table)]));
  if (before) playSounds(before, state, events, revealed);
}

/**
 * The lay whose points were kept back until its count had been said.
 * @param {Snapshot | null} before
 * @param {Snapshot} state
 */
function revealedLay(before, { call, deal, events }) {
  const isRevealed = before?.call && !call && before.deal === deal;
  return isRevealed && events.length === before.events.length ? events.at(-1) : undefined;
}

/** @param {unknown[]} parts */
function sentences(parts) {
  return parts.filter(Boolean).join(" ");
}

/**
 * The mixing and a computer's turn are over at once, and not worth a sentence.
 * @param {Snapshot} state
 */
function awaitsPerson({ stage, turn, seats, curtain }) {
  if (turn === null) return stage !== "mixing";
  return (seats[turn].kind !== "computer" && !seats[turn].stand_in) || curtain !== null;
}

/**
 * @param {Snapshot | null} before
 * @param {Snapshot} state
 */
function newEvents(before, state) {
  if (!before) return state.events.slice(-1);
  return state.events.slice(before.deal === state.deal ? before.events.length : 0);
}

/** @param {Snapshot} state */
function outcome(state) {
  const { result, seats, match } = state;
  if (state.too_many_doubles.length > 0) return [redealText(state)];
  if (!result || !match.has_points) return [];
  const hands = match.low_wins ? chargesText(state, result) : awardText(seats, result);
  return [hands, aftermathText(state, result), scoreText(state)];
}

/**
 * What only this player may hear: the tiles that came into the shown hand.
 * @param {Table} table
 * @param {Snapshot | null} before
 */
function ownNews({ state, hand, face }, before) {
  if (state.seat === null) return "";
  const isSameDeal = before?.deal === state.deal;
  if (isSameDeal && state.events.length < before.events.length) return t("event.taken_back");
  const known = (isSameDeal && before.seats[state.seat].hand) || [];
  const added = hand.filter((tile) => !known.includes(tile));
  if (added.length === 0) return "";
  if (added.length === 1) return t("event.new_tile", { tile: tileName(added[0], face) });
  return t("read.hand", { tiles: tileNames(hand, face) });
}

/**
 * @param {Snapshot} before
 * @param {Snapshot} state
 * @param {TableEvent[]} events
 * @param {TableEvent} [revealed]
 */
function playSounds(before, state, events, revealed) {
  const last = events.at(-1);
  const landing = last?.kind === "lay" ? landingMs(state) : 0;
  // A knock is a call, and a lead that is passed on is no pass.
  if (last && !passKey(state, last)) playSound(isWinningLay(state) ? "slam" : last.kind, landing);
  else if (state.stage === "picking") playSound(before.stage === "picking" ? "draw" : "mix");
  if ((last ?? revealed)?.scored) playSound("score", landing);
  if (last ?? revealed) callOut(state, landing);
  if (isMyTurn(state) && !isMyTurn(before)) playSound("turn", landing);
}
