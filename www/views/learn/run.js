// A piece of lab work, whose result is kept with the inputs that gave it and so can't be shown under others.

import { explain } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { Slot } from "../../engine/client.js";
import { activityLine } from "../../ui/activity.js";
import { element } from "../../ui/dom.js";

/** @import { Words } from "../../app/language.js" */

/**
 * @template Result
 * @typedef {object} Run
 * @property {string} inputs As JSON.
 * @property {Result | null} [result] As much as there is so far.
 * @property {Words | null} [doing] What it is at, while it is under way.
 * @property {boolean} [isStopped]
 * @property {unknown} [error]
 */

/**
 * Does a view's work, and keeps its state's `run` up to date.
 * @template Result
 */
export class Runner {
  #slot;
  #view;

  /**
   * @param {import("../../engine/client.js").Client} client
   * @param {{ state: { run: Run<Result> | null }, update(change: { run: Run<Result> | null }): void }} view
   */
  constructor(client, view) {
    this.#slot = new Slot(client);
    this.#view = view;
  }

  /** @param {unknown} inputs Gives the view's run, only if it is of these. */
  of(inputs) {
    const { run } = this.#view.state;
    return run?.inputs === JSON.stringify(inputs) ? run : null;
  }

  /**
   * Ends any work, and shows these inputs with what is already known of them.
   * @param {unknown} inputs
   * @param {Result | null} [result]
   */
  reset(inputs, result) {
    this.#slot.close();
    this.#view.update({ run: { inputs: JSON.stringify(inputs), result } });
  }

  /** @param {Partial<Run<Result>>} change */
  report(change) {
    const { run } = this.#view.state;
    if (run) this.#view.update({ run: { ...run, ...change } });
  }

  /**
   * Works on the inputs of the last `reset`. It never ends if there is another meanwhile.
   * @param {Words} doing
   * @param {(start: Slot["start"]) => Promise<unknown>} work Reports what it gets done, and throws what goes wrong.
   */
  async start(doing, work) {
    this.report({ doing, isStopped: false, error: null });
    const error = await work(this.#slot.start).then(
      () => null,
      (error) => error,
    );
    this.#slot.close();
    this.report({ doing: null, error });
  }

  /** Stop while it runs, and how it ended if that was not well. */
  status() {
    const { doing, isStopped, error } = this.#view.state.run ?? {};
    const stop = () => {
      this.report({ isStopped: true });
      this.#slot.stop();
    };
    const ending = error ? explain(error) : isStopped && !doing && say("stopped");
    return [
      doing && activityLine(doing, stop),
      element("p", { class: error ? "ending warning" : "ending", role: "status" }, ending),
    ];
  }
}

/**
 * What a job got done, whether or not it was stopped. Throws if it failed.
 * @template Output
 * @param {import("../../engine/protocol.js").Ending<Output>} ending
 */
export function outputOf({ output, failure }) {
  if (failure) throw failure;
  return output;
}

/**
 * Draws a result that may have come from storage. One that is damaged is only left out.
 * @param {() => import("../../ui/dom.js").Child[]} draw
 */
export function unlessDamaged(draw) {
  try {
    return draw();
  } catch (error) {
    console.error(error);
    return [];
  }
}
