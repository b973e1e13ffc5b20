// How good is a heuristic? One of ours, a student's formula or their program's values, over every 3×3 board.

import { say } from "../../../app/language.js";
import { addressOf, readLink } from "../../../app/link.js";
import { COSTS, LIMITS } from "../../../engine/catalogue.js";
import { button, field, row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { fileButton, readText, takeDrops } from "../../../ui/files.js";
import { goalField } from "../../../ui/goal-field.js";
import { heuristicName } from "../../../ui/searches.js";
import { withEscapedFormula } from "../address.js";
import { costMenu } from "../forms.js";
import { EXAMPLES, formulaHelp } from "../method/formula.js";
import { heuristicMenu } from "../method/heuristic-menu.js";
import { section } from "../tab.js";
import { outputOf, Task } from "../task.js";
import { findings } from "./findings.js";
import { plot } from "./plot.js";

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {import("../../../engine/types.js").Library} library
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab}
 */
export function qualityTab(client, library, { subject, formula, onchange }) {
  const task = new Task(client);
  const [heuristic, goal, cost] = [heuristicMenu(formula, refresh), goalField(refresh), costMenu(refresh)];
  const formulaPlace = element("div");
  const examples = EXAMPLES.map((text) => button(text, () => write(text)));
  const writing = element(
    "div",
    { class: "stack writing" },
    formulaPlace,
    element("div", { class: "row examples", role: "group", "aria-label": say("exampleFormulas") }, ...examples),
  );
  const help = element("p", { class: "quiet" }, formulaHelp());
  const begin = button(say("writeOwn"), () => {
    write(null);
    formula.focus();
  });
  const close = button(say("dropValues"), () => hold(null));
  /** @type {{ name: string, text: string } | null} */
  let values = null;
  let judged = "";

  const chosenCost = () => COSTS[cost.selectedIndex];
  const fields = () => ({
    heuristic: heuristic.text,
    goal: plainGoal(),
    cost: cost.selectedIndex ? chosenCost() : null,
  });

  /** Nothing, while it can't be read. */
  function plainGoal() {
    try {
      return library.readGoal(goal.value);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text With none, the formula as it stands. */
  function write(text) {
    heuristic.chooseOwn(text);
    refresh();
  }

  /** @param {typeof values} file */
  function hold(file) {
    [values, judged] = [file, ""];
    refresh();
    task.root.scrollIntoView({ block: "start" });
  }

  /** @param {File} file */
  const open = (file) =>
    readText(file, LIMITS.valuesBytes).then(
      (text) => hold({ name: file.name, text }),
      (error) => {
        hold(null);
        task.clear();
        task.fail(error);
      },
    );

  /** Judges anew if anything has changed, or the last time was stopped. */
  function refresh() {
    formula.lendTo(formulaPlace);
    writing.hidden = help.hidden = !heuristic.isOwn;
    begin.hidden = heuristic.isOwn;
    close.hidden = !values;
    onchange();
    const asked = JSON.stringify([heuristic.chosen, goal.value, cost.value, subject.position.goal]);
    if (judged === asked && !task.isStopped) return;
    judged = asked;
    const { chosen } = heuristic;
    if (chosen && !goal.isWaiting) task.run(() => judge(chosen), { isAskedFor: false });
    else task.clear();
  }

  /**
   * The explorer's own board if it has this goal, or else one that does.
   * @param {string} goal
   */
  const problemFor = (goal) => (goal === subject.position.goal ? null : { board: library.exampleFor(goal), goal });

  /** @param {string} chosen */
  async function judge(chosen) {
    const candidate = {
      heuristic: chosen,
      values: values?.text,
      goal: library.readGoal(goal.value),
      cost: chosenCost(),
    };
    const ending = await task.slot.start({ kind: "quality", ...candidate }).run();
    const measured = outputOf(ending);
    if (!measured?.boards) return;
    const href = addressOf(
      withEscapedFormula({
        ...problemFor(candidate.goal),
        view: "learn",
        heuristic: chosen,
        cost: fields().cost,
        lang: readLink().get("lang"),
      }),
    );
    const explore = element("a", { href }, say("exploreIt"));
    task.show(
      element("h3", { class: !values && "unseen" }, values?.name ?? heuristicName(chosen)),
      element(
        "div",
        { class: "judged" },
        element("div", { class: "stack" }, findings(measured, values && chosen), !values && explore),
        plot(measured),
      ),
    );
  }

  const root = section(
    say("heuristics"),
    say("qualityIntro"),
    element("div", { class: "row judging" }, heuristic.root, ...goal.fields, field(say("moveCost"), cost), begin),
    writing,
    task.root,
    help,
    row(fileButton(say("openValues"), "", open), close),
    element("p", { class: "quiet" }, say("valuesHint")),
  );
  takeDrops(root, open);
  return {
    root,
    fields,
    enter(link) {
      if (link) {
        heuristic.choose(link.get("heuristic"));
        goal.value = link.get("goal") || "ordered";
        cost.value = link.get("cost") === "tile" ? "tile" : "moves";
      }
      refresh();
    },
  };
}
