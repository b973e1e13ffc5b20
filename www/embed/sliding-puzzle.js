// The one script that another page includes. It defines <sliding-puzzle>.

import { language } from "../app/language.js";
import { loadGame } from "../engine/game.js";
import { loadOwnWords, SlidingPuzzle } from "./element.js";

// Only once the game is there, so that a defined element can be used at once. If it never comes, each one says so.
Promise.allSettled([loadGame(), loadOwnWords("en"), loadOwnWords(language())]).then(() => {
  if (!customElements.get("sliding-puzzle")) customElements.define("sliding-puzzle", SlidingPuzzle);
});
