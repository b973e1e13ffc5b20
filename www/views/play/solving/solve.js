// Solve: searches, keeps the best solution so far, and plays it.

import { say } from "../../../app/language.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { layout, SolutionChoice, steps } from "../../../engine/game.js";
import { byId } from "../../../ui/dom.js";
import { createView } from "../../../ui/patch.js";
import { PathView } from "../../../ui/path.js";
import { chosenPace, Playback } from "../../../ui/playback.js";
import { solutionOf, whyNone } from "../../../ui/searches.js";
import { resultCard } from "../results.js";
import { isSamePosition } from "../session.js";
import { methodsFor } from "./methods.js";
import { solutionCard } from "./solution-card.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Results } from "../results.js"
 * @import { Session } from "../session.js"
 * @import { State } from "./solution-card.js"
 */

/** @type {State} */
const STARTING = { shown: null, steps: [], best: null, least: 0, progress: null, ending: null };

/** @type {Record<string, number | undefined>} */
const STEP_KEYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

class Solving {
  root = resultCard("solution");
  path = new PathView((step) => {
    this.playback.jump(step);
    byId("board").scrollIntoView({ block: "nearest" });
  });
  /** @type {ReturnType<typeof createView<State>>} */
  #card = createView(this.root, STARTING, (state) => solutionCard(state, this));
  #choice;
  #job;
  /** Once the path is played or followed, it is only changed when the player asks. */
  #isPathFixed = false;

  /**
   * @param {Session} session
   * @param {Results} results
   */
  constructor(session, results) {
    const { client, settings } = session.app;
    const { board, goal } = session.view.position;
    this.session = session;
    this.results = results;
    this.from = session.view;
    this.methods = methodsFor(layout(board).tiles.length);
    this.method = this.methods.find(({ id }) => id === settings.get("method")) ?? this.methods[0];
    this.playback = new Playback({
      seek: (step) => session.act((state) => state.seek(step), "solver"),
      ...chosenPace(settings),
    });
    const { recipe } = this.method;
    this.countsPushes = recipe.cost === "pushes";
    this.#choice = new SolutionChoice(board, goal, this.method.id === "auto");
    this.#job = client.start({ kind: "search", board, goal, recipe, timeBudget: "interactive" });
  }

  get canGoOn() {
    const { ending } = this.#card.state;
    return ending?.output?.canGoOn ?? ending?.isStopped;
  }

  async search() {
    this.#card.update({ ending: null });
    const ending = await this.#job.run((progress) => this.#onprogress(progress));
    this.#onresult(ending.output);
    this.#card.update({ ending });
    if (!this.canGoOn) this.#job.close();
    if (this.#card.state.shown && ending.failure) this.session.warn(whyNone(ending));
    this.#autoplay();
  }

  stop() {
    this.#job.stop();
  }

  /** @param {string} id A method's. */
  solveWith(id) {
    this.session.app.settings.choose("method", id);
    if (this.#card.state.shown) this.playback.jump(0);
    solve(this.session, this.results);
    document.getElementById("method")?.focus({ preventScroll: true });
  }

  switchToBest() {
    this.playback.jump(0);
    this.#follow();
    this.playback.play();
  }

  /** @param {Rust.SearchProgress} progress */
  #onprogress(progress) {
    this.#record(progress);
    // If the worker dies, the run hears of it too.
    if (progress.cost !== null && this.#choice.wouldImprove(progress.cost))
      this.#job.peek().then(
        (found) => this.#onresult(found),
        () => {},
      );
    if (progress.seconds > LIMITS.autoplaySeconds) this.#autoplay();
  }

  /** @param {Rust.SearchResult | null} searched */
  #onresult(searched) {
    const solution = solutionOf(searched);
    if (!searched || !solution) return;
    this.#record(searched.progress);
    if (this.#choice.offer(solution.cost)) this.#card.update({ best: solution });
    this.#takePar();
    this.#isPathFixed ||= this.playback.isPlaying;
    if (!this.#card.state.shown || !this.#isPathFixed) this.#follow();
  }

  #takePar() {
    const found = this.session.unprovenPar;
    if (found && this.#choice.offerFromPar(found.board, found.goal, found.solution.length))
      this.#card.update({ best: found.solution });
  }

  /**
   * This search and the one for par each gain by what the other has proven. A bound on pushes is one on moves too,
   * but not the other way round.
   * @param {Rust.SearchProgress} progress
   */
  #record(progress) {
    const [{ length, lowerBound }, { board }] = [progress, this.from.position];
    if (length !== null) this.session.updateDerived((state) => state.narrowPar(board, lowerBound, length));
    const { start, par } = this.session.view;
    const leastByPar = start === board && par && !this.countsPushes ? par.least : 0;
    this.#card.update({ progress, least: Math.max(lowerBound, leastByPar) });
  }

  #follow() {
    const best = /** @type {Rust.Solution} */ (this.#card.state.best);
    this.#card.update({ shown: best, steps: steps(this.from.position.board, best.moves) });
    this.session.act((state) => state.follow(best.moves, best.lowerBound, true), "solver");
  }

  #autoplay() {
    if (this.#isPathFixed || !this.#card.state.shown) return;
    this.#isPathFixed = true;
    this.playback.play();
  }

  /** Pauses, and keeps the path as it is. */
  hold() {
    this.#isPathFixed = true;
    this.playback.pause();
  }

  /** @type {import("../results.js").Result["isStillValid"]} */
  isStillValid(now, before) {
    return this.#card.state.shown ? now.routePosition !== null : isSamePosition(now, before);
  }

  /**
   * Moves the playback and the path to where the board now is.
   * @type {import("../session.js").Listener}
   */
  onchange(now, _, actor) {
    const { shown, steps } = this.#card.state;
    if (!shown || now.routePosition === null) return;
    this.#isPathFixed ||= now.routePosition > 0;
    if (actor === "player") this.hold();
    this.playback.show(now.routePosition, steps.length);
    this.path.show(steps, now.routePosition);
    this.#takePar();
  }

  /**
   * The arrows step through the solution. As moves, they would throw it away.
   * @param {KeyboardEvent} event
   */
  onkey(event) {
    const by = STEP_KEYS[event.key];
    if (!by || !this.#card.state.shown || /** @type {Element} */ (event.target).closest("input, .menu")) return;
    event.preventDefault();
    this.hold();
    this.playback.jump(this.playback.position + by);
  }

  close() {
    this.#job.close();
    this.playback.pause();
  }
}

/**
 * @param {Session} session
 * @param {Results} results
 */
export function solve(session, results) {
  results.close();
  session.act((state) => state.returnToBoardToSolve());
  const solving = new Solving(session, results);
  results.show(solving);
  solving.search();
  if (session.view.day === session.today.day && !session.today.isWon) session.notify(say("noStreak"));
}
