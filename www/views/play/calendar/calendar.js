// The streak, the time to the next puzzle, and every day so far, to play.

import { say } from "../../../app/language.js";
import { dailyNumber } from "../../../engine/game.js";
import { facts, icon } from "../../../ui/controls.js";
import { openView } from "../../../ui/dialog.js";
import { element } from "../../../ui/dom.js";
import { dateOf } from "../days.js";
import { mainButton } from "../dialogs/choices.js";
import { timeLeft } from "../stars/words.js";
import { monthOf, monthTable } from "./month.js";

/**
 * @typedef {import("../records/stored.js").StoredRecords} StoredRecords
 * @typedef {{ month: import("./month.js").Month, stored?: StoredRecords }} State The stars come later, with the records.
 */

/**
 * @param {import("../session.js").Session} session
 * @param {() => Promise<StoredRecords | undefined>} loadStored
 */
export async function openCalendar(session, loadStored) {
  const hasPuzzle = (/** @type {number} */ day) =>
    day === session.today.day || (day < session.today.day && !!dailyNumber(day));

  /** @param {number} day */
  function play(day) {
    dialog.close();
    session.act((state) => state.daily(day));
  }

  /** @type {(way: "back" | "forward", label: import("../../../app/language.js").Words, day: number) => Element} */
  function turner(way, label, day) {
    const onclick = () => hasPuzzle(day) && view.update({ month: monthOf(day) });
    const names = { "aria-label": label, title: label, "aria-disabled": String(!hasPuzzle(day)) };
    return element("button", { class: "plain square", ...names, onclick }, icon(way));
  }

  /** @param {State} state */
  function render({ month, stored }) {
    const { day: today, isWon, streak, longest, minutesLeft } = session.today;
    return [
      facts([
        [say("streak"), say("days", { n: streak })],
        [say("longest"), say("days", { n: longest })],
        [say("nextPuzzle"), timeLeft(minutesLeft)],
      ]),
      element(
        "div",
        { class: "months" },
        turner("back", say("earlierMonth"), month.first - 1),
        element("h3", { "aria-live": "polite" }, dateOf(month.first, { month: "long", year: "numeric" })),
        turner("forward", say("laterMonth"), month.last + 1),
      ),
      monthTable(month, (day) => ({
        isToday: day === today,
        isOnTime: session.state.wasWonOn(day),
        earned: stored?.records.starsOfDay(day),
        onclick: hasPuzzle(day) ? () => play(day) : null,
      })),
      element("p", { class: "quiet" }, say("rule")),
      !isWon && mainButton(say("playTodays"), () => play(today)),
    ];
  }

  session.catchUp();
  /** @type {State} */
  const opening = { month: monthOf(session.view.day ?? session.today.day) };
  const { dialog, view } = openView(say("dailyPuzzles"), opening, render);
  dialog.classList.add("calendar");
  dialog.addEventListener(
    "close",
    session.watch(() => view.update()),
  );
  view.update();
  const stored = await loadStored();
  await stored?.catchUp();
  view.update({ stored });
}
