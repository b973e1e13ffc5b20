// One game from the records, played again on a board of its own.

import { say } from "../../../app/language.js";
import { position } from "../../../engine/game.js";
import { button, row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { chosenPace } from "../../../ui/playback.js";
import { replayOf } from "../../../ui/replay.js";
import { perSecond } from "./figures.js";
import { caption } from "./list.js";

/**
 * @param {import("./stored.js").Game} game
 * @param {import("../../../app/settings.js").Settings} settings
 * @param {{ back(): void, tryAgain(): void }} actions
 */
export function replay(game, settings, actions) {
  const { stage, player } = replayOf(position(game.start, game.goal), game.moves, chosenPace(settings));
  const back = button(say("allGames"), actions.back);
  return element(
    "div",
    { class: "stack replaying" },
    element("div", { class: "caption" }, ...caption(game)),
    stage,
    player.root,
    element("p", { class: "quiet" }, say("atSpeed", { speed: perSecond(game.tilesPerSecond) })),
    row(back, button(say("tryAgain"), actions.tryAgain, "primary")),
  );
}
