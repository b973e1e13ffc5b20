// For a page that is served as it stands. A built site has python/python.js in its place.

/** @type {typeof import("./python/python.js").loadPython | null} */
export const loadPython = null;
