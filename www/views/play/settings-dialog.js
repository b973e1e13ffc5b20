// Everything behind the settings button.

import { layout } from "../engine.js";
import { clock, join, say } from "../i18n.js";
import { CHOICES, choose, setting } from "../settings.js";
import { button, checkbox, field, row, select, table } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { element, setText } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { GOALS } from "../ui/goal-field.js";
import { categories, readBest } from "./bests.js";
import { sizeFields } from "./keypad.js";
import { removePicture, usePicture } from "./picture.js";
import { MS_A_DAY, shuffle } from "./play.js";
import { view } from "./session.js";

const SIDES = [3, 4, 5, 6];
const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "hardest", "random"]);

/** @param {string} level */
function levelName(level) {
  const name = LEVELS.find((name) => name === level);
  return name ? say(name) : say("exactly", { n: Number(level) });
}

/** A change here deals a new board, which Undo takes back. */
function boardSection() {
  const note = element("p", { class: "quiet" });
  const levels = select(
    CHOICES.level.map((level) => [level, levelName(level)]),
    setting("level"),
    (level) => {
      choose("level", level);
      shuffle();
    },
  );
  const squares = SIDES.map((side) =>
    button(`${side}×${side}`, () => {
      size.across.value = size.down.value = String(side);
      size.down.dispatchEvent(new Event("change"));
    }),
  );
  const fitToSize = () => {
    const { width, height, tiles } = layout(view.start);
    for (const [index, side] of SIDES.entries()) squares[index].ariaPressed = String(width === side && height === side);
    for (const option of [...levels.options].slice(LEVELS.length)) option.disabled = width !== 3 || height !== 3;
    levels.value = setting("level");
    if (levels.selectedOptions[0].disabled) levels.value = LEVELS[0];
    setText(note, say(tiles.length > 9 ? "levelsLarge" : tiles.length === 9 ? "levelsNine" : "levelsSmall"));
  };
  const size = sizeFields(layout(view.start), (size) => {
    shuffle(size);
    fitToSize();
  });
  const goals = select(
    GOALS.map((goal) => [goal, say(goal)]),
    view.position.goal,
    (goal) => {
      shuffle(undefined, goal);
    },
  );
  fitToSize();
  return [
    element("h3", {}, say("board")),
    row(...squares),
    row(...size.fields, field(say("level"), levels), field(say("goal"), goals)),
    note,
  ];
}

/**
 * @param {"numbers" | "letterKeys"} name
 * @param {import("../i18n.js").Words} label
 */
const toggle = (name, label) => checkbox(label, setting(name) === "on", (isOn) => choose(name, isOn ? "on" : "off"));

function pictureSection() {
  const status = element("p", { class: "quiet", role: "status" }, say("pictureStays"));
  const pick = fileButton(say("choosePicture"), "image/*", async (file) => {
    const { message, isWarning } = await usePicture(file);
    setText(status, message);
    status.className = isWarning ? "warning" : "quiet";
  });
  return [
    element("h3", {}, say("tiles")),
    row(pick, button(say("numbersOnly"), removePicture)),
    status,
    toggle("numbers", say("numbersOnTop")),
  ];
}

function keysSection() {
  const keysMove = select(
    [
      ["blank", say("keysBlank")],
      ["tile", say("keysTile")],
    ],
    setting("keysMove"),
    (value) => choose("keysMove", value),
  );
  return [element("h3", {}, say("keys")), field(say("keysMove"), keysMove), toggle("letterKeys", say("letterKeys"))];
}

function bestsSection() {
  const rows = categories().flatMap((category) => {
    const [kind, detail] = category.split(":");
    const day = new Date(Number(detail) * MS_A_DAY).toJSON()?.slice(0, 10);
    const best = readBest(category);
    return best
      ? [
          [
            join(kind === "daily" ? [say("daily"), day] : [kind.replace("x", "×"), levelName(detail)], " · "),
            best.moves,
            clock(best.milliseconds),
          ],
        ]
      : [];
  });
  return [
    element("h3", {}, say("bests")),
    rows.length > 0
      ? table(say("bests"), [say("game"), say("moves"), say("time")], rows)
      : element("p", { class: "quiet" }, say("noBests")),
  ];
}

export function openSettings() {
  openDialog(say("settings"), ...boardSection(), ...pictureSection(), ...keysSection(), ...bestsSection());
}
