// The link that moves a player's own seat to another browser.

import { request } from "../../core/api.js";
import { button } from "../../core/controls.js";
import { closeDialog, openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/texts.js";
import { attempt } from "../../core/toast.js";
import { linkView, qrView } from "../lobby/invitation.js";

/** @param {string} id */
export function seatLinkButton(id) {
  return button(t("seat_link.title"), () => attempt(() => openSeatLink(id)), { icon: "link" });
}

/** @param {string} id */
async function openSeatLink(id) {
  const { key, url } = await request("POST", `/api/tables/${id}/seat-link`);
  const body = () => [
    h("p", {}, t("seat_link.how")),
    h("div.invitation", {}, linkView(url), qrView(id, t("seat_link.qr"), `?key=${key}`)),
  ];
  // A camera must find only this code, and not the invitation's behind it.
  await closeDialog("people");
  openDialog({ name: "seat-link", title: () => t("seat_link.title"), body });
}
