// A table by invitation, before the tiles are dealt.

import { button, field, icon, iconButton, input, select, toggle } from "../../core/controls.js";
import { h } from "../../core/dom.js";
import { avatar, LONGEST_NAME, publicName, teamMark } from "../../core/names.js";
import { changeSettings, settings } from "../../core/settings.js";
import { t } from "../../core/texts.js";
import { page } from "../../screens/page.js";
import { invitationView } from "./invitation.js";

/** @import {Table} from "../table.js" */

/** @param {Table} table */
export function lobbyView(table) {
  const { id, invitation, seats, host, preset } = table.state;
  const rows = seats.map((_, seat) => seatRow(table, seat));
  const card = h(
    "div.card.setup-card",
    {},
    invitation && invitationView(id, invitation),
    h("h2", {}, t("setup.who")),
    h("ul.players", {}, rows),
    ownSeat(table),
    host && hostOptions(table),
    h("div.start", {}, startView(table)),
  );
  return page(".setup.lobby", { title: t(`game.${preset}`), subject: () => table.state }, card);
}

/**
 * Bring the name last used among friends to a seat that has none.
 * @param {Table} table
 * @param {Snapshot | null} before
 */
export function offerName({ state, connection }, before) {
  const own = state.seats.filter((seat) => seat.mine);
  const isNew = !before?.seats.some((seat) => seat.mine);
  if (state.stage !== "lobby" || !isNew || own.length !== 1 || own[0].name) return;
  if (settings.name) connection.send({ type: "name", name: settings.name });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function seatRow(table, seat) {
  const { seats, rules, host } = table.state;
  const { kind, mine, away, level, side } = seats[seat];
  const isFree = kind === "friend";
  const note =
    (mine && t("seat.you")) || (away && t("seat.away")) || (level && t(`level.${level}`));
  const who = h(
    "span.who",
    { class: { free: isFree } },
    isFree ? h("span.empty-seat", {}, icon("link")) : avatar(seats, seat),
    h("strong", {}, h("bdi", {}, isFree ? t("lobby.free") : publicName(seats, seat))),
    !isFree && note && h("small", {}, note),
    rules.teams && teamMark(side),
  );
  const sit = () => table.send({ type: "sit", seat });
  const controls = [
    isFree && !host && button(t("lobby.sit"), sit, { primary: !table.isPlayer }),
    host && !mine && seatChoice(table, seat),
    host && swapButton(table, seat),
  ];
  return h("li.player", { key: seat }, who, h("span.row", {}, controls));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function seatChoice(table, seat) {
  const { seats, levels } = table.state;
  const { kind, level } = seats[seat];
  const options = [
    ...(kind === "person" ? [{ value: "person", label: t("lobby.taken") }] : []),
    { value: "friend", label: t("setup.kind.friend") },
    ...levels.map((value) => ({
      value,
      label: t("lobby.computer", { level: t(`level.${value}`) }),
    })),
  ];
  /** @param {any} value */
  function change(value) {
    if (value === "friend") table.send({ type: "set-seat", seat, kind: "friend" });
    else table.send({ type: "set-seat", seat, kind: "computer", level: value });
  }
  const label = t("setup.player", { number: seat + 1 });
  return select(options, level ?? kind, change, { "aria-label": label });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function swapButton(table, seat) {
  const next = (seat + 1) % table.state.seats.length;
  const label = t("lobby.swap", { number: seat + 1, other: next + 1 });
  return iconButton("swap", label, () => table.send({ type: "swap", seats: [seat, next] }));
}

/** @param {Table} table */
function ownSeat(table) {
  const own = table.state.seats.filter((seat) => seat.mine);
  if (own.length === 0) return h("p.aside", {}, t("lobby.watching"));
  /** @param {string} name */
  function rename(name) {
    table.send({ type: "name", name });
    changeSettings({ name });
  }
  const stand = () => table.send({ type: "stand" });
  const entry = input(own[0].name, rename, { maxlength: LONGEST_NAME });
  return [
    own.length === 1 && field(t("lobby.name"), entry),
    !table.state.host && button(t("lobby.stand"), stand, { icon: "eye" }),
  ];
}

/** @param {Table} table */
function hostOptions(table) {
  const { options, levels } = table.state;
  /** @param {Partial<Options>} changes */
  const change = (changes) => table.send({ type: "options", options: changes });
  const choices = levels.map((value) => ({ value, label: t(`level.${value}`) }));
  const chooseLevel = (/** @type {any} */ level) => change({ stand_in: level });
  return [
    toggle(t("lobby.hints"), options.hints, (hints) => change({ hints })),
    toggle(t("setup.open_hands"), options.open_hands, (on) => change({ open_hands: on })),
    field(t("lobby.stand_in"), select(choices, options.stand_in, chooseLevel)),
  ];
}

/** @param {Table} table */
function startView(table) {
  const { seats, host } = table.state;
  if (!table.connection.online) return h("p.problem", {}, t("table.offline"));
  if (!host) return h("p", {}, t("lobby.waiting"));
  const hasFree = seats.some((seat) => seat.kind === "friend");
  const start = () => table.send({ type: "start" });
  return [
    hasFree && h("p.aside", {}, t("lobby.fill")),
    button(t("setup.deal"), start, { icon: "play", primary: true }),
  ];
}
