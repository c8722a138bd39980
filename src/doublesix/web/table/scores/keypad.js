// Where a player says the count. It lies over the rack, so that the board stays in view.

import { button, iconButton } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/texts.js";

/** @import {Calling} from "./calling.js" */

const DIGITS = [..."1234567890"];
const NEXT = { primary: true, "data-next": true };

/** @param {Calling} calling */
export function keypadView(calling) {
  if (!calling.isOpen) return null;
  if (calling.step !== "asking") {
    return h("div.keypad.answered", {}, h("p", { "data-fit": true }, calling.verdict));
  }
  const keys = DIGITS.map((digit) => button(digit, () => calling.type(digit), { key: digit }));
  return h(
    "div.keypad",
    { role: "group", "aria-label": t("calling.ask") },
    keys,
    iconButton("back", t("calling.erase"), () => calling.erase()),
    h("output", {}, calling.typed || "?"),
  );
}

/**
 * The button that goes with it, where "Draw" and "Pass" are otherwise.
 * @param {Calling} calling
 */
export function callingAction(calling) {
  if (calling.step !== "asking") {
    return button(t("calling.go_on"), () => calling.goOn(), { icon: "play", ...NEXT });
  }
  const label = calling.typed ? t("calling.say", { total: calling.typed }) : t("calling.show");
  return button(label, () => calling.say(), { ...NEXT, primary: calling.typed !== "" });
}
