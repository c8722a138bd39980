// Following an invitation.

import { request } from "../core/api.js";
import { button, field, input } from "../core/controls.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { go } from "../core/router.js";
import { settings } from "../core/settings.js";
import { t } from "../core/texts.js";
import { attempt } from "../core/toast.js";
import { canInvite, needsServerView } from "./alone.js";

/** @import {Screen} from "../core/router.js" */

const SEAT_LINK = /\/seat\/\w+\/\w+/;
/** Room for a link amid the message that it came in. */
const LONGEST_PASTE = 1000;

/**
 * @param {string} code From the invitation's link.
 * @returns {Promise<Screen>}
 */
export async function open(code) {
  await join(code, { replace: true });
  // The table has taken this screen's place already.
  return { title: () => "", view: () => null };
}

/**
 * Come to a table and take no seat: a messenger's own browser may be loading the link.
 * @param {string} code
 * @param {{replace?: boolean}} [how]
 */
async function join(code, how) {
  const { id } = await request("POST", "/api/join", { code, name: settings.name, sit: false });
  await go(`/table/${id}`, how);
}

/** Ask for an invitation's code. */
export function openJoin() {
  let code = "";

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const [seatLink] = code.match(SEAT_LINK) ?? [];
    attempt(() => (seatLink ? go(seatLink) : join(code)));
  }

  /** @param {string} typed */
  function remember(typed) {
    code = typed;
  }

  function body() {
    const props = { required: true, maxlength: LONGEST_PASTE, autocapitalize: "characters" };
    const entry = input(code, remember, { ...props, spellcheck: "false", "data-next": true });
    const submit = button(t("join.go"), () => {}, { type: "submit", primary: true });
    return h("form.join-form", { onsubmit }, field(t("join.code"), entry), submit);
  }

  openDialog({
    name: "join",
    title: () => t("join.title"),
    body: canInvite() ? body : needsServerView,
  });
}
