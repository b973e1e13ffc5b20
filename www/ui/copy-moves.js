// Copies a solution in the form that its reader wants.

import { say } from "../app/language.js";
import { copy } from "./clipboard.js";
import { button, row } from "./controls.js";
import { element } from "./dom.js";

const FORMS = /** @type {const} */ ([
  ["copyBlank", "direction"],
  ["copyTileWays", "tileDirection"],
  ["copyTiles", "tile"],
]);

/**
 * @param {() => import("../engine/types.js").Rust.Step[]} steps
 * @param {(message: import("../app/language.js").Words) => void} tell
 */
export function copyMoves(steps, tell) {
  const buttons = FORMS.map(([label, part]) =>
    button(say(label), async () =>
      tell(
        await copy(
          steps()
            .map((step) => step[part])
            .join(" "),
        ),
      ),
    ),
  );
  return element("details", {}, element("summary", {}, say("copyMoves")), row(...buttons));
}
