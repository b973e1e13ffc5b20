// Diagnoses a trace or a count: what has been typed, and the job that judges it.

import { attempt } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { readText } from "../../../ui/files.js";
import { outputOf, Runner } from "../run.js";
import { reveal } from "../tab.js";
import { sampleFile } from "./sample/sample.js";
import { searchIn } from "./state.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Diagnosed, Search } from "./state.js"
 */

/** @type {Record<"trace" | "count", Partial<Search>>} */
export const EXAMPLES = {
  trace: { board: "1 2 3/8 6 7/4 0 5" },
  count: { board: "7 2 4/5 0 6/8 3 1", expanded: "283" },
};

export class Diagnosis {
  #view;

  /**
   * @param {import("../../../engine/client.js").Client} client
   * @param {import("../../../engine/types.js").Library} library
   * @param {import("./state.js").View} view
   */
  constructor(client, library, view) {
    this.library = library;
    this.runner = new Runner(client, view);
    this.#view = view;
  }

  /** All that a result depends on. */
  get inputs() {
    const { mode, search } = this.#view.state;
    return { ...search, mode, ...(mode === "trace" ? { expanded: "" } : { trace: "" }) };
  }

  /** @param {Partial<Search>} change */
  edit(change) {
    this.#view.update({ search: { ...this.#view.state.search, ...change } });
    this.runner.reset(this.inputs);
    this.#view.save();
  }

  /** @param {string} board A goal in it goes into the goal's field, where it can then be changed. */
  editBoard(board) {
    const { goal } = attempt(() => this.library.readProblem(board)).value ?? {};
    this.edit({ board, ...(goal && { goal }) });
  }

  /** @param {"trace" | "count"} mode The trace is by a search that ignores a shorter way to a board. */
  async tryExample(mode) {
    const { trace, expanded } = this.#view.state.search;
    const own = mode === "trace" ? { trace: await sampleFile("trace.txt") } : {};
    return this.submit({ ...searchIn({ trace, expanded }), ...EXAMPLES[mode], ...own });
  }

  /** @param {Blob} file */
  openTrace(file) {
    this.runner.reset(this.inputs);
    return readText(file, LIMITS.traceBytes).then(
      (trace) => this.submit({ trace }),
      (error) => this.runner.report({ error }),
    );
  }

  /** @param {Partial<Search>} [change] */
  async submit(change = {}) {
    this.edit(change);
    const checking = this.check();
    reveal(this.#view.root, ".activity");
    await checking;
    reveal(this.#view.root, ".lab-result > :first-child");
  }

  async check() {
    const { library, runner, inputs } = this;
    if (inputs.mode === "program") return;
    runner.reset(inputs);
    await runner.start(say("diagnosing"), async (start) => {
      const [goal, { heuristic }] = [
        library.readGoal(inputs.goal),
        library.readRecipe({ heuristic: inputs.heuristic }),
      ];
      const board = inputs.board.trim() || inputs.mode === "count" ? library.readProblem(inputs.board).board : null;
      const given = { goal, heuristic: heuristic ?? "manhattan" };
      const ending =
        inputs.mode === "trace"
          ? await start({ kind: "tracing", ...given, board, text: inputs.trace }).run()
          : await start({ kind: "counting", ...given, board: String(board), expanded: Number(inputs.expanded) }).run();
      runner.report({
        result: outputOf(/** @type {import("../../../engine/protocol.js").Ending<Diagnosed>} */ (ending)),
      });
    });
    this.#view.save();
  }

  /** What a link holds. A trace is too long for one. */
  fields() {
    const { mode, board, goal, heuristic, expanded } = this.inputs;
    const read = () => ({ board: this.library.readProblem(board).board, goal: this.library.readGoal(goal) });
    const position = mode === "program" ? null : attempt(read).value;
    return position ? { ...position, heuristic, expanded: expanded || null } : {};
  }

  /** @param {URLSearchParams} link What it names is stored only once it is judged or changed. */
  open(link) {
    const given = searchIn({ ...Object.fromEntries(link), trace: this.#view.state.search.trace });
    const board = attempt(() => this.library.readBoard(given.board)).value ?? given.board;
    this.#view.update({ search: { ...given, board } });
    if (this.inputs.mode === "count" && /^\d{1,15}$/.test(given.expanded)) this.check();
  }
}
