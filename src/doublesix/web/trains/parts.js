// All that the table and the replay use of the trains.

export { onKey } from "./keys.js";
export { laneAt } from "./places.js";
export { adoptPlan, arrange, dropOnSiding } from "./planning.js";
export { replayFelt } from "./replay.js";
export { trainRoom } from "./room.js";
