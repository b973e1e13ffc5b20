// Compare: A* with each of the sheet's two heuristics, and what their counts show.

import { core } from "../engine.js";
import { duration, explain, say } from "../i18n.js";
import { Slot } from "../solver/client.js";
import { outcome, secondsFor } from "../solver/searches.js";
import { activity } from "../ui/activity.js";
import { table } from "../ui/controls.js";
import { element, setChildren } from "../ui/dom.js";
import { notify, warn } from "./notice.js";
import { closeResult, showResult } from "./result.js";
import { isSamePosition, view } from "./session.js";

/** @typedef {import("../types.js").SearchReport} SearchReport */

const HEURISTICS = /** @type {const} */ (["manhattan", "misplaced"]);

/** Both searches on the board that is showing, one after the other so that their times are fair. */
export class Comparison {
  #slot = new Slot();
  isStopped = false;

  /** @param {(report: SearchReport) => void} [onprogress] */
  async run(onprogress) {
    const { board, goal } = view.position;
    /** @type {(SearchReport | null)[]} */
    const reports = [];
    for (const heuristic of HEURISTICS) {
      reports.push(
        this.isStopped
          ? null
          : (
              await this.#slot
                .start("search", board, { goal, heuristic })
                .run({ seconds: secondsFor(board), onprogress })
            ).report,
      );
    }
    this.close();
    return reports;
  }

  stop() {
    this.isStopped = true;
    this.#slot.stop();
  }

  close() {
    this.#slot.close();
  }
}

/** @param {import("../types.js").Analysis} analysis */
function word(analysis) {
  if (analysis.kind === "tie") return say("compareTie", { n: analysis.nodes });
  if (analysis.kind === "neitherFinished") return say("compareNeither");
  if (analysis.kind === "oneFinished") return say("compareOne", { winner: say(analysis.winner) });
  const { winner, fewer, more } = analysis;
  return say(winner === "manhattan" ? "compareManhattan" : "compareMisplaced", {
    fewer,
    more,
    times: Number((more / fewer).toFixed(1)),
  });
}

export async function compare() {
  const { board } = view.position;
  const comparison = new Comparison();
  const working = activity(() => comparison.stop());
  const heading = element("h2", {}, say("comparison"));
  const card = element("section", { id: "comparison", class: "card" }, heading, working.root);
  showResult({ card, survives: isSamePosition, close: () => comparison.close() });
  try {
    const reports = await comparison.run(working.onprogress);
    const rows = reports.map((report, index) => {
      const count = report?.solution
        ? report.expanded
        : say(comparison.isStopped ? "stoppedAt" : "limitAt", { n: report?.expanded ?? 0 });
      return [say(HEURISTICS[index]), count, report ? duration(report.seconds) : "–"];
    });
    const solved = reports.flatMap((report) => report?.solution ?? []);
    const analysis = /** @type {import("../types.js").Analysis} */ (
      core.analyse(outcome(board, reports[0]), outcome(board, reports[1]))
    );
    const verdict = comparison.isStopped ? say("stopped") : word(analysis);
    setChildren(
      card,
      heading,
      table(say("comparison"), [say("heuristic"), say("nodesExpanded"), say("time")], rows),
      solved.length > 0 &&
        element("p", {}, say(solved.length === 2 ? "bothFound" : "oneFound", { n: solved[0].length })),
      element("p", {}, verdict),
    );
    const [first, second] = rows.map(([, count]) => count);
    notify(
      solved.length === 2
        ? say("compared", { first, second })
        : say(comparison.isStopped ? "stopped" : "comparedLimit"),
    );
  } catch (error) {
    closeResult();
    warn(explain(error));
  }
}
