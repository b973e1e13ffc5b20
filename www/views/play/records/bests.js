// The Records tab: one kind of game at a time, with its figures first.

import { join, say } from "../../../app/language.js";
import { button, field, select } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { kindName } from "../words.js";
import { figures } from "./figures.js";
import { gameList, PAGE } from "./list.js";
import { progress } from "./progress.js";
import { invitation } from "./tabs.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {Awaited<ReturnType<typeof readBests>>} Bests
 */

/** @param {Rust.GroupName} group */
const groupName = (group) =>
  group.isDaily ? say("daily") : join([kindName(group), group.level ? "" : say("given")], " · ");

/**
 * A kind or a page that has gone gives way to the nearest.
 * @param {import("./stored.js").StoredRecords} stored
 * @param {string | undefined} kind
 * @param {number} place How many games to skip.
 */
export async function readBests(stored, kind, place) {
  const groups = stored.records.groups();
  if (groups.length === 0) return { groups };
  const { key } = groups.find(({ key }) => key === kind) ?? groups[0];
  const summary = /** @type {Rust.Summary} */ (stored.records.summary(key));
  const skipped = Math.max(0, Math.min(place, Math.floor((summary.games - 1) / PAGE) * PAGE));
  const games = await stored.describe(stored.records.list(key, skipped, PAGE));
  return { groups, key, summary, page: { games, skipped, total: summary.games } };
}

/**
 * @param {Bests} bests
 * @param {import("./tabs.js").Measure} measure
 * @param {import("./tabs.js").Actions} actions
 */
export function bestsTab({ groups, key, summary, page }, measure, actions) {
  if (!summary) return [invitation(say("noRecordsYet"), say("noRecords"), actions)];
  const kinds = select(
    groups.map((group) => [group.key, groupName(group)]),
    key,
    (kind) => actions.ask({ kind, skipped: 0 }),
  );
  const forget = button(say("deleteBests"), () => actions.removeBests(summary.carried));
  return [
    field(say("kind"), kinds),
    ...figures(summary),
    summary.carried.length > 0 && element("p", { class: "quiet old-bests" }, say("carried"), forget),
    ...progress(summary, measure, (measure) => actions.plot(measure)),
    ...gameList(page, actions),
  ];
}
