// An invitation's link, code and QR code.

import { button } from "../../core/controls.js";
import { find, h } from "../../core/dom.js";
import { t } from "../../core/texts.js";
import { toast } from "../../core/toast.js";

/**
 * @param {string} id
 * @param {NonNullable<Snapshot["invitation"]>} invitation
 */
export function invitationView(id, { code, url, local_only, spectators }) {
  const qr = h("img.qr", { src: `/api/tables/${id}/qr.svg`, alt: t("invite.qr") });
  const address = h("p.address", { id: "address", translate: "no" }, url);
  return h(
    "div.invitation",
    {},
    qr,
    h(
      "div",
      {},
      h("p", {}, t("invite.how")),
      h("p.code", { translate: "no" }, code),
      address,
      button(t("invite.copy"), () => copy(url), { icon: "copy" }),
    ),
    local_only && h("p.aside", {}, t("invite.local_only")),
    spectators > 0 && h("p.aside", {}, t("invite.spectators", { count: spectators })),
  );
}

/** @param {string} url */
async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
    toast(t("invite.copied"));
  } catch {
    // Over plain HTTP there is no clipboard API, but the older command copies a selection.
    getSelection()?.selectAllChildren(/** @type {HTMLElement} */ (find("#address")));
    toast(t(document.execCommand("copy") ? "invite.copied" : "invite.selected"));
  }
}
