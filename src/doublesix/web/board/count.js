// The running count of the ends, in games that score it.

import { h } from "../core/dom.js";
import { t } from "../core/texts.js";

/** @param {Snapshot} state */
export function countView({ count, rules, events }) {
  if (!rules.count_ends) return null;
  const scored = events.at(-1)?.scored ?? 0;
  const sum = count && count.values.length > 1 && count.values.join("+");
  return h(
    "p.count",
    { class: { scores: scored > 0 }, title: t("count.title") },
    h("small.count-sum", { "data-fit": true }, h("span.minor", {}, sum || t("count.title"))),
    " ",
    h("strong", {}, count?.total ?? 0),
    scored > 0 && h("span.gain", { key: events.length, "aria-hidden": true }, `+${scored}`),
  );
}
