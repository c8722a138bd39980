// A train unfolded: all its tiles, and what is known of its owner.

import { shownPasses } from "../board/seats.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { numberNames, seatName, tileNames } from "../core/names.js";
import { t } from "../core/texts.js";
import { ownerText, trainName, trainText } from "../table/train-words.js";
import { eventText } from "../table/words.js";
import { faceFor } from "../tiles/halves.js";
import { tilePicture } from "../tiles/tile.js";
import { colourOf, coupledPicture, enginePicture, farNumber } from "./pictures.js";

/** @import {Scene} from "./lanes.js" */

/**
 * @param {() => Scene} scene Asked at each drawing, so that the dialog follows the game.
 * @param {TrainName} name
 */
export function openTrain(scene, name) {
  const title = () => trainName(scene().state.seats, name);
  openDialog({ name: "train", title, body: () => wholeView(scene(), name) });
}

/**
 * @param {Snapshot} state
 * @param {number} seat
 */
export function heldView({ seats, rules }, seat) {
  const { hand } = seats[seat];
  if (!hand?.length) return null;
  const face = faceFor(rules);
  const label = `${seatName(seats, seat)}: ${tileNames(hand, face)}`;
  const tiles = hand.map((tile) => tilePicture(tile, face));
  return h("div.faces-up", { role: "img", "aria-label": label }, tiles);
}

/**
 * @param {Scene} scene
 * @param {TrainName} name
 */
function wholeView({ state, viewer, recent }, name) {
  const train = state.trains?.find((one) => one.train === name);
  if (!train || !state.centre) return null;
  const face = faceFor(state.rules);
  const spoken = train.tiles.map((coupled) => `${coupled.number}-${farNumber(coupled)}`);
  const label = t("board.tiles", { tiles: tileNames([state.centre, ...spoken], face) });
  const tiles = h(
    "div.whole-track",
    { role: "img", "aria-label": label },
    tilePicture(state.centre, face),
    train.tiles.map((coupled) => coupledPicture(coupled, face)),
    train.marked && enginePicture(),
  );
  const news = recent.filter((event) => event.seat === name || event.train === name);
  return h(
    "div.whole-train",
    { class: { ...colourOf(name), "large-set": state.rules.highest > 6 } },
    tiles,
    h("p", {}, trainText(state, train, viewer)),
    news.length > 0 && h("p", {}, news.map((event) => eventText(state, event)).join(" ")),
    name !== "public" && ownerView(state, name),
  );
}

/**
 * @param {Snapshot} state
 * @param {number} seat
 */
function ownerView(state, seat) {
  const numbers = numberNames(shownPasses(state, seat), faceFor(state.rules));
  const passes = numbers && t("seat.passed_on", { numbers });
  return [h("p", {}, ownerText(state, seat), " ", passes), heldView(state, seat)];
}
