// The streak, the time to the next puzzle, and every day so far, to play.

import { say } from "../../../app/language.js";
import { dailyNumber } from "../../../engine/game.js";
import { facts, iconButton } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { dateOf } from "../days.js";
import { timeLeft } from "../stars/words.js";
import { monthOf, monthTable } from "./month.js";

/**
 * @param {import("../session.js").Session} session
 * @param {() => Promise<import("../records/stored.js").StoredRecords | undefined>} loadStored
 */
export async function openCalendar(session, loadStored) {
  session.catchUp();
  let month = monthOf(session.view.day ?? session.today.day);
  /** @type {import("../records/stored.js").StoredRecords | undefined} */
  let stored;

  const [figures, days] = [element("div"), element("div")];
  const title = element("h3", { "aria-live": "polite" });
  const earlier = iconButton("back", say("earlierMonth"), () => turnTo(month.first - 1));
  const later = iconButton("forward", say("laterMonth"), () => turnTo(month.last + 1));
  const hasPuzzle = (/** @type {number} */ day) =>
    day === session.today.day || (day < session.today.day && !!dailyNumber(day));

  /** @param {number} day */
  function turnTo(day) {
    if (!hasPuzzle(day)) return;
    month = monthOf(day);
    draw();
  }

  /** @param {number} day */
  function play(day) {
    dialog.close();
    session.act((state) => state.daily(day));
  }

  function draw() {
    const { day: today, streak, longest, minutesLeft } = session.today;
    const focused = days.querySelector(":focus")?.getAttribute("value");
    setChildren(
      figures,
      facts([
        [say("streak"), say("days", { n: streak })],
        [say("longest"), say("days", { n: longest })],
        [say("nextPuzzle"), timeLeft(minutesLeft)],
      ]),
    );
    setText(title, dateOf(month.first, { month: "long", year: "numeric" }));
    earlier.ariaDisabled = String(!hasPuzzle(month.first - 1));
    later.ariaDisabled = String(!hasPuzzle(month.last + 1));
    const describe = (/** @type {number} */ day) => ({
      isToday: day === today,
      isOnTime: session.state.wasWonOn(day),
      earned: stored?.records.starsOfDay(day),
      onclick: hasPuzzle(day) ? () => play(day) : null,
    });
    setChildren(days, monthTable(month, describe));
    days.querySelector(/** @type {"button"} */ (`[value="${focused}"]`))?.focus();
  }

  draw();
  const dialog = openDialog(
    say("dailyPuzzles"),
    figures,
    element("div", { class: "months" }, earlier, title, later),
    days,
    element("p", { class: "quiet" }, say("rule")),
  );
  dialog.classList.add("calendar");
  dialog.addEventListener("close", session.watch(draw));
  stored = await loadStored();
  await stored?.catchUp();
  draw();
}
