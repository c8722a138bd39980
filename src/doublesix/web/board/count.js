// The running count of the ends, in games that score it.

import { h } from "../core/dom.js";
import { t } from "../core/texts.js";
import { multiplesText } from "../table/scores/words.js";

/**
 * Where people call their own score, the snapshot comes without its count.
 * @param {Snapshot} state
 */
export function countView(state) {
  const { count, rules, events } = state;
  if (!rules.count_ends) return null;
  const scored = events.at(-1)?.scored ?? 0;
  const sum = count && count.values.length > 1 && count.values.join("+");
  const multiples = multiplesText(state);
  const gain = [multiples && h("small", {}, multiples, " "), `+${scored}`];
  return h(
    "p.count",
    { class: { scores: scored > 0 }, title: t("count.title") },
    h("small.count-sum", { "data-fit": true }, h("span.minor", {}, sum || t("count.title"))),
    " ",
    h("strong", {}, count?.total ?? "?"),
    scored > 0 && h("span.gain", { key: events.length, "aria-hidden": true }, gain),
  );
}
