// Asks for image work. Its worker starts with the first question, and again after a failure.

/** @import { Tasks } from "./vision-tasks.js" */

export class Vision {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, { resolve(value: unknown): void, reject(error: Error): void }>} */
  #calls = new Map();
  #lastCall = 0;

  /**
   * @template {keyof Tasks} Name
   * @param {Name} name
   * @param {Parameters<Tasks[Name]>} details
   */
  ask(name, ...details) {
    const call = ++this.#lastCall;
    this.#worker ??= this.#spawn();
    this.#worker.postMessage({ call, name, details });
    const answer = new Promise((resolve, reject) => this.#calls.set(call, { resolve, reject }));
    return /** @type {ReturnType<Tasks[Name]>} */ (answer);
  }

  #spawn() {
    const worker = new Worker(new URL("vision-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      this.#calls.get(data.call)?.resolve(data.value);
      this.#calls.delete(data.call);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.#worker = undefined;
      for (const { reject } of this.#calls.values()) reject(new Error(event.message));
      this.#calls.clear();
    };
    return worker;
  }
}
