// What makes the page an app on this device: offline use, updates, installing, lasting storage.

import { hasDialog } from "../core/dialogs.js";
import { find } from "../core/dom.js";
import { redraw } from "../core/frame.js";
import { here } from "../core/router.js";
import { t } from "../core/texts.js";
import { toast } from "../core/toast.js";
import { setFootnote } from "../screens/footnote.js";
import { keeping, keepOffline } from "./offline.js";
import { askToKeep, lookAtStorage } from "./storage.js";
import { setInUse, watchForUpdates } from "./updates.js";
import { footnoteView } from "./view.js";

/** Whether this tab is on the first screen with no dialog open: between games. */
let isAtRest = false;
/** Whether the app has been seen to be unready, so that its being ready is news. */
let wasUnready = false;

export function startApp() {
  setFootnote(footnoteView);
  const page = /** @type {Element} */ (find("#page"));
  new MutationObserver(followScreen).observe(page, { childList: true, subtree: true });
  new MutationObserver(followCloth).observe(document.documentElement, { attributes: true });
  followScreen();
  followCloth();
  watchForUpdates();
  keepOffline(() => {
    wasUnready ||= keeping !== "ready";
    tellIfReady();
    // A table has nothing to show of it.
    if (here().path === "/") redraw();
  });
}

function followScreen() {
  const wasAtRest = isAtRest;
  isAtRest = here().path === "/" && !hasDialog();
  setInUse(!isAtRest);
  if (isAtRest && !wasAtRest) comeToRest();
}

async function comeToRest() {
  tellIfReady();
  await lookAtStorage();
  redraw();
  await askToKeep();
  redraw();
}

function tellIfReady() {
  if (!(isAtRest && wasUnready && keeping === "ready")) return;
  wasUnready = false;
  toast(t("app.ready"));
}

/** An installed app's title bar has the colour of the cloth. */
function followCloth() {
  const { backgroundColor } = getComputedStyle(document.documentElement);
  find("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}
