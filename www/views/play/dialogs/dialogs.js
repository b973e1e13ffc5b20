// Play's dialogs. They are loaded when the first is opened.

export { openDeal } from "./deal.js";
export { openEnter } from "./enter.js";
export { openPictures } from "./gallery.js";
export { openSettings } from "./settings.js";
