// The help's chapters. Python chooses the passages that fit the rules in force.

import { h } from "../core/dom.js";
import { t } from "../core/texts.js";
import { faceFor } from "../tiles/halves.js";
import { countDiagram, doubleDiagram, matchingDiagram } from "./diagrams.js";
import { glossaryView, withTerms } from "./glossary.js";

/** @import {Child} from "../core/dom.js" */
/** @import {Details} from "../core/texts.js" */

/** @type {Record<Diagram, (rules: Rules) => Child>} */
const DIAGRAMS = {
  matching: (rules) => matchingDiagram(faceFor(rules)),
  doubles: (rules) => doubleDiagram(rules.doubles, faceFor(rules)),
  count: (rules) => countDiagram(faceFor(rules)),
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
    return "key" in passage ? say(passage.key, passage.details) : DIAGRAMS[passage.diagram](rules);
  }
  return {
    ...Object.fromEntries(help.map(({ name, passages }) => [name, passages.map(passageView)])),
    controls: [say("help.controls.lay"), say("help.controls.more")],
    fair: [say("help.fair.computer"), say("help.fair.deal")],
    glossary: glossaryView(),
  };
}

/**
 * @param {string} key
 * @param {Details} [details]
 */
function say(key, details) {
  return h("p", {}, withTerms(t(key, details)));
}
