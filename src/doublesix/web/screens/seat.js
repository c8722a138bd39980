// Following a seat link. Messengers load links to preview them, so it takes a tap.

import { request } from "../core/api.js";
import { button, heading } from "../core/controls.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { t } from "../core/texts.js";
import { attempt } from "../core/toast.js";
import { homeLink } from "./page.js";

/** @import {Screen} from "../core/router.js" */

/**
 * @param {string} path The table's id and the key.
 * @returns {Screen}
 */
export function open(path) {
  const [id, key = ""] = path.split("/");

  async function follow() {
    await request("POST", `/api/tables/${id}/seat`, { key });
    await go(`/table/${id}`, { replace: true });
  }

  function view() {
    const props = { icon: "play", primary: true, "data-next": true };
    const onward = button(t("seat_link.follow"), () => attempt(follow), props);
    const card = h(
      "div.card.notice-card",
      {},
      heading(t("seat_link.follow")),
      h("p", {}, t("seat_link.arrived")),
      h("div.row", {}, onward, homeLink()),
    );
    return h("main.centred", {}, card);
  }

  return { title: () => t("seat_link.follow"), view };
}
