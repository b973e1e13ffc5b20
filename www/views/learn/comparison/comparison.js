// Any set of algorithms and heuristics on one board.

import { say } from "../../../app/language.js";
import { row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { form, submitButton } from "../forms.js";
import { isNamed } from "../method/heuristic-menu.js";
import { section } from "../tab.js";
import { Task } from "../task.js";
import { methodChoices } from "./choices.js";
import { results, withoutPath } from "./results.js";

/** @import { MethodResult } from "./results.js" */

/**
 * @param {import("../../../app/router.js").App} app
 * @param {import("../../../engine/types.js").Library} library
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab}
 */
export function comparisonTab({ client, store }, library, { subject, formula, options, onchange }) {
  const task = new Task(client);
  const choices = methodChoices(() => {
    readMethods();
    onchange();
  });
  const [formulaPlace, optionsPlace, buttons] = [element("div"), element("div"), row(submitButton(say("run")))];
  const hasOwn = () => choices.ticked().some(({ heuristic }) => heuristic === "own");
  /** What the results are of, but for the methods, which each row names. */
  const conditions = () => JSON.stringify([subject.key, formula.chosen, options.fields()]);
  let compared = "";

  /** Shows the fields that the ticked methods take. Gives those methods, unless an option holds a mistake. */
  function readMethods() {
    formula.lendTo(formulaPlace, hasOwn());
    options.lendTo(buttons, optionsPlace);
    return options.recipes(
      choices.ticked().map(({ algorithm, heuristic }) => [algorithm, heuristic === "own" ? formula.chosen : heuristic]),
    );
  }

  function submit() {
    formula.settle();
    const recipes = readMethods();
    if (!subject.isReadable) task.refuse(say("mendBoard"));
    else if (!recipes || (hasOwn() && !formula.chosen)) task.refuse(say("mendFields"));
    else if (recipes.length === 0) task.refuse(say("tickOne"));
    else task.run(() => compare(recipes));
  }

  /** @param {import("../../../engine/types.js").Rust.Recipe[]} recipes */
  async function compare(recipes) {
    const { board, goal } = subject.position;
    /** @type {MethodResult[]} */
    const entries = [];
    for (const recipe of recipes) {
      if (task.isStopped) break;
      const job = task.slot.start({ kind: "search", board, goal, recipe, timeBudget: "interactive" });
      entries.push(withoutPath({ recipe, ...(await job.run(task.activity.onprogress)) }));
      store.remember("comparison", { conditions: conditions(), methods: choices.text, entries });
      task.show(...results(entries, library));
      // On a phone the results begin below the fold.
      if (entries.length === 1) task.root.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {URLSearchParams} link With no list of methods, its one method is ticked beside the usual ones. */
  function open(link) {
    const [algorithm, heuristic] = [link.get("algorithm") ?? "astar", link.get("heuristic") || "manhattan"];
    if (!isNamed(heuristic)) formula.show(heuristic);
    choices.open(link.get("methods"), [algorithm, `${algorithm}.${isNamed(heuristic) ? heuristic : "own"}`]);
    subject.tryLink(() => options.open(link));
  }

  const card = section(
    say("methods"),
    say("methodsIntro"),
    form(submit, choices.root, formulaPlace, buttons, optionsPlace),
    task.root,
  );
  return {
    root: element("div", { class: "compared" }, card),
    usesSubject: true,
    fields: () => ({ methods: choices.text, heuristic: hasOwn() ? formula.text : null, ...options.fields() }),
    enter(link) {
      const last = store.recall("comparison");
      if (link) open(link);
      else if (!compared && typeof last.methods === "string") choices.open(last.methods, []);
      readMethods();
      // The subject says why an unsolvable board has nothing to compare.
      card.hidden = subject.isReadable && subject.position.unsolvable !== null;
      if (compared === conditions()) return;
      compared = conditions();
      task.clear();
      if (last.conditions === compared)
        task.showKept(() => results(/** @type {MethodResult[]} */ (last.entries), library));
    },
  };
}
