// The exports of all the page's modules, as `npm run build` leaves them.

export { default } from "../../target/modules/game/eight_puzzle.js";

export const internal: typeof import("../../target/modules/places/eight_puzzle.js").internal &
  typeof import("../../target/modules/classroom/eight_puzzle.js").internal &
  typeof import("../../target/modules/vision/eight_puzzle.js").internal;
