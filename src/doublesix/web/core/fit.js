// Words in a box of fixed size. They are set smaller, and then lose their minor part, until they fit.

const STEPS = [
  { scale: 1, isTerse: false },
  { scale: 0.9, isTerse: false },
  { scale: 1, isTerse: true },
  { scale: 0.9, isTerse: true },
  { scale: 0.8, isTerse: true },
  { scale: 0.7, isTerse: true },
];
/** In pixels. The letters of some fonts reach a little past their line. */
const OVERHANG = 2;

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/** Fit each element marked `data-fit` whose words or box have changed. */
export function fitTexts() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    if (box instanceof HTMLElement && fitted.get(box) !== situationOf(box)) fit(box);
  }
}

/** @param {HTMLElement} box */
function fit(box) {
  for (const { scale, isTerse } of STEPS) {
    box.style.setProperty("--fit", String(scale));
    box.toggleAttribute("data-terse", isTerse);
    if (!overflows(box)) break;
  }
  box.toggleAttribute("data-too-long", overflows(box));
  fitted.set(box, situationOf(box));
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + OVERHANG;
}

/** @param {HTMLElement} box */
function situationOf(box) {
  return [innerWidth, innerHeight, box.clientWidth, box.clientHeight, box.textContent].join();
}
