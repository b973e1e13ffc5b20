// The explorer as a tab of Learn: it turns the board, the method's fields and links into a search to step through.

import { say } from "../../../app/language.js";
import { ALGORITHMS } from "../../../engine/catalogue.js";
import { field, row } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { menu } from "../forms.js";
import { heuristicMenu } from "../method/heuristic-menu.js";
import { Stepper } from "./stepper.js";

/** @typedef {Record<"settings" | "togglePlace" | "unfolded", HTMLElement>} Fittings Its fields, which stand with the board's. */

/** @param {URLSearchParams} link */
function stepOf(link) {
  const step = Number.parseInt(link.get("step") ?? "", 10);
  return Number.isNaN(step) ? null : Math.max(step, 0);
}

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab & { fittings: Fittings, recall: (place: URLSearchParams) => void }}
 */
export function explorerTab(client, { subject, formula, options, onchange }) {
  const algorithm = menu(ALGORITHMS, () => stepper.show(search()));
  const heuristic = heuristicMenu(formula, () => stepper.show(search()));
  const settings = row(field(say("algorithm"), algorithm.root), heuristic.root);
  const [formulaPlace, togglePlace] = [element("div"), element("div")];
  const unfolded = element("div", { class: "unfolded" }, formulaPlace);

  const fields = () => ({
    algorithm: algorithm.chosen().name,
    heuristic: algorithm.chosen().takesHeuristic ? heuristic.text : null,
    ...options.fields([algorithm.chosen()]),
    step: stepper.stepOn(subject.position),
  });
  /** @type {Stepper} */
  const stepper = new Stepper(client, fields, onchange);

  /**
   * Shows the fields that the algorithm takes, and gives the search, unless a field has a mistake to show.
   * @returns {import("./state.js").Search | null}
   */
  function search() {
    const [chosen, { board, goal, unsolvable }] = [algorithm.chosen(), subject.position];
    heuristic.root.hidden = !chosen.takesHeuristic;
    formula.lendTo(formulaPlace, chosen.takesHeuristic && heuristic.isOwn);
    options.lendTo(togglePlace, unfolded);
    const [recipe] = options.recipes([[chosen, chosen.takesHeuristic ? heuristic.chosen : null]]) ?? [];
    const lacksHeuristic = chosen.takesHeuristic && !heuristic.chosen;
    return recipe && !lacksHeuristic && !unsolvable && subject.isReadable ? { board, goal, recipe } : null;
  }

  return {
    root: stepper.root,
    fittings: { settings, togglePlace, unfolded },
    usesSubject: true,
    fields,
    leave: () => stepper.update({ isPlaying: false }),
    recall(place) {
      algorithm.choose(place.get("algorithm"));
      heuristic.choose(place.get("heuristic"));
      stepper.recall(search(), stepOf(place));
    },
    enter(link) {
      if (!link) return stepper.show(search());
      const name = link.get("algorithm");
      if (!algorithm.choose(name))
        subject.refuseLink(say("unknownName", { text: name?.slice(0, 40), option: say("algorithm") }));
      heuristic.choose(link.get("heuristic"));
      subject.tryLink(() => options.open(link, algorithm.chosen().name));
      stepper.open(search(), stepOf(link));
    },
  };
}
