// Every type that crosses from Rust is generated there. This only gives them a short name.

export type { internal as Rust } from "../../src/generated.js";

/** What library.js loads. The first screen's module has the exports of game.js alone. */
export type Library = typeof import("../../target/modules/places/eight_puzzle.js").internal;
export type PlayState = InstanceType<Library["PlayState"]>;
export type Incoming = ReturnType<Library["Incoming"]["fromBackup"]>;
export type Lessons = InstanceType<Library["Lessons"]>;
export type Records = InstanceType<Library["Records"]>;

/** What a worker loads. Only the classroom's module answers the explorer's and the marking's questions. */
export type JobModule = typeof import("../../target/modules/classroom/eight_puzzle.js").internal;
export type RunningJob = ReturnType<JobModule["startJob"]>;
