// One double tap, or one long press of a key, must not do two different things.

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;

/** @type {{control: Element | null, x: number, y: number, time: number} | null} */
let last = null;

export function ignoreRepeats() {
  addEventListener("click", swallowSecondTap, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * The table answers faster than a finger lifts, so the second tap would land on whatever has
 * come to lie there: the next tile, or the next player's curtain.
 * @param {MouseEvent} event
 */
function swallowSecondTap(event) {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, a");
  if (last && control && isAnother(control, last.control) && isSecond(event, last)) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { control, x: event.x, y: event.y, time: event.timeStamp };
}

/**
 * Controls marked `data-rapid` are meant to be tapped one after another.
 * @param {Element} control
 * @param {Element | null} first
 */
function isAnother(control, first) {
  const areRapid = control.matches("[data-rapid]") && first?.matches("[data-rapid]");
  return control !== first && !areRapid;
}

/**
 * A mouse counts its clicks. Not every browser counts taps.
 * @param {MouseEvent} event
 * @param {{x: number, y: number, time: number}} first
 */
function isSecond(event, first) {
  if (Reflect.get(event, "pointerType") === "mouse" && !navigator.maxTouchPoints) {
    return event.detail > 1;
  }
  const isNear = Math.hypot(event.x - first.x, event.y - first.y) < SAME_SPOT_PX;
  return isNear && event.timeStamp - first.time < DOUBLE_TAP_MS;
}
