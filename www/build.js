// What differs in a built site, where the build writes this file anew. As it stands, it suits a
// server on the repository's root.

/** The folder of the module that the first screen loads. */
export const GAME_PACKAGE = "../pkg/";

export const HAS_SERVICE_WORKER = false;
