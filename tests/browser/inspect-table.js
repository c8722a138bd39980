// Faults in how a table is laid out. It needs inspect.js.

globalThis.inspectTable = (() => {
  const { describe, isSeen } = inspect;
  const all = (selector) => [...document.querySelectorAll(selector)];

  /** The part of an element that its scrolling box shows. */
  function shownBox(element) {
    const own = element.getBoundingClientRect();
    const frame = element.closest(".scrolls, .place-row")?.getBoundingClientRect() ?? own;
    return {
      left: Math.max(own.left, frame.left),
      right: Math.min(own.right, frame.right),
      top: Math.max(own.top, frame.top),
      bottom: Math.min(own.bottom, frame.bottom),
    };
  }

  function meet(first, second) {
    const across = Math.min(first.right, second.right) - Math.max(first.left, second.left);
    const down = Math.min(first.bottom, second.bottom) - Math.max(first.top, second.top);
    return across > 1 && down > 1;
  }

  function overlapsAmong(elements) {
    const boxes = elements.map(shownBox);
    return elements.flatMap((element, index) => {
      const met = elements.filter((_, other) => other > index && meet(boxes[index], boxes[other]));
      return met.map((other) => `${describe(element)} overlaps ${describe(other)}`);
    });
  }

  /** Free places are left out: on a full table a tap goes to the nearest of them. */
  function overlaps() {
    const controls = all(".table :is(button, a)").filter(isSeen);
    const parts = all(
      ".table :is(.seat, .prompt, .stack, .count, .coach, .tracker, .rack, .button)",
    );
    return [
      ...overlapsAmong([...controls, ...all(".marker")]),
      ...overlapsAmong([...parts.filter(isSeen), ...all(".board")]),
    ];
  }

  function canBeTapped(element, selector) {
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return selector ? Boolean(hit?.closest(selector)) : element.contains(hit);
  }

  function nextOutOfView() {
    const scope = all("dialog:modal").at(-1) ?? document;
    const next = scope.querySelector("[data-next]");
    const pile = scope.querySelector(".pile.open .face-down");
    const hidden = [next, pile].filter((element) => element && !canBeTapped(element));
    return hidden.map((element) => `out of view ${describe(element)}`);
  }

  function namelessSeats() {
    const names = all(".seat:not(.own) .name");
    return names.filter((name) => !isSeen(name)).map((name) => `unseen ${describe(name)}`);
  }

  /** The numbers that are asked for, but neither at a place in view nor on a marker. */
  function lostEnds() {
    const numberOf = ({ dataset }) => (dataset.spot ?? dataset.beyond).split(" ")[1];
    const marks = all("[data-spot], [data-beyond]");
    const shown = marks.filter((mark) => canBeTapped(mark, ".place, .marker")).map(numberOf);
    const lost = all("[data-spot]")
      .map(numberOf)
      .filter((number) => !shown.includes(number));
    return [...new Set(lost)].map((number) => `no sign of the end ${number}`);
  }

  /** Every train's end is a whole target, and nothing of a lane spills out of it. */
  function crampedLanes() {
    const small = all(".lane button").filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return Math.min(width, height) < 43.5 || !canBeTapped(target);
    });
    const spilt = all(".lane :is(.wagon, .engine, .fold, .lane-sign, .lane-score)").filter(
      (part) => {
        const own = part.getBoundingClientRect();
        const lane = part.closest(".lane").getBoundingClientRect();
        return own.left < lane.left || own.top < lane.top - 1 || own.bottom > lane.bottom + 1;
      },
    );
    const cut = all(".lane [data-too-long]");
    return [...small, ...spilt, ...cut].map((part) => `cramped ${describe(part)}`);
  }

  function scrollingPage() {
    return document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : [];
  }

  function faults() {
    const everywhere = [...inspect.misfits(), ...inspect.smallTargets(), ...nextOutOfView()];
    if (all("dialog:modal").length > 0) return everywhere;
    return [
      ...everywhere,
      ...overlaps(),
      ...namelessSeats(),
      ...lostEnds(),
      ...crampedLanes(),
      ...scrollingPage(),
    ];
  }

  /** How large the board is, and what is wrong in each of the languages. */
  async function look(languages) {
    const { useLanguage } = await import("/static/core/texts.js");
    const { redraw } = await import("/static/core/frame.js");
    const frame = () => new Promise(requestAnimationFrame);
    // A new size is observed in one frame, and drawn before the next.
    await frame().then(frame);
    const found = [];
    const boards = [];
    for (const code of languages) {
      await useLanguage(code);
      await redraw();
      const { clientWidth, clientHeight } = document.querySelector(".board");
      boards.push([clientWidth, clientHeight]);
      found.push(...faults().map((fault) => `${code}: ${fault}`));
    }
    return { boards, found };
  }

  return { look };
})();
