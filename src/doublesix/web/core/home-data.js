// What the server offers, and this device's games that can be continued.

import { request } from "./api.js";

const MOST_TO_CONTINUE = 3;

/** @type {Home} */
export const home = {
  settings: {},
  languages: [],
  presets: {},
  help: {},
  allowed: {},
  groups: {},
  games: [],
};

export async function loadHome() {
  Object.assign(home, await request("GET", `/api/home?games=${MOST_TO_CONTINUE}`));
}
