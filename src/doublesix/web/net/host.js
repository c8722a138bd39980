// The page's one seam: what runs the tables. `make site` puts device/host.js in this file's place.

export { host } from "./server/host.js";
