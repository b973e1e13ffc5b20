// Records a search and steps through it. Each event changes the state, which screen.js draws.

import { explain } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { Slot } from "../../../engine/client.js";
import { layout } from "../../../engine/game.js";
import { element } from "../../../ui/dom.js";
import { createView } from "../../../ui/patch.js";
import { solutionOf } from "../../../ui/searches.js";
import { tellingOf } from "./algorithm-words.js";
import { truthWords } from "./node.js";
import { SIDE_BY_SIDE, screen } from "./screen.js";
import { AT_FIRST, stepWithin } from "./state.js";
import { stepWithKeys } from "./step-keys.js";
import { SearchTree } from "./tree/search-tree.js";
import { TreeView } from "./tree/view.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Recording, Search, State } from "./state.js"
 */

/** Past this speed, each tick takes several steps. */
const MOST_TICKS_A_SECOND = 40;

/**
 * @param {Recording["job"]} job
 * @param {number} step
 * @param {number} listed
 */
async function askStep(job, step, listed) {
  const moment = { ...(await job.moment(step, listed)), step };
  return { moment, selected: { node: moment.node, terms: await job.terms(moment.node.board) } };
}

export class Stepper {
  root = element("section", { class: "exploring" });
  #canvas = new TreeView((node) => this.select(node));
  #view = createView(this.root, AT_FIRST, (state) => screen(state, this, this.#canvas));
  #slots;
  #onchange;
  #isAsking = false;
  #timer = 0;

  /**
   * @param {import("../../../engine/client.js").Client} client
   * @param {() => Record<string, string | number | null>} linkFields
   * @param {() => void} onchange Called when the search or its step changes.
   */
  constructor(client, linkFields, onchange) {
    this.#slots = { search: new Slot(client), truth: new Slot(client), best: new Slot(client) };
    this.linkFields = linkFields;
    this.#onchange = onchange;
    matchMedia(SIDE_BY_SIDE).addEventListener("change", () => this.update({}));
    stepWithKeys(this.#canvas.root, (by) => this.stepBy(by));
  }

  /** @returns {State} */
  get state() {
    return this.#view.state;
  }

  /** @param {Partial<State>} change */
  update(change) {
    this.#view.update(change);
  }

  /** @param {{ board: Rust.Board, goal: Rust.Goal }} position The step is of no use with another. */
  stepOn({ board, goal }) {
    const { search, step } = this.state;
    return search?.board === board && search.goal === goal ? step : null;
  }

  /**
   * Takes the last visit's place, and searches nothing until it is shown.
   * @param {Search | null} search
   * @param {number | null} step
   */
  recall(search, step) {
    this.update({ search, step });
  }

  /** @param {Search | null} search If it is the one that was left, it keeps its step. */
  show(search) {
    const { search: before, step, recording, progress } = this.state;
    if (JSON.stringify(search) !== JSON.stringify(before)) this.open(search, null);
    else if (!recording && progress === null) this.open(search, step);
  }

  /**
   * @param {Search | null} search
   * @param {number | null} step
   */
  open(search, step) {
    for (const slot of Object.values(this.#slots)) slot.close();
    this.#isAsking = false;
    const recording = search && this.state.recording;
    this.update({ search, step, recording, progress: search && 0, message: null, isPlaying: false, copied: null });
    this.#onchange();
    if (search) this.#record(search).catch((error) => this.fail(error, { recording: null, progress: null }));
  }

  stop() {
    this.#slots.search.stop();
  }

  /**
   * @param {unknown} error
   * @param {Partial<State>} [change]
   */
  fail(error, change) {
    this.update({ ...change, message: { words: explain(error), isFault: true } });
  }

  /** @param {Search} search */
  async #record(search) {
    const job = this.#slots.search.start({ kind: "explorer", ...search });
    const { output, failure, isStopped } = await job.run(({ steps }) => this.update({ progress: steps }));
    if (failure) throw failure;
    if (!output?.steps) return this.update({ recording: null, progress: null, message: { words: say("stopped") } });
    const { steps, isSolved, deadEnd } = output;
    const told = tellingOf(search.recipe);
    const tree = new SearchTree(await job.tree(), layout(search.board), steps, told.by, isSolved);
    const { step, listed } = this.state;
    const recording = { search, told, job, tree, steps, ...(await askStep(job, stepWithin(step, steps), listed)) };
    const words = deadEnd ? explain(deadEnd) : say(isStopped ? "stoppedShort" : "cutShort", { n: steps });
    const following = search.follow ? { words: say("following", { n: search.follow.length }) } : null;
    this.update({ step: step && recording.moment.step, progress: null, message: isSolved ? following : { words } });
    this.#present(recording);
    this.#onchange();
  }

  /** @param {number} by */
  stepBy(by) {
    const { recording, step } = this.state;
    if (recording) this.jump(stepWithin(step, recording.steps) + by);
  }

  /**
   * @param {number} wanted
   * @param {boolean} [playsOn]
   */
  jump(wanted, playsOn = false) {
    const { recording, progress, speed } = this.state;
    if (!recording || progress !== null) return;
    const step = Math.max(0, Math.min(wanted, recording.steps));
    this.update({ step, isPlaying: playsOn && step < recording.steps, copied: null });
    this.#onchange();
    this.#catchUp();
    const stride = Math.ceil(speed / MOST_TICKS_A_SECOND);
    clearTimeout(this.#timer);
    if (playsOn)
      this.#timer = window.setTimeout(
        () => this.state.isPlaying && this.jump(step + stride, true),
        (1000 * stride) / speed,
      );
  }

  listMore() {
    this.update({ listed: this.state.listed * 2 });
    this.#catchUp();
  }

  /** Fetches the step asked for. One question at a time, so that a dragged slider never builds a queue. */
  async #catchUp() {
    const { recording, step, listed } = this.state;
    if (!recording || this.#isAsking) return;
    this.#isAsking = true;
    try {
      this.#present({ ...recording, ...(await askStep(recording.job, stepWithin(step, recording.steps), listed)) });
    } catch (error) {
      this.fail(error);
    }
    this.#isAsking = false;
    if (step !== this.state.step || listed !== this.state.listed) this.#catchUp();
  }

  /** @param {Rust.Node} node */
  async select(node) {
    const { recording } = this.state;
    const terms = await recording?.job.terms(node.board).catch((error) => this.fail(error));
    if (!recording || !terms || recording.moment !== this.state.recording?.moment) return;
    this.update({ panel: "node" });
    this.#present({ ...recording, selected: { node, terms } });
  }

  /**
   * Shows a step, and then the true distances that take longer to find.
   * @param {Recording} recording
   */
  #present(recording) {
    this.update({ recording });
    const { search, told, moment, selected } = recording;
    const { truth, best } = this.#slots;
    /** @type {(slot: Slot, board: Rust.Board, cost?: Rust.Recipe["cost"]) => Promise<import("../../../engine/protocol.js").Ending<Rust.SearchResult>>} */
    const solve = (slot, board, cost) =>
      slot
        .start({ kind: "search", board, goal: search.goal, recipe: { cost }, timeBudget: "background" })
        .run()
        .finally(() => slot.close());
    solve(truth, selected.node.board, search.recipe.cost).then((ending) =>
      this.#add({ selected: { ...selected, truth: truthWords(selected.node.h, ending, search.recipe) } }),
    );
    if (!moment.isGoal) best.close();
    else
      solve(best, search.board, told.isCostly ? "tile" : undefined).then(({ output }) =>
        this.#add({ best: solutionOf(output)?.cost }),
      );
  }

  /** @param {Partial<Recording>} found */
  #add(found) {
    const { recording } = this.state;
    this.update({ recording: recording && { ...recording, ...found } });
  }
}
