// Words that explain themselves. A text marks one as "[the words shown](term)".

import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/texts.js";

/** These are in every game's glossary. The others are where its help uses them. */
const COMMON = ["blank", "blocked", "double", "pile", "pip", "place", "round", "spinner"];
const MARKED = /\[([^\]]+)\]\((\w+)\)/;

/** @param {string} text */
export function withTerms(text) {
  // Splitting on two groups gives plain text, words, term, plain text, and so on.
  const parts = text.split(MARKED);
  return parts.map((part, index) => {
    if (index % 3 === 0) return part;
    if (index % 3 === 2) return null;
    return h("button.term", { type: "button", popovertarget: `term-${parts[index + 1]}` }, part);
  });
}

/**
 * The glossary of a game: the common words, and any others that its help marks.
 * @param {Chapter[]} help
 */
export function termsIn(help) {
  const passages = help.flatMap((chapter) => chapter.passages);
  const texts = passages.map((passage) => ("key" in passage ? t(passage.key) : ""));
  const marked = [...texts.join().matchAll(new RegExp(MARKED, "g"))].map(([, , term]) => term);
  return [...new Set([...COMMON, ...marked])];
}

/** @param {string[]} terms */
export function glossaryView(terms) {
  const sorted = terms.toSorted((a, b) => t(`term.${a}`).localeCompare(t(`term.${b}`)));
  const rows = sorted.map((term) => [
    h("dt", {}, t(`term.${term}`)),
    h("dd", {}, t(`term.${term}.is`)),
  ]);
  return h("dl.glossary", {}, rows);
}

/** @param {string[]} terms */
export function definitionsView(terms) {
  return terms.map((term) => {
    const props = { key: term, id: `term-${term}`, popover: "auto", tabindex: -1, autofocus: true };
    const name = h("strong", {}, t(`term.${term}`));
    const close = iconButton("close", t("common.close"), () => {}, { popovertarget: props.id });
    return h("div.definition", props, close, name, h("p", {}, t(`term.${term}.is`)));
  });
}
