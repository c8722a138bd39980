// The list of keys.

import { openDialog } from "../core/dialogs.js";
import { find, h } from "../core/dom.js";
import { t } from "../core/texts.js";

/** What is printed on a key, and the name of what it does. */
const KEYS = [
  ["← →", "move"],
  ["↵", "choose"],
  ["1 … 9", "tile"],
  ["⇧ ← →", "rearrange"],
  ["Esc", "cancel"],
  ["D", "draw"],
  ["P", "pass"],
  ["E", "ends"],
  ["H", "hand"],
  ["C", "counts"],
  ["S", "score"],
  ["L", "last"],
  ["T", "turn"],
  ["U", "unseen"],
  ["I", "hint"],
  ["Z", "take_back"],
  ["+ − 0", "zoom"],
  ["?", "list"],
];

const TRAIN_KEYS = [
  ["O", "open_trains"],
  ["⇧ ↑ ↓", "couple"],
  ["R", "turn_tile"],
  ["M", "plan"],
  ["B", "longest"],
];

export function openKeys() {
  const unzoomed = KEYS.filter(([, name]) => name !== "zoom");
  const keys = find(".table.with-trains") ? unzoomed.toSpliced(-1, 0, ...TRAIN_KEYS) : KEYS;
  const rows = () =>
    keys.map(([key, name]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, t(`keys.${name}`))]);
  openDialog({ name: "keys", title: () => t("keys.title"), body: () => h("dl.keys", {}, rows()) });
}
