// The state of For teachers, and all that changes it. A screen opens once what it shows has been worked out.

import { explain } from "../../../app/errors.js";
import { say } from "../../../app/language.js";
import { Slot } from "../../../engine/client.js";
import { element } from "../../../ui/dom.js";
import { createView } from "../../../ui/patch.js";
import { classIn, markClass, openQuestion, previewOf } from "./class.js";
import { readAnswers } from "./opening.js";
import { LEAST_DISTANCE, SAMPLE_SET, sampleClass } from "./sample.js";
import { savedWork } from "./saved-work.js";
import { ClassEntry } from "./saving.js";
import { formIn, isKept, isSameSet, keepSet, makeSet, problemsIn } from "./set.js";

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Library, Rust } from "../../../engine/types.js"
 * @import { Class, Marked } from "./class.js"
 * @typedef {(typeof SCREENS)[number]} Screen
 *
 * @typedef {object} State
 * @property {Screen} screen
 * @property {import("./set.js").SetForm} form
 * @property {boolean} isMade Whether the form is that of a set that was made.
 * @property {import("./set.js").MadeSet | null} set Shown only while it is the form's.
 * @property {boolean} showsKey
 * @property {Class} answers
 * @property {Rust.Preview | null} preview Of those answers.
 * @property {string} header The top row of the list that the columns were chosen for.
 * @property {Marked | null} marked Shown only while it is of those answers.
 * @property {Marked | null} sample Never stored.
 * @property {import("./saved-work.js").Lists} saved
 * @property {Words | null} progress What is being waited for.
 * @property {Words | null} fault
 * @property {boolean} isStopped
 */

const SCREENS = /** @type {const} */ (["start", "set", "handout", "answers", "columns", "rules", "marks", "sample"]);

/** The screens that are about the open class, whose entries in the browser's history name it. */
const OF_A_CLASS = ["answers", "columns", "rules", "marks"];

const AT_REST = { progress: null, fault: null, isStopped: false };

export class Flow {
  root = element("div", { class: "stack classroom" });
  #app;
  #view;
  #slot;
  #entry;
  #onchange;
  /** Counts what the teacher asks for, so that only the latest is shown. */
  #turn = 0;
  /** @type {Promise<unknown> | undefined} */
  #opening;

  /**
   * @param {import("../../../app/router.js").App} app
   * @param {Library} library
   * @param {(state: State, flow: Flow) => import("../../../ui/dom.js").Child[]} render
   * @param {() => void} onchange Called when a link to the tab would differ.
   */
  constructor(app, library, render, onchange) {
    const { store } = app;
    const last = store.recall("open-problems");
    /** @type {State} */
    const state = {
      screen: "start",
      form: formIn(last),
      isMade: last.isMade === true,
      set: null,
      showsKey: false,
      answers: classIn({ goal: last.isMade ? last.goal : null }),
      preview: null,
      header: "",
      marked: null,
      sample: null,
      saved: { problems: [], class: [] },
      ...AT_REST,
    };
    this.library = library;
    this.#app = app;
    this.#onchange = onchange;
    this.#slot = new Slot(app.client);
    this.#entry = new ClassEntry(store);
    this.#view = createView(this.root, state, (state) => render(state, this));
    this.list = savedWork(store, this.#entry, {
      show: (saved) => this.#view.update({ saved }),
      toLists: async () => this.state.screen === "start" || this.go("start"),
      letGo: (names) => this.#letGo(names),
    });
    store.watch((name) => {
      if (name === "classes-cleared") store.dropUnsaved("class/");
      if (["classes-cleared", "archive", this.#entry.name].includes(name)) this.#closeIfGone();
      if (this.state.screen === "start" && /^(problems\/|class|archive$)/.test(name)) this.list.refresh();
    });
    document.addEventListener("visibilitychange", () => this.#closeIfGone());
  }

  get state() {
    return this.#view.state;
  }

  /** @param {URLSearchParams} [link] With none, the tab is as it was left. */
  enter(link) {
    const [named, id] = this.#app.history.screen?.split(" ") ?? [];
    const visited = SCREENS.find((screen) => screen === named);
    const screen = visited ?? (link?.has("seed") ? "handout" : link ? "start" : this.state.screen);
    const isAnotherClass = this.#opening && visited && id && id !== this.#entry.id;
    this.#opening ??= this.#entry.open().then((answers) => answers && this.#hold(answers));
    if (screen === "handout" && link?.has("seed")) {
      this.editForm(formIn(Object.fromEntries(link)));
      // Back leads to a set that was made before, which is no reason to begin another class.
      if (visited && isKept(this.#app.store, this.state.form)) this.#view.update({ isMade: true });
    }
    this.#view.update({ screen, ...(isAnotherClass && { marked: null }) });
    this.go(screen, "replace", async () => isAnotherClass && !(await this.#openClass(id)) && this.#startClass());
  }

  /**
   * @param {string} id
   * @returns {Promise<boolean>} Whether it is stored.
   */
  async #openClass(id) {
    const answers = await this.#entry.open(id);
    if (answers) this.#hold(answers);
    return answers !== null;
  }

  /** @param {Screen} screen Gives what the browser's history is to hold of it. */
  #visitTo(screen) {
    return OF_A_CLASS.includes(screen) ? `${screen} ${this.#entry.id}` : screen;
  }

  /** Gives up whatever is being waited for. */
  cancel() {
    this.#slot.close();
    this.#view.update(AT_REST);
    return ++this.#turn;
  }

  stop() {
    this.#slot.stop();
    this.#view.update({ isStopped: true });
  }

  /**
   * Opens a screen, or else the one that asks for what it lacks.
   * @param {Screen} wanted
   * @param {"push" | "replace"} way
   * @param {() => Promise<unknown>} [first] Fetches what it is to show.
   */
  async go(wanted, way = "push", first) {
    const [turn, from] = [this.cancel(), this.state.screen];
    /** @type {Screen | null} */
    let screen = null;
    /** @type {Words | null} */
    let fault = null;
    try {
      await this.#opening;
      await first?.();
      if (turn === this.#turn) screen = await this.#prepare(wanted);
    } catch (error) {
      fault = explain(error);
    }
    if (turn !== this.#turn) return;
    screen ??= wanted === "handout" ? "set" : ["columns", "rules"].includes(from) ? from : "answers";
    this.#slot.close();
    this.#app.history[screen === from ? "replace" : way]({ screen: this.#visitTo(screen) });
    this.#view.update({ screen, fault, progress: null });
    this.#onchange();
    if (way === "replace") return;
    if (screen !== from) scrollTo(0, 0);
    if (fault) this.root.querySelector("footer p")?.scrollIntoView({ block: "nearest" });
    const question = screen === wanted ? null : this.root.querySelector("form :invalid");
    /** @type {HTMLElement | null} */ (question ?? (screen === from ? null : this.root.querySelector("h2")))?.focus();
  }

  /**
   * @param {Screen} screen
   * @returns {Promise<Screen | null>} Null if there is nothing to show.
   */
  async #prepare(screen) {
    if (screen === "start") await this.list.refresh();
    if (screen === "handout") return this.#makeSet();
    if (screen === "marks") return this.#mark();
    if (screen === "sample") return this.#markSample();
    return screen === "columns" && !this.state.preview ? "answers" : screen;
  }

  /** @param {Words} progress */
  #tell = (progress) => this.#view.update({ progress });

  /** @param {import("./set.js").Problems} problems */
  async #setOf(problems) {
    const { set } = this.state;
    return set && !set.isStopped && isSameSet(set.problems, problems) ? set : makeSet(this.#slot, problems, this.#tell);
  }

  async #makeSet() {
    const problems = problemsIn(this.library, this.state.form);
    const set = problems && (await this.#setOf(problems));
    if (!set) return null;
    const isNew = !this.state.isMade;
    this.#view.update({ set, form: formIn(problems), isMade: true, showsKey: !isNew && this.state.showsKey });
    if (isNew) this.#startClass();
    keepSet(this.#app.store, problems);
    this.#rememberForm();
    this.#app.protect();
    return "handout";
  }

  async #mark() {
    const { answers, preview, marked: last } = this.state;
    const question = openQuestion(answers, preview);
    if (question) return question;
    if (last?.of === answers && !last.isStopped) return "marks";
    const marked = await markClass(this.#slot, this.library, answers, this.#tell);
    if (!marked) return null;
    this.#entry.save(answers, marked.marks);
    this.#app.protect();
    this.#view.update({ marked });
    return "marks";
  }

  async #markSample() {
    const own = this.state.isMade ? problemsIn(this.library, this.state.form) : null;
    this.#view.update({ sample: null });
    const set = await this.#setOf(own && own.distance >= LEAST_DISTANCE ? own : SAMPLE_SET);
    const sample =
      set && !set.isStopped ? await markClass(this.#slot, this.library, sampleClass(set), this.#tell) : null;
    this.#view.update({ sample });
    return sample ? "sample" : "start";
  }

  /** @param {Partial<import("./set.js").SetForm>} change */
  editForm(change) {
    const form = { ...this.state.form, ...change };
    if (isSameSet(form, this.state.form)) return;
    this.cancel();
    this.#view.update({ form, isMade: false });
    this.#rememberForm();
  }

  #rememberForm() {
    this.#app.store.remember("open-problems", { ...this.state.form, isMade: this.state.isMade });
  }

  /** @param {boolean} showsKey */
  showKey(showsKey) {
    this.#view.update({ showsKey });
  }

  /** Asks for answers. A class that is marked is finished, so these are another's. */
  async collect() {
    const turn = this.cancel();
    await this.#opening;
    if (turn !== this.#turn) return;
    if (this.#entry.isMarked) this.#startClass();
    return this.go("answers");
  }

  /** For answers on paper: a row for each of the set's boards, so that only the moves are left to type. */
  listBoards() {
    return this.go("answers", "replace", async () => {
      const problems = problemsIn(this.library, this.state.form);
      const set = problems && (await this.#setOf(problems));
      if (!set) return;
      const rows = set.key.answers.map(([board], place) => `${place + 1},${board},`);
      this.editClass({ text: ["name,board,moves", ...rows].join("\n"), goal: set.problems.goal });
    });
  }

  /** An empty class, which is marked against the goal of the set that was made. */
  #startClass() {
    const { form, isMade } = this.state;
    this.#entry.startAnother();
    this.#hold(classIn({ goal: isMade ? form.goal : null }));
  }

  /** What comes next is another class, with the same rules. The list that is being typed over stays until then. */
  leaveClass() {
    this.#entry.startAnother();
    this.#view.update({ answers: { ...this.state.answers, sheets: [], sheet: 0, files: null } });
  }

  /** @param {Partial<Class>} change */
  editClass(change) {
    const { header } = this.state;
    this.cancel();
    this.#hold({ ...this.state.answers, ...change });
    // Chosen columns outlast a correction to the list, but not another list.
    if (this.state.header !== header) this.#hold({ ...this.state.answers, columns: {} });
    this.#entry.save(this.state.answers);
    // The change may have made it another class.
    const screen = this.#visitTo(this.state.screen);
    if (screen !== this.#app.history.screen) this.#app.history.replace({ screen });
  }

  /** @param {Class} answers */
  #hold(answers) {
    const preview = previewOf(this.library, answers);
    const top = preview && (preview.titles.some(Boolean) ? preview.titles : preview.rows[0]);
    this.#view.update({ answers, preview, header: top?.join() ?? this.state.header, marked: null });
  }

  /** @param {Promise<import("../dropped.js").Found[]> | import("../dropped.js").Found[]} finding */
  async openFiles(finding) {
    const turn = this.cancel();
    this.#tell(say("readingFiles"));
    try {
      const read = await readAnswers(this.library, await finding);
      if (turn !== this.#turn) return;
      this.leaveClass();
      this.editClass(read);
      await this.go("marks");
    } catch (error) {
      if (turn === this.#turn) await this.go("answers", "push", () => Promise.reject(error));
    }
  }

  /** @param {string} name That of a stored set or class. */
  async openSaved(name) {
    const [kind, id] = name.split("/");
    if (kind === "problems") {
      this.#view.update({ form: formIn(this.#app.store.get(name)), isMade: false });
      return this.go("handout");
    }
    const turn = this.cancel();
    if ((await this.#openClass(id)) && turn === this.#turn) return this.go(this.#entry.isMarked ? "marks" : "answers");
  }

  /** @param {string[]} names Those of entries that have been deleted. */
  #letGo(names) {
    if (names.includes(this.#entry.name)) this.#startClass();
    if (!this.state.isMade || isKept(this.#app.store, this.state.form)) return;
    this.#view.update({ isMade: false });
    this.#rememberForm();
  }

  async #closeIfGone() {
    if (!(await this.#entry.isGone())) return;
    this.cancel();
    this.#startClass();
    if (["columns", "marks"].includes(this.state.screen)) this.#view.update({ screen: "answers" });
  }
}
