// The help's chapters. Python chooses the passages that fit the rules in force.

import { h } from "../core/dom.js";
import { t } from "../core/texts.js";
import { faceFor } from "../tiles/halves.js";
import {
  capicuDiagram,
  countDiagram,
  doubleDiagram,
  footDiagram,
  matchingDiagram,
  threesDiagram,
} from "./diagrams.js";
import { definitionsView, glossaryView, termsIn, withTerms } from "./glossary.js";
import { markerDiagram, openDoubleDiagram, trainsDiagram } from "./trains.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Details} from "../core/texts.js" */
/** @import {Face} from "../tiles/halves.js" */

/** @type {Record<Diagram, (face: Face, rules: Rules) => Child>} */
const DIAGRAMS = {
  matching: matchingDiagram,
  doubles: doubleDiagram,
  count: countDiagram,
  threes: threesDiagram,
  capicu: capicuDiagram,
  foot: footDiagram,
  trains: trainsDiagram,
  marker: markerDiagram,
  open_double: openDoubleDiagram,
};

/**
 * Each chapter by the name of its title.
 * @param {Rules} rules
 * @param {Chapter[]} help
 * @returns {Record<string, Child>}
 */
export function chaptersFor(rules, help) {
  /** @param {Passage} passage */
  function passageView(passage) {
    if ("key" in passage) return say(passage.key, passage.details);
    return DIAGRAMS[passage.diagram](faceFor(rules), rules);
  }
  return {
    ...Object.fromEntries(help.map(({ name, passages }) => [name, passages.map(passageView)])),
    controls: [say("help.controls.lay"), say("help.controls.more")],
    fair: [say("help.fair.computer"), say("help.fair.deal")],
    glossary: glossaryView(termsIn(help)),
  };
}

/** @param {Chapter[]} help */
export function definitionsFor(help) {
  return definitionsView(termsIn(help));
}

/**
 * @param {string} key
 * @param {Details} [details]
 */
function say(key, details) {
  return h("p", {}, withTerms(t(key, details)));
}
