// The streak, the time to the next puzzle, and every day so far, to play.

import { dailyNumber } from "../../../engine/game.js";
import { facts, iconButton } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { element, setChildren, setText } from "../../../ui/dom.js";
import { dateOf, inWords, MS_A_DAY } from "../days.js";
import { timeLeft } from "../stars/words.js";
import { monthOf, monthTable } from "./month.js";
import { say } from "./words.js";

/**
 * @param {import("../session.js").Session} session
 * @param {() => Promise<import("../records/archive.js").Archive | undefined>} archive
 */
export async function openCalendar(session, archive) {
  session.catchUp();
  let month = monthOf(session.view.day ?? session.today.day);
  /** @type {import("../../../engine/types.js").Records | undefined} */
  let records;

  const [figures, days, rule] = [element("div"), element("div"), element("p", { class: "quiet" })];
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
    session.act((game) => game.daily(day));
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
      isOnTime: session.game.wasWonOn(day),
      earned: records?.starsOfDay(day),
      onclick: hasPuzzle(day) ? () => play(day) : null,
    });
    setChildren(days, monthTable(month, describe));
    days.querySelector(/** @type {"button"} */ (`[value="${focused}"]`))?.focus();
    setText(rule, say("rule", { time: inWords((today + 1) * MS_A_DAY, { timeStyle: "short" }) }));
  }

  draw();
  const dialog = openDialog(
    say("dailyPuzzles"),
    figures,
    element("div", { class: "months" }, earlier, title, later),
    days,
    rule,
  );
  dialog.classList.add("calendar");
  dialog.addEventListener("close", session.watch(draw));
  records = await (await archive())?.catchUp();
  draw();
}
