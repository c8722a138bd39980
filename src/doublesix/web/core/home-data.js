// What the server offers, and this device's games.

import { request } from "./api.js";

/** @type {Home} */
export const home = { settings: {}, languages: [], presets: {}, help: {}, allowed: {}, games: [] };

export async function loadHome() {
  Object.assign(home, await request("GET", "/api/home"));
}
