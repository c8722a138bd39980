// Following an invitation.

import { request } from "../core/api.js";
import { button, field, input } from "../core/controls.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { go, rename } from "../core/router.js";
import { t } from "../core/texts.js";
import { attempt } from "../core/toast.js";
import { canInvite, needsServerView } from "./alone.js";

/** @param {string} code From the invitation's link. */
export async function open(code) {
  const { id } = await request("POST", "/api/join", { code });
  rename(`/table/${id}`);
  const table = await import("../table/screen.js");
  return table.open(id);
}

/** Ask for an invitation's code. */
export function openJoin() {
  let code = "";

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(async () => {
      const { id } = await request("POST", "/api/join", { code });
      await go(`/table/${id}`);
    });
  }

  /** @param {string} typed */
  function remember(typed) {
    code = typed;
  }

  function body() {
    const props = { required: true, maxlength: 20, autocapitalize: "characters" };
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
