// Grades programs: Rust plans the calls, Python makes them, and Rust judges what it saw.

import { explain, isRefusal } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { parse } from "../../../app/store/store.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { loadLibrary } from "../../../engine/library.js";
import { loadPython } from "../../../engine/no-python.js";
import { download } from "../../../ui/files.js";
import { readFound } from "../dropped.js";
import { outputOf } from "../run.js";
import { reveal } from "../tab.js";
import { sampleClass, sampleFile } from "./sample/sample.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Grading } from "./state.js"
 */

export const hasPython = loadPython !== null;

/** Each Python may take half a gigabyte. */
const atOnce = () => Math.min(navigator.hardwareConcurrency || 1, 3);

/** @type {(path: string, text: string) => Rust.ProgramFile} */
const typed = (path, text) => ({ path, text, start: [], length: text.length, isRead: true });

/**
 * A lone file is a program whatever it is called. Among several, only Python is read.
 * @param {import("../dropped.js").Found[]} found
 * @returns {Promise<Rust.ProgramFile[]>}
 */
async function readPrograms(found) {
  const library = await loadLibrary();
  const isLone = found.length === 1 && found[0].path === found[0].file?.name;
  const wanted = found.map(({ path, file }) => ({ path, file: isLone || library.isProgramFile(path) ? file : null }));
  const files = await readFound(library, wanted, LIMITS.programBytes);
  return files.map((file, place) => ({ ...file, isRead: wanted[place].file !== null }));
}

export class Grader {
  #client;
  #store;
  #view;
  #work = new AbortController();
  /** @type {import("../../../engine/python/python.js").Python | undefined} */
  #python;

  /**
   * @param {import("../../../engine/client.js").Client} client
   * @param {import("../../../app/store/store.js").Store} store
   * @param {import("./state.js").View} view
   */
  constructor(client, store, view) {
    this.#client = client;
    this.#store = store;
    this.#view = view;
    const { grading = null, earlier = null, version } = Object(parse(store.read("graded", "sessionStorage")));
    // The view draws with this grader, so it must wait until that is made.
    if (version === 1) queueMicrotask(() => view.update({ grading, earlier }));
  }

  /** @param {string} source */
  edit(source) {
    if (typeof this.#view.state.grading?.source === "string") this.#replace(null);
    this.#view.update({ source });
    this.#view.save();
  }

  gradePasted() {
    const { source } = this.#view.state;
    return this.#grade({ source }, async () => [typed("program.py", source)]);
  }

  /** @param {Promise<import("../dropped.js").Found[]> | import("../dropped.js").Found[]} finding */
  gradeFiles(finding) {
    return this.#grade({}, async () => readPrograms(await finding));
  }

  gradeSample() {
    return this.#grade({ isSample: true }, async () =>
      (await sampleClass()).map(({ path, text }) => typed(path, text)),
    );
  }

  async saveStarter() {
    download("puzzle.py", await sampleFile("starter.py"));
  }

  /** @param {number | null} opened */
  open(opened) {
    this.#view.update({ opened });
  }

  stop() {
    this.#work.abort();
    this.#report({ progress: null, fault: say("stopped") });
  }

  clear() {
    this.#work.abort();
    this.#view.update({ grading: null, earlier: null, opened: null });
    this.#store.write("graded", null, "sessionStorage");
  }

  showEarlier() {
    this.#replace(this.#view.state.earlier);
  }

  /** A class takes a while to grade, so one tap mustn't lose it. @param {Grading | null} next */
  #replace(next) {
    const { grading, earlier } = this.#view.state;
    const isClass = grading && !grading.isSample && grading.graded.filter(Boolean).length > 1;
    const kept = isClass ? { ...grading, progress: null, fault: null } : earlier;
    this.#work.abort();
    this.#view.update({ grading: next, earlier: kept === next ? null : kept, opened: null });
    this.#keep();
  }

  /** @param {Partial<Grading>} change */
  #report(change) {
    const before = this.#view.state.grading;
    this.#view.update({ grading: { source: null, graded: [], passedOver: [], heading: "", ...before, ...change } });
    if (change.graded?.some(Boolean)) this.#keep();
  }

  /** Reports have students' names, so they outlast a reload but not the tab. */
  #keep() {
    const { grading, earlier } = this.#view.state;
    const atRest = grading && { ...grading, progress: null, fault: null };
    this.#store.put("graded", { grading: atRest, earlier }, "sessionStorage");
  }

  /**
   * @template {keyof Rust.Jobs} Kind
   * @param {{ kind: Kind } & Rust.Jobs[Kind]["task"]} task
   */
  async #ask(task) {
    const job = /** @type {import("../../../engine/client.js").Job<Kind>} */ (this.#client.start(Object(task)));
    const ending = await job.run();
    job.close();
    return /** @type {NonNullable<typeof ending.output>} */ (outputOf(ending));
  }

  /**
   * @param {Partial<Grading>} origin
   * @param {() => Promise<Rust.ProgramFile[]>} read
   */
  async #grade(origin, read) {
    if (!hasPython) return;
    this.#replace(null);
    this.#work = new AbortController();
    const work = this.#work;
    const report = (/** @type {Partial<Grading>} */ change) => work.signal.aborted || this.#report(change);
    report({ ...origin, progress: { words: say("readingPrograms") } });
    reveal(this.#view.root, ".lab-result");
    try {
      await this.#runAll(await this.#ask({ kind: "planning", files: await read() }), work.signal, report);
      report({ progress: null });
    } catch (error) {
      report({ progress: null, fault: isRefusal(error) ? explain(error) : say("pythonFailed") });
    }
    if (!work.signal.aborted) reveal(this.#view.root, ".lab-result > :first-child");
    work.abort();
  }

  /**
   * @param {Rust.Plans} plans
   * @param {AbortSignal} signal
   * @param {(change: Partial<Grading>) => unknown} report
   */
  async #runAll({ probe, programs, passedOver, heading }, signal, report) {
    const graded = programs.map((program) => ("report" in program ? program : null));
    const waiting = programs.flatMap((program, place) => ("plan" in program ? [{ ...program, place }] : []));
    const show = () => {
      const [n, total] = [graded.filter(Boolean).length, graded.length];
      const progress =
        total > 1 ? { words: say("testedOf", { n, total }), share: n / total } : { words: say("testing") };
      report({ graded: [...graded], passedOver, heading, progress });
    };
    /** @type {(done: number, total: number) => void} */
    const onprogress = (done, total) =>
      report({
        progress:
          done < total ? { words: say("loadingPython"), share: done / total } : { words: say("startingPython") },
      });
    if (waiting.length > 0) this.#python ??= await loadPython?.(probe, signal, onprogress);
    show();
    const lane = async () => {
      for (let next = waiting.shift(); next && this.#python; next = waiting.shift()) {
        const { recorded, ending } = await this.#python(next.plan, signal);
        graded[next.place] = await this.#ask({ kind: "judging", file: next.file, recorded, ending });
        show();
      }
    };
    await Promise.all(Array.from({ length: atOnce() }, lane));
  }
}
