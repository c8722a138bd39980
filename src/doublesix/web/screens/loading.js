// What is still on its way where the game runs on this device, and what to do if it fails.

import { button, icon, iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/frame.js";
import { currentScreen, link } from "../core/router.js";
import { numberText, t } from "../core/texts.js";
import { host } from "../net/host.js";
import { serverLink } from "./alone.js";

/** Whether a failure has been read and put away. Whatever needs the part next tries again. */
let isPutAway = false;

export function loadingView() {
  const loading = host.loading();
  if (!loading?.failure) isPutAway = false;
  // Until somebody needs the engine, it is nobody's concern.
  if (!loading || (loading.part === "engine" && !loading.isAwaited)) return null;
  if (!loading.failure) return loading.isAwaited ? waitView(loading) : progressBar(loading);
  return isPutAway && currentScreen() ? null : failureView(loading);
}

/** @param {Loading} loading */
function waitView(loading) {
  const { part, share } = loading;
  const percent = h("span", { "aria-hidden": true }, numberText(share, { style: "percent" }));
  const props = { key: "wait", class: { brief: part === "engine" && share === 1 } };
  return h(
    "aside.card.loading.waiting",
    props,
    h("p", { role: "alert" }, t(`loading.${part}`)),
    h("div.row", {}, progressBar(loading), share < 1 && percent),
  );
}

/**
 * Nothing tells how far the start has come once all has arrived, and so the bar does not either.
 * @param {Loading} loading
 */
function progressBar({ part, share }) {
  const props = share < 1 ? { key: "fetching", value: share } : { key: "starting" };
  return h("progress.loading-bar", { ...props, "aria-label": t(`loading.${part}`) });
}

/** @param {Loading} loading */
function failureView({ part, failure }) {
  const cause = failure === "start" ? "loading.start" : "loading.download";
  function putAway() {
    isPutAway = true;
    redraw();
  }
  return h(
    "aside.card.loading",
    { key: "failure" },
    h("p", { role: "alert" }, t(part === "engine" ? "loading.engine_failed" : cause)),
    h(
      "div.row",
      {},
      button(t("loading.retry"), host.retry, { primary: true }),
      failure === "start" && serverLink("alone.play_there"),
      currentScreen()
        ? iconButton("close", t("common.close"), putAway)
        : link("a.button", "/", {}, icon("home"), t("common.home")),
    ),
  );
}
