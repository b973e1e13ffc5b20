// Copies a solution in the form that its reader wants.

import { say } from "../i18n.js";
import { copy } from "../ui/clipboard.js";
import { button, row } from "../ui/controls.js";
import { element } from "../ui/dom.js";

const FORMS = /** @type {const} */ ([
  ["copyBlank", "direction"],
  ["copyTileWays", "tileDirection"],
  ["copyTiles", "tile"],
]);

/**
 * @param {() => import("../types.js").Step[]} steps
 * @param {(message: import("../i18n.js").Words) => void} tell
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
