// A table by invitation, before the tiles are dealt.

import { button } from "../../core/controls.js";
import { confirmFirst } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { settings } from "../../core/settings.js";
import { t } from "../../core/texts.js";
import { page } from "../../screens/page.js";
import { notePlayed } from "../../setup/played.js";
import { nameField, watchingText } from "../friends/people.js";
import { hasFreeSeat, spectatorsView } from "../friends/person.js";
import { seatLinkButton } from "../friends/seat-link.js";
import { chairsView } from "./chairs.js";
import { invitationView } from "./invitation.js";
import { termsView } from "./terms.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function lobbyView(table) {
  const { state } = table;
  const { id, invitation, host, preset, watcher } = state;
  const company = h(
    "section.card.company",
    { "aria-label": t("setup.who") },
    nameField(table),
    watcher && h("p.coach", {}, watchingText(state)),
    chairsView(table),
    spectatorsView(state),
    host && hasFreeSeat(state) && h("p.aside", {}, t("lobby.fill")),
    !host && table.isPlayer && h("p.coach", {}, t("lobby.waiting")),
  );
  const invite = card("invite", t("setup.invite"), invitation && invitationView(id, invitation));
  const terms = card("rules", t("lobby.rules"), termsView(table));
  // A host has friends to invite first, and a guest wants to know what they have come to.
  const rest = h("div.about", {}, host ? [invite, terms] : [terms, invite]);
  const stand = button(t("lobby.stand"), () => table.send({ type: "stand" }), { icon: "eye" });
  const move = table.isPlayer && h("div.row.moving", {}, stand, seatLinkButton(id));
  const top = { title: t(`game.${preset}`), subject: () => table.state };
  return page(".lobby", top, h("div.lobby-parts", {}, company, rest, move, startView(table)));
}

/**
 * Bring the name last used among friends to a host's seat that has none.
 * @param {Table} table
 * @param {Snapshot | null} before
 */
export function offerName({ state, connection }, before) {
  const own = state.seats.filter((seat) => seat.mine);
  if (before || state.stage !== "lobby" || own.length !== 1 || own[0].name) return;
  if (settings.name) connection.send({ type: "name", name: settings.name });
}

/**
 * A guest has come through no set-up, and would like to find this game again too.
 * @param {Table} table
 * @param {Snapshot | null} before
 */
export function noteGuestsGame({ state, isPlayer }, before) {
  const hasBegun = before?.stage === "lobby" && state.stage !== "lobby";
  if (hasBegun && isPlayer && !state.host) notePlayed(state.preset);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Child} content
 */
function card(name, title, content) {
  return h(`section.card.${name}`, {}, h("h2", {}, title), content);
}

/** @param {Table} table */
function startView(table) {
  const { state, connection } = table;
  if (!connection.online) return h("p.card.onward.problem", {}, t("table.offline"));
  if (!state.host) return null;
  const start = () => table.send({ type: "start" });
  const unseated = (state.invitation?.spectators ?? 0) - (state.watcher ? 1 : 0);
  const isEarly = unseated > 0 && hasFreeSeat(state);
  const deal = () => (isEarly ? confirmFirst("deal_early", start) : start());
  return h("div.onward", {}, button(t("setup.deal"), deal, { icon: "play", primary: true }));
}
