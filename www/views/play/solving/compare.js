// Compare: A* with each of the sheet's two heuristics, and what their counts show.

import { explain } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { progressInWords } from "../../../ui/activity.js";
import { table } from "../../../ui/controls.js";
import { element } from "../../../ui/dom.js";
import { duration } from "../../../ui/searches.js";
import { isSameBoardToSolve } from "../session.js";
import { about, runInCard } from "./parts.js";

/** @import { Rust } from "../../../engine/types.js" */

/** @param {Rust.ComparisonResult} compared */
function summary({ searches: [first, second], analysis: { kind } }) {
  if (kind === "stopped") return say("stopped");
  if (kind === "oneFinished" || kind === "neitherFinished") return say("comparedLimit");
  return say("compared", { first: first.progress.expanded, second: second.progress.expanded });
}

/** @param {Rust.Analysis} analysis */
function verdict(analysis) {
  if (analysis.kind === "stopped") return null;
  if (analysis.kind === "tie") return say("compareTie", { n: analysis.nodes });
  if (analysis.kind === "neitherFinished") return say("compareNeither");
  if (analysis.kind === "oneFinished") return say("compareOne", { winner: say(analysis.winner) });
  const { winner, fewer, more } = analysis;
  const values = { fewer, more, times: Number((more / fewer).toFixed(1)) };
  return say(winner === "manhattan" ? "compareManhattan" : "compareMisplaced", values);
}

/** @param {Rust.SearchResult} search */
function cells({ progress: { length, expanded, seconds }, isStopped }) {
  if (length !== null) return [expanded, duration(seconds)];
  if (isStopped && expanded === 0) return [say("notStarted"), "–"];
  return [say(isStopped ? "stoppedAt" : "limitAt", { n: expanded }), duration(seconds)];
}

/** @param {Rust.ComparisonResult} compared */
function figures({ heuristics, searches, analysis }) {
  const rows = searches.map((search, index) => [say(heuristics[index]), ...cells(search)]);
  const lengths = searches.flatMap(({ progress }) => progress.length ?? []);
  const found = lengths.length > 0 && say(lengths.length === 2 ? "bothFound" : "oneFound", { n: lengths[0] });
  return [
    table(say("comparison"), [say("heuristic"), say("nodesExpanded"), say("time")], rows),
    ...[found, verdict(analysis)].flatMap((words) => (words ? element("p", {}, words) : [])),
  ];
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../results.js").Results} results
 */
export function compare(session, results) {
  results.close();
  session.act((state) => state.rewindPlayback());
  const { view } = session;
  const job = session.app.client.start({ kind: "comparison", ...session.boardToSolve(), timeBudget: "interactive" });
  return runInCard(results, job, {
    id: "comparison",
    title: say("comparison"),
    isStillValid: isSameBoardToSolve,
    progressInWords,
    summary: ({ output, failure }) => (failure ? explain(failure) : output ? summary(output) : say("stopped")),
    figures: (ending) => [...(ending?.output && !ending.failure ? figures(ending.output) : []), about(view)],
  });
}
