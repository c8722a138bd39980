// Which part of the table is in view, how large, and which way up.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/**
 * In tile widths: how much is in view before the centre, and after it.
 * @typedef {{before: number, after: number}} Axis
 */

/** In pixels for a tile's width. Below the smallest, the view pans instead of shrinking. */
const SMALLEST = 18;
const LARGEST_ZOOM = 140;
/** In tile widths, around everything. */
const MARGIN = 0.3;
/** In tile widths, around a point that is brought into view. */
const AROUND = 2.5;
const AROUND_A_FOOT = 4.5;
/** Turning moves every tile, so it has to make them this much larger to be worth it. */
const WORTH_TURNING = 1.12;

export class Camera {
  width = 0;
  height = 0;
  turned = false;
  /** Pixels for a tile's width. */
  unit = SMALLEST;
  /** The point in the middle of the view, after any turn. */
  centre = { x: 0, y: 0 };
  /** The unit that the player zoomed to, or 0 to fit the table. */
  zoom = 0;
  /** While a finger moves the view, it follows at once instead of gliding. */
  held = false;
  /** In pixels: how much of the view the open pile hides. The table slides clear, at its size. */
  covered = { left: 0, top: 0 };
  #fitted = SMALLEST;
  /** @type {Box} */
  #box = { left: 0, top: 0, right: 0, bottom: 0 };
  #followed = "";
  /** @type {Point | undefined} */
  #waiting;
  /** The shape of the view when it last went to the waiting double. */
  #waitingShown = "";

  /** @param {{smallest?: number}} [limits] */
  constructor({ smallest = SMALLEST } = {}) {
    this.smallest = smallest;
  }

  /**
   * Take in the table as it is now.
   * @param {{bounds: number[], tiles: Geometry["tiles"], waiting?: Point}} table `waiting` is a
   *   double whose toes must be filled, which is kept in view and clear of the pile.
   * @param {number} largest The unit at which a small table is shown.
   */
  frame({ bounds, tiles, waiting }, largest) {
    const comfortable = Math.min(largest, Math.min(this.width, this.height) / 3.6);
    /** @param {boolean} turned */
    const unitWhen = (turned) => Math.min(comfortable, this.#unitFor(boxOf(bounds, turned)));
    const wouldGrow = unitWhen(!this.turned) > unitWhen(this.turned) * WORTH_TURNING;
    if (innerHeight <= innerWidth) this.turned = false;
    else if (wouldGrow) this.turned = !this.turned;
    this.#box = boxOf(bounds, this.turned);
    this.#fitted = unitWhen(this.turned);
    this.unit = this.zoom || Math.max(this.smallest, this.#fitted);
    const last = tiles.at(-1);
    if (last && last.tile !== this.#followed) {
      this.reveal(last);
      this.#waitingShown = "";
    }
    this.#waiting = waiting;
    this.#followed = last?.tile ?? "";
  }

  /**
   * Settle the view, with room for what lies over it.
   * @param {{left: number, top: number}} covered
   */
  settle(covered) {
    this.covered = covered;
    const shape = [this.width, this.height, covered.left, covered.top].join();
    if (this.#waiting && shape !== this.#waitingShown) this.reveal(this.#waiting, AROUND_A_FOOT);
    this.#waitingShown = shape;
    this.#keepInside();
  }

  /** In pixels: the bare felt that is left across and down, with the whole table in view. */
  get spare() {
    const { left, top, right, bottom } = this.#box;
    return {
      width: this.width - (right - left) * this.unit,
      height: this.height - (bottom - top) * this.unit,
    };
  }

  /** Whether some of the table lies outside the view. */
  get pans() {
    const { width, height } = this.spare;
    return Math.max(this.covered.left - width, this.covered.top - height) > 0.5;
  }

  /**
   * Whether a place at this point of the table can be seen and tapped.
   * @param {Point} point
   */
  shows(point) {
    const { x, y } = this.toView(point);
    const edge = Math.min(this.unit * 0.4, 16);
    const isAcross = x >= this.covered.left + edge && x <= this.width - edge;
    return isAcross && y >= this.covered.top + edge && y <= this.height - edge;
  }

  /**
   * A tile or a spot as it lies after any turn.
   * @template {Point & {angle?: number}} T
   * @param {T} thing
   * @returns {T}
   */
  turn(thing) {
    if (!this.turned) return thing;
    return { ...thing, x: -thing.y, y: thing.x, angle: ((thing.angle ?? 0) + 90) % 360 };
  }

  /**
   * Where a point of the table is, in pixels from the view's corner.
   * @param {Point} point
   */
  toView(point) {
    const { x, y } = this.turn(point);
    return {
      x: this.width / 2 + (x - this.centre.x) * this.unit,
      y: this.height / 2 + (y - this.centre.y) * this.unit,
    };
  }

  /**
   * Move just far enough to show a point and what lies next to it.
   * @param {Point} point
   * @param {number} [around] In tile widths.
   */
  reveal(point, around = AROUND) {
    const { x, y } = this.turn(point);
    this.centre = {
      x: centreShowing(this.centre.x, x, around, this.#axis("x")),
      y: centreShowing(this.centre.y, y, around, this.#axis("y")),
    };
  }

  /**
   * @param {number} right In pixels.
   * @param {number} down
   */
  pan(right, down) {
    this.centre = { x: this.centre.x - right / this.unit, y: this.centre.y - down / this.unit };
    this.#keepInside();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = clamp(this.unit * factor, this.#fitted, LARGEST_ZOOM);
    this.unit = this.zoom;
    if (this.zoom === this.#fitted && this.#fitted >= this.smallest) this.zoom = 0;
  }

  /** @param {Box} box */
  #unitFor({ left, top, right, bottom }) {
    return Math.min(this.width / (right - left), this.height / (bottom - top));
  }

  /**
   * @param {"x" | "y"} direction
   * @returns {Axis}
   */
  #axis(direction) {
    const isAcross = direction === "x";
    const half = (isAcross ? this.width : this.height) / this.unit / 2;
    const covered = (isAcross ? this.covered.left : this.covered.top) / this.unit;
    return { before: half - covered, after: half };
  }

  #keepInside() {
    const { left, top, right, bottom } = this.#box;
    this.centre = {
      x: centreWithin(this.centre.x, left, right, this.#axis("x")),
      y: centreWithin(this.centre.y, top, bottom, this.#axis("y")),
    };
  }
}

/**
 * @param {number[]} bounds
 * @param {boolean} turned
 * @returns {Box}
 */
function boxOf(bounds, turned) {
  const [left, top, right, bottom] = turned
    ? [-bounds[3], bounds[0], -bounds[1], bounds[2]]
    : bounds;
  return { left: left - MARGIN, top: top - MARGIN, right: right + MARGIN, bottom: bottom + MARGIN };
}

/**
 * @param {number} wanted
 * @param {number} from
 * @param {number} to
 * @param {Axis} axis
 */
function centreWithin(wanted, from, to, { before, after }) {
  const showsEnd = to - after;
  const showsStart = from + before;
  if (showsEnd <= showsStart) return clamp((from + to) / 2, showsEnd, showsStart);
  return clamp(wanted, showsStart, showsEnd);
}

/**
 * @param {number} wanted
 * @param {number} point
 * @param {number} room How much to show on each side of it, if there is so much.
 * @param {Axis} axis
 */
function centreShowing(wanted, point, room, { before, after }) {
  const around = Math.min(room, (before + after) / 2);
  return clamp(wanted, point - after + around, point + before - around);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
