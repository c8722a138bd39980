// The app's line at the foot of the first screen, and the dialog that says more.

import { button, icon } from "../core/controls.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/frame.js";
import { t } from "../core/texts.js";
import { openBackup } from "../past/backup.js";
import { isOnApple, promptToInstall, wayToInstall } from "./install.js";
import { keeping, retryKeeping } from "./offline.js";
import { storage } from "./storage.js";
import { isUpdateWaiting } from "./updates.js";

export function footnoteView() {
  if (keeping === "unknown") return null;
  const way = wayToInstall();
  const { hasGames, outlook } = storage;
  const isAtRisk = outlook === "blocked" || (hasGames && outlook !== "lasting");
  return h(
    "div.footnote",
    { "data-keeping": keeping },
    statusNote(),
    way && way !== "menu" && note("plus", "app.install", way === "prompt" ? install : openAbout),
    isAtRisk && note("shield", "app.keep_safe", openAbout),
  );
}

function statusNote() {
  if (keeping === "ready") return note("check", "app.ready", openAbout);
  if (keeping === "fetching") return note("download", "app.fetching", openAbout);
  return note("warning", "app.not_ready", openAbout);
}

/**
 * @param {string} picture
 * @param {string} key
 * @param {() => unknown} onclick
 */
function note(picture, key, onclick) {
  return h("button", { type: "button", onclick }, icon(picture), h("span", {}, t(key)));
}

function install() {
  promptToInstall();
  redraw();
}

function openAbout() {
  const body = () => [offlineView(), installView(), gamesView()];
  openDialog({ name: "app", title: () => t("app.title"), body });
}

function offlineView() {
  return [
    h("p", { role: "status" }, t(`app.offline.${keeping}`)),
    ["cut", "full", "refused"].includes(keeping) && button(t("loading.retry"), retryKeeping),
    isUpdateWaiting() && h("p", {}, t("app.update")),
  ];
}

function installView() {
  const way = wayToInstall();
  if (!way) return null;
  const how =
    way === "prompt"
      ? button(t("app.install"), install, { icon: "plus", primary: true })
      : h("p", {}, t(`app.install.${way}`));
  const startsEmpty = isOnApple() && storage.hasGames && h("p", {}, t("app.install.apart"));
  return [h("h3", {}, t("app.install")), how, startsEmpty];
}

function gamesView() {
  const { outlook } = storage;
  const isBlocked = outlook === "blocked";
  return [
    h("h3", {}, t("app.games")),
    h("p", {}, t(isBlocked ? "error.no-storage" : `app.games.${outlook}`)),
    !isBlocked && button(t("backup.title"), () => openBackup(), { icon: "shield" }),
  ];
}
