// A piece of lab work: Stop while it runs, how it ended, and a place for the result.

import { explain } from "../../app/errors.js";
import { say } from "../../app/language.js";
import { Slot } from "../../engine/client.js";
import { activity } from "../../ui/activity.js";
import { element, setChildren, setText } from "../../ui/dom.js";

export class Task {
  isStopped = false;
  activity = activity(() => {
    this.isStopped = true;
    this.slot.stop();
  });
  output = element("div", { class: "stack" });
  #message = element("p", { class: "ending", role: "status" });
  root = element("div", { class: "stack" }, this.activity.root, this.#message, this.output);

  /** @param {import("../../engine/client.js").Client} client */
  constructor(client) {
    this.slot = new Slot(client);
    this.clear();
  }

  /** Ends the work, and forgets its result. */
  clear() {
    this.slot.close();
    this.isStopped = false;
    this.activity.root.hidden = true;
    this.#tell("");
    this.show();
  }

  /** @param {import("../../ui/dom.js").Child[]} children */
  show(...children) {
    setChildren(this.output, ...children);
  }

  /** @param {() => import("../../ui/dom.js").Child[]} draw Draws a stored result. One that is damaged is only left out. */
  showKept(draw) {
    try {
      this.show(...draw());
    } catch (error) {
      console.error(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    this.#tell(explain(error), true);
  }

  /** @param {import("../../app/language.js").Words} words Why the work can't begin. */
  refuse(words) {
    this.clear();
    this.#tell(words, true);
    this.#message.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => Promise<unknown>} work Shows as much as it gets done, and throws what goes wrong. */
  async run(work, { isAskedFor = true } = {}) {
    this.clear();
    this.activity.say(say("searching"));
    this.activity.root.hidden = false;
    // Work that follows typing mustn't scroll the field away.
    if (isAskedFor) this.activity.root.scrollIntoView({ block: "nearest" });
    try {
      await work();
      if (this.isStopped) this.#tell(say("stopped"));
    } catch (error) {
      this.fail(error);
    }
    this.slot.close();
    this.activity.root.hidden = true;
  }

  /** @param {import("../../app/language.js").Words | string} words */
  #tell(words, isFault = false) {
    this.#message.classList.toggle("warning", isFault);
    setText(this.#message, words);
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
