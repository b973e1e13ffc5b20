// A plain `wasm-pack build` leaves one module in pkg/, with every export. In a built site, each file
// that imports this gets a smaller module of its own instead: scripts/lib/bundle.js says which.

export { default, internal } from "../../pkg/eight_puzzle.js";
