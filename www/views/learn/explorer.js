// The explorer: one recorded search, a step at a time.

import { layout } from "../engine.js";
import { explain, say } from "../i18n.js";
import { linkTo } from "../link.js";
import { Slot } from "../solver/client.js";
import { activity } from "../ui/activity.js";
import { copy } from "../ui/clipboard.js";
import { button, field, row, select } from "../ui/controls.js";
import { element, setChildren, setText } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { Player } from "../ui/player.js";
import { frontierPanel } from "./frontier.js";
import { ALGORITHMS, HEURISTICS } from "./methods.js";
import { nodePanel } from "./node.js";
import { pseudocodePanel } from "./pseudocode.js";
import { stepPanel } from "./step.js";
import { TreeLayout } from "./tree-layout.js";
import { treeSvg } from "./tree-svg.js";
import { TreeView } from "./tree-view.js";

const SPEEDS = ["0.5", "1", "2", "5", "20", "100", "1000", "20000"];
const CSV_STEPS_AT_ONCE = 10_000;

/**
 * @param {import("./subject.js").Subject} subject
 * @param {() => void} onchange Called when a link to it would differ.
 * @returns {import("./learn.js").Tab & { settings: HTMLElement }}
 */
export function explorerTab(subject, onchange) {
  const slot = new Slot();
  /** @type {import("../solver/client.js").Job<"explorer"> | null} */
  let job = null;
  let searched = "";
  let wantedStep = 0;
  let isAsking = false;

  const [algorithm, heuristic] = [ALGORITHMS, HEURISTICS].map((names) =>
    select(
      names.map((name) => [name, say(name)]),
      names[0],
      () => search(0),
    ),
  );
  const heuristicField = field(say("heuristic"), heuristic);
  const player = new Player({ seek, speeds: SPEEDS, speed: "2" });
  const node = nodePanel();
  const choose = (/** @type {import("../types.js").SearchNode} */ chosen) => {
    tree.select(chosen.id);
    if (job) node.show(chosen, job, subject.position.goal, algorithm.value !== "bfs");
  };
  const tree = new TreeView(choose);
  const [step, pseudocode, frontier] = [stepPanel(choose), pseudocodePanel(), frontierPanel(choose, showMoment)];
  const working = activity(() => slot.stop());
  const message = element("p", { class: "quiet", role: "status" });
  const tools = row(
    button(say("copyLink"), copyLink),
    button(say("saveTrace"), saveTrace),
    button(say("saveTree"), saveTree),
  );
  const body = element(
    "div",
    { class: "explorer" },
    element("div", { class: "card controls" }, player.root),
    step.root,
    tree.root,
    pseudocode.root,
    frontier.root,
    node.root,
    tools,
  );

  const fields = () => ({ algorithm: algorithm.value, heuristic: heuristic.value, step: wantedStep });

  /** @param {number} position */
  function seek(position) {
    wantedStep = position;
    player.show(position);
    tree.showStep(position);
    showMoment();
    onchange();
  }

  /** One question at a time, so that a dragged slider never builds a queue. */
  async function showMoment() {
    if (!job || isAsking) return;
    const asked = wantedStep;
    isAsking = true;
    try {
      const moment = /** @type {import("../types.js").Moment} */ (await job.ask("moment", asked, frontier.listed));
      step.show(moment, asked, algorithm.value, player.isPlaying);
      pseudocode.show(moment, asked, algorithm.value);
      frontier.show(moment);
      choose(moment.node);
    } catch (error) {
      setText(message, explain(error));
    }
    isAsking = false;
    if (asked !== wantedStep) showMoment();
  }

  /** @param {number} firstStep */
  async function search(firstStep) {
    const { board, goal, unsolvable } = subject.position;
    searched = [board, goal].join();
    [job, isAsking, wantedStep] = [null, false, firstStep];
    slot.close();
    player.pause();
    onchange();
    heuristicField.hidden = algorithm.value === "bfs";
    setText(message, "");
    body.inert = true;
    body.hidden ||= unsolvable !== null;
    working.root.hidden = true;
    if (unsolvable) return;
    try {
      const started = slot.start("explorer", board, goal, algorithm.value, heuristic.value);
      const { report, isDone } = await started.run({
        onprogress({ steps }) {
          working.root.hidden = false;
          working.say(say("recording", { n: steps }));
        },
      });
      working.root.hidden = true;
      if (!report?.steps) throw { message: say("stopped")() };
      const nodes = /** @type {import("../types.js").Tree} */ (await started.ask("tree"));
      job = started;
      body.hidden = body.inert = false;
      if (!report.isSolved) setText(message, say(isDone ? "cutShort" : "stoppedAt", { n: report.steps }));
      tree.load(new TreeLayout(nodes, layout(board), report));
      player.show(0, report.steps);
      seek(Math.min(firstStep, report.steps));
    } catch (error) {
      body.hidden = working.root.hidden = true;
      setText(message, explain(error));
    }
  }

  async function copyLink() {
    const { board, goal } = subject.position;
    setChildren(message, await copy(linkTo({ board, goal, view: "learn", ...fields() })));
  }

  async function saveTrace() {
    const [asked, parts] = [job, /** @type {string[]} */ ([])];
    for (let first = 0; asked && first < player.length; first += CSV_STEPS_AT_ONCE) {
      parts.push(String(await asked.ask("csv", first, first + CSV_STEPS_AT_ONCE)));
    }
    download("trace.csv", ...parts);
  }

  function saveTree() {
    if (tree.layout) download("tree.svg", treeSvg(tree.layout, wantedStep));
  }

  body.hidden = true;
  return {
    root: element(
      "section",
      { class: "stack" },
      element("h2", { class: "unseen" }, say("explorer")),
      working.root,
      message,
      body,
    ),
    settings: row(field(say("algorithm"), algorithm), heuristicField),
    usesSubject: true,
    fields,
    leave: () => player.pause(),
    enter(link) {
      if (!link) return searched === [subject.position.board, subject.position.goal].join() ? undefined : search(0);
      const names = {
        algorithm: link.get("algorithm") ?? ALGORITHMS[0],
        heuristic: link.get("heuristic") ?? HEURISTICS[0],
      };
      for (const [name, control] of /** @type {const} */ ([
        ["algorithm", algorithm],
        ["heuristic", heuristic],
      ])) {
        control.value = names[name];
        if (control.value) continue;
        control.selectedIndex = 0;
        subject.complain(
          say("badLink", { cause: say("unknownName", { text: names[name].slice(0, 40), option: say(name) }) }),
        );
      }
      search(Math.max(0, Number.parseInt(link.get("step") ?? "", 10) || 0));
    },
  };
}
