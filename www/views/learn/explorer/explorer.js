// The explorer: one recorded search, a step at a time.

import { explain } from "../../../app/errors.js";
import { language, say } from "../../../app/language.js";
import { ALGORITHMS } from "../../../engine/catalogue.js";
import { Slot } from "../../../engine/client.js";
import { layout } from "../../../engine/game.js";
import { activity } from "../../../ui/activity.js";
import { copy } from "../../../ui/clipboard.js";
import { button, field, row } from "../../../ui/controls.js";
import { element, setText, setVariables } from "../../../ui/dom.js";
import { markup } from "../../../ui/embed-code.js";
import { download } from "../../../ui/files.js";
import { Playback } from "../../../ui/playback.js";
import { solutionOf } from "../../../ui/searches.js";
import { linkFor } from "../address.js";
import { menu } from "../forms.js";
import { heuristicMenu } from "../method/heuristic-menu.js";
import { outputOf } from "../task.js";
import { tellingOf } from "./algorithm-words.js";
import { frontierPanel } from "./frontier.js";
import { nodePanel } from "./node.js";
import { pseudocodePanel } from "./pseudocode.js";
import { stepPanel } from "./step.js";
import { stepWithKeys } from "./step-keys.js";
import { SearchTree } from "./tree/search-tree.js";
import { TreeView } from "./tree/view.js";

/** @import { Rust } from "../../../engine/types.js" */

/** @typedef {Record<"settings" | "togglePlace" | "unfolded", HTMLElement>} Fittings Its fields, which stand with the board's. */

const SPEEDS = ["0.5", "1", "2", "5", "20", "100", "1000", "20000"];
const CSV_STEPS_AT_ONCE = 10_000;

/**
 * @param {import("../../../engine/client.js").Client} client
 * @param {import("../tab.js").Shared} shared
 * @returns {import("../tab.js").Tab & { fittings: Fittings, recall: (place: URLSearchParams) => void }}
 */
export function explorerTab(client, { subject, formula, options, onchange }) {
  const [slot, best] = [new Slot(client), new Slot(client)];
  /** @type {import("../../../engine/client.js").Job<"explorer"> | null} */
  let job = null;
  /** @type {Rust.Recipe} */
  let recipe = {};
  /** The board and method that `wantedStep` is a step of. */
  let searched = "";
  let isOwed = true;
  let wantedStep = 0;
  let isAsking = false;

  const algorithm = menu(ALGORITHMS, refresh);
  const heuristic = heuristicMenu(formula, refresh);
  const settings = row(field(say("algorithm"), algorithm.root), heuristic.root);
  const [formulaPlace, togglePlace] = [element("div"), element("div")];
  const unfolded = element("div", { class: "unfolded" }, formulaPlace);
  const player = new Playback({ seek, speeds: SPEEDS, speed: "2" });
  const node = nodePanel(client);
  const describe = (/** @type {Rust.Node} */ chosen) => job && node.show(chosen, job, subject.position.goal, recipe);
  const choose = (/** @type {Rust.Node} */ chosen) => {
    tree.select(chosen.id);
    describe(chosen);
    node.root.open = true;
  };
  const tree = new TreeView(choose);
  const [step, pseudocode, frontier] = [stepPanel(choose), pseudocodePanel(), frontierPanel(choose, showMoment)];
  const working = activity(() => slot.stop());
  const message = element("p", { class: "quiet", role: "status" });
  const copied = element("span", { role: "status" });
  const exports = element(
    "div",
    { class: "exports" },
    element(
      "div",
      {},
      button(say("copyLink"), copyLink, "plain"),
      button(say("copyEmbed"), copyFrame, "plain"),
      copied,
    ),
    button(say("saveTrace"), saveTrace, "plain"),
    button(say("saveTree"), () => download("tree.svg", tree.svg()), "plain"),
  );
  const lists = element("div", { class: "lists" }, frontier.root, node.root, exports);
  const body = element(
    "div",
    { class: "explorer" },
    element("div", { class: "card controls", onclick: uncoverTree }, player.root),
    element("div", { class: "panels" }, step.root, tree.root, pseudocode.root, lists),
  );
  stepWithKeys(body, (by) => job && player.jump(player.position + by));

  const fields = () => ({
    algorithm: algorithm.chosen().name,
    heuristic: algorithm.chosen().takesHeuristic ? heuristic.text : null,
    ...options.fields([algorithm.chosen()]),
    step: searched.startsWith(subject.key) ? wantedStep : 0,
  });

  /** On a phone, the fields above the tree leave its foot under the step buttons. */
  function uncoverTree() {
    const { top, bottom } = tree.root.getBoundingClientRect();
    if (bottom > player.root.getBoundingClientRect().top) scrollBy(0, Math.max(top, 0));
  }

  /** @param {number} position */
  function seek(position) {
    wantedStep = position;
    player.show(position);
    tree.showStep(position);
    setText(copied, "");
    showMoment();
    onchange();
  }

  /** One question at a time, so that a dragged slider never builds a queue. */
  async function showMoment() {
    if (!job || isAsking) return;
    const asked = wantedStep;
    isAsking = true;
    try {
      const moment = await job.moment(asked, frontier.listed);
      const told = tellingOf(recipe);
      step.show(moment, asked, told, player.isPlaying);
      pseudocode.show(moment, asked, told);
      frontier.show(moment, told);
      describe(moment.node);
      if (moment.isGoal) weigh(moment.node.g, told.isCostly);
      else best.close();
    } catch (error) {
      setText(message, explain(error));
    }
    isAsking = false;
    if (asked !== wantedStep) showMoment();
  }

  /**
   * Says so if the solution found is not the best, which is the lesson of an h that overestimates.
   * @param {number} found
   * @param {boolean} isCostly
   */
  async function weigh(found, isCostly) {
    const { board, goal } = subject.position;
    const asked = best.start({
      kind: "search",
      board,
      goal,
      recipe: isCostly ? { cost: "tile" } : {},
      timeBudget: "background",
    });
    const n = solutionOf((await asked.run()).output)?.cost ?? found;
    if (n < found) step.add(say("isNotBest", { n }));
  }

  /** Shows the fields that the algorithm takes. Gives the method, unless one of them holds a mistake. */
  function readMethod() {
    const chosen = algorithm.chosen();
    const heuristicUsed = chosen.takesHeuristic ? heuristic.chosen : null;
    heuristic.root.hidden = !chosen.takesHeuristic;
    formula.lendTo(formulaPlace, chosen.takesHeuristic && heuristic.isOwn);
    options.lendTo(togglePlace, unfolded);
    const [method] = options.recipes([[chosen, heuristicUsed]]) ?? [];
    return heuristicUsed || !chosen.takesHeuristic ? method : undefined;
  }

  /** Searches anew if the board or the method has changed. */
  function refresh() {
    if (searched !== subject.key + JSON.stringify(readMethod())) search(0);
    else if (isOwed) search(wantedStep);
  }

  /** @param {number} firstStep */
  async function search(firstStep) {
    const [{ board, goal, unsolvable }, method] = [subject.position, readMethod()];
    searched = subject.key + JSON.stringify(method);
    [job, isAsking, isOwed, wantedStep] = [null, false, false, firstStep];
    slot.close();
    best.close();
    player.pause();
    onchange();
    setText(message, "");
    message.className = "quiet";
    body.inert = true;
    working.root.hidden = true;
    // Each field says for itself what is wrong with it.
    if (!method || unsolvable || !subject.isReadable) {
      body.hidden = true;
      return;
    }
    recipe = method;
    try {
      const started = slot.start({ kind: "explorer", board, goal, recipe });
      const ending = await started.run(({ steps }) => {
        working.root.hidden = false;
        working.say(say("recording", { n: steps }));
      });
      const recorded = outputOf(ending);
      working.root.hidden = true;
      if (!recorded?.steps) return showOnly(say("stopped"));
      const nodes = await started.tree();
      job = started;
      body.hidden = body.inert = false;
      if (recorded.deadEnd) setText(message, explain(recorded.deadEnd));
      else if (!recorded.isSolved)
        setText(message, say(ending.isStopped ? "stoppedShort" : "cutShort", { n: recorded.steps }));
      tree.load(new SearchTree(nodes, layout(board), recorded.steps, tellingOf(recipe).by));
      setVariables(player.root, { digits: String(recorded.steps).length });
      player.show(0, recorded.steps);
      seek(Math.min(firstStep, recorded.steps));
    } catch (error) {
      showOnly(explain(error));
      message.className = "warning";
    }
  }

  /** @param {import("../../../app/language.js").Words} words Why there is no search to show. */
  function showOnly(words) {
    body.hidden = working.root.hidden = true;
    setText(message, words);
    // So that coming back to it tries again.
    isOwed = true;
  }

  async function copyLink() {
    const { board, goal } = subject.position;
    setText(copied, await copy(linkFor({ board, goal, view: "learn", ...fields() })));
  }

  async function copyFrame() {
    const { board, goal } = subject.position;
    const src = linkFor({ board, goal, view: "explorer", ...fields(), lang: language() });
    setText(
      copied,
      await copy(
        markup("iframe", { src, title: say("explorer")(), width: "730", height: "420", style: "max-width: 100%" }),
      ),
    );
  }

  async function saveTrace() {
    const [asked, length, parts] = [job, player.length, /** @type {string[]} */ ([])];
    try {
      for (let first = 0; asked && first < length; first += CSV_STEPS_AT_ONCE) {
        parts.push(await asked.trace(first, first + CSV_STEPS_AT_ONCE));
      }
      download("trace.csv", ...parts);
    } catch (error) {
      setText(message, explain(error));
    }
  }

  body.hidden = true;
  return {
    root: element(
      "section",
      { class: "stack exploring" },
      element("h2", { class: "unseen" }, say("explorer")),
      working.root,
      message,
      body,
    ),
    fittings: { settings, togglePlace, unfolded },
    usesSubject: true,
    fields,
    leave: () => player.pause(),
    /** Takes the last visit's place, and searches nothing until it is shown. */
    recall(place) {
      algorithm.choose(place.get("algorithm"));
      heuristic.choose(place.get("heuristic"));
      [searched, wantedStep] = [subject.key + JSON.stringify(readMethod()), stepOf(place)];
    },
    enter(link) {
      if (!link) return refresh();
      const name = link.get("algorithm");
      if (!algorithm.choose(name))
        subject.refuseLink(say("unknownName", { text: name?.slice(0, 40), option: say("algorithm") }));
      heuristic.choose(link.get("heuristic"));
      subject.tryLink(() => options.open(link, algorithm.chosen().name));
      search(stepOf(link));
    },
  };
}

/** @param {URLSearchParams} link */
const stepOf = (link) => Math.max(0, Number.parseInt(link.get("step") ?? "", 10) || 0);
