// Every type that crosses from Rust is generated there. This only gives them a short name.

export type { internal as Rust } from "../../pkg/eight_puzzle.js";

/** The exports of the whole library. The first screen's module has those of `game.js` alone. */
export type Library = typeof import("../../pkg/eight_puzzle.js").internal;
export type Game = InstanceType<Library["Game"]>;
export type Incoming = ReturnType<Library["Incoming"]["fromBackup"]>;
export type Lessons = InstanceType<Library["Lessons"]>;
export type Records = InstanceType<Library["Records"]>;
export type Work = InstanceType<Library["Work"]>;
