// Solve: searches, shows the best solution so far, and plays it.

import { say } from "../../../app/language.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { layout, SolutionChoice, steps } from "../../../engine/game.js";
import { activity } from "../../../ui/activity.js";
import { button, facts, field, row, select } from "../../../ui/controls.js";
import { copyMoves } from "../../../ui/copy-moves.js";
import { byId, element, setChildren, setText } from "../../../ui/dom.js";
import { PathView } from "../../../ui/path.js";
import { chosenPace, Playback } from "../../../ui/playback.js";
import { duration, heuristicName, methodName, nearerNote, solutionOf, whyNone } from "../../../ui/searches.js";
import { resultCard } from "../results.js";
import { isSamePosition } from "../session.js";
import { methodsFor } from "./methods.js";
import { about, header } from "./parts.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Results } from "../results.js"
 * @import { Session } from "../session.js"
 */

/**
 * @param {Rust.Solution} solution
 * @param {Rust.SearchProgress} progress The counts are the whole search's, whichever solution is showing.
 */
function statistics({ length, heuristic, algorithm }, { expanded, seconds }) {
  const name = heuristic === "learned" ? say("learnedScore") : heuristic && heuristicName(heuristic);
  const used = name ? say("usedWith", { heuristic: name, algorithm: say(algorithm) }) : say(algorithm);
  return facts([
    [say("nodesExpanded"), expanded],
    [say("solutionLength"), say("moveCount", { n: length })],
    [say("timeElapsed"), duration(seconds)],
    [say("heuristicUsed"), used],
  ]);
}

class Solving {
  #session;
  #from;
  #choice;
  #job;
  /** @type {Rust.Solution | null} */
  #shown = null;
  /** @type {Rust.Solution | null} */
  #best = null;
  /** @type {Rust.SearchProgress | null} */
  #progress = null;
  /** @type {Rust.Step[]} */
  #steps = [];
  /** Once the path is played or followed, it is only changed when the player asks. */
  #isPathFixed = false;

  #playback;
  #path = new PathView((step) => {
    this.#playback.jump(step);
    byId("board").scrollIntoView({ block: "nearest" });
  });
  #title = element("h2", { "aria-live": "polite" }, say("searching"));
  #activity = activity(() => this.#job.stop());
  #keepSearching = button(say("keepSearching"), () => this.search());
  #useShorter = button("", () => this.#switchToBest(), "offer");
  #statistics = element("div");
  #nearer = element("p", { class: "quiet" });
  #body;

  /**
   * @param {Session} session
   * @param {Results} results
   */
  constructor(session, results) {
    const { client, settings, router } = session.app;
    const { board, goal } = session.view.position;
    const methods = methodsFor(layout(board).tiles.length);
    const { id, recipe } = methods.find(({ id }) => id === settings.get("method")) ?? methods[0];
    this.#session = session;
    this.#from = session.view;
    this.#choice = new SolutionChoice(board, goal, !recipe.algorithm);
    this.#job = client.start({ kind: "search", board, goal, recipe, timeBudget: "interactive" });
    this.#playback = new Playback({
      seek: (step) => session.act((state) => state.seek(step), "solver"),
      ...chosenPace(settings),
    });

    /** @param {string} id */
    const solveAgain = (id) => {
      settings.choose("method", id);
      if (this.#shown) this.#playback.jump(0);
      solve(session, results);
      document.getElementById("method")?.focus({ preventScroll: true });
    };
    const menu = select(
      methods.map((method) => [method.id, methodName(method.recipe)]),
      id,
      solveAgain,
    );
    menu.id = "method";
    const followAlong = () => router.carry("real", { board, goal, moves: this.#shown?.moves });
    this.#body = element(
      "div",
      { class: "stack" },
      this.#nearer,
      this.#path.root,
      element("p", { class: "quiet" }, say("pathKey")),
      this.#statistics,
      row(
        button(say("follow"), followAlong),
        copyMoves(
          () => this.#steps,
          (words) => session.notify(words),
        ),
      ),
    );
    const { root, dock, details } = resultCard("solution");
    const offers = element("div", { class: "offers" }, this.#useShorter, this.#keepSearching, this.#activity.root);
    dock.append(header(this.#title, details, results), this.#playback.root, offers);
    details.append(this.#body, element("div", { class: "method" }, about(session.view), field(say("method"), menu)));
    this.root = root;
  }

  async search() {
    [this.#activity.root.hidden, this.#keepSearching.hidden] = [false, true];
    this.#draw();
    const ending = await this.#job.run((progress) => this.#onprogress(progress));
    const canGoOn = ending.output?.canGoOn ?? ending.isStopped;
    [this.#activity.root.hidden, this.#keepSearching.hidden] = [true, !canGoOn];
    if (!canGoOn) this.#job.close();
    this.#onresult(ending.output);
    if (!this.#shown) setText(this.#title, whyNone(ending));
    else if (ending.failure) this.#session.warn(whyNone(ending));
    this.#autoplay();
  }

  /** @param {Rust.SearchProgress} progress */
  #onprogress(progress) {
    this.#activity.onprogress(progress);
    this.#recordProgress(progress);
    // If the worker dies, the run hears of it too.
    if (progress.length !== null && this.#choice.wouldImprove(progress.length))
      this.#job.peek().then(
        (found) => this.#onresult(found),
        () => {},
      );
    if (progress.seconds > LIMITS.autoplaySeconds) this.#autoplay();
    this.#draw();
  }

  /** @param {Rust.SearchResult | null} searched */
  #onresult(searched) {
    const solution = solutionOf(searched);
    if (!searched || !solution) return;
    if (this.#choice.offer(solution.length)) this.#best = solution;
    this.#takePar();
    this.#isPathFixed ||= this.#playback.isPlaying;
    if (!this.#shown || !this.#isPathFixed) this.#follow();
    this.#recordProgress(searched.progress);
    this.#draw();
  }

  #takePar() {
    const found = this.#session.unprovenPar;
    if (found && this.#choice.offerFromPar(found.board, found.goal, found.solution.length)) this.#best = found.solution;
  }

  /** @param {Rust.SearchProgress} progress */
  #recordProgress(progress) {
    const { length, lowerBound } = progress;
    this.#progress = progress;
    if (length !== null)
      this.#session.updateDerived((state) => state.narrowPar(this.#from.position.board, lowerBound, length));
  }

  #follow() {
    const best = /** @type {Rust.Solution} */ (this.#best);
    [this.#shown, this.#steps] = [best, steps(this.#from.position.board, best.moves)];
    this.#session.act((state) => state.follow(best.moves, best.lowerBound, true), "solver");
  }

  #draw() {
    const [shown, best, progress] = [this.#shown, this.#best, this.#progress];
    this.#playback.root.hidden = this.#body.hidden = !shown;
    this.#useShorter.hidden = !shown || !best || best.length >= shown.length;
    if (!shown || !best || !progress) return setText(this.#title, say("searching"));
    const least = progress.lowerBound;
    const title = say(shown.length === least ? "solutionShortest" : "solutionUnproven", { n: shown.length, least });
    setText(this.#title, title);
    setText(this.#useShorter, say("useShorter", { n: best.length }));
    this.#nearer.hidden = !best.nearerGoal;
    setChildren(this.#nearer, nearerNote(best));
    setChildren(this.#statistics, statistics(shown, progress));
  }

  #switchToBest() {
    this.#playback.jump(0);
    this.#follow();
    this.#draw();
    this.#playback.play();
  }

  #autoplay() {
    if (this.#isPathFixed || !this.#shown) return;
    this.#isPathFixed = true;
    this.#playback.play();
  }

  /** Pauses, and keeps the path as it is. */
  hold() {
    this.#isPathFixed = true;
    this.#playback.pause();
  }

  /** @type {import("../results.js").Result["isStillValid"]} */
  isStillValid(now, before) {
    return this.#shown ? now.routePosition !== null : isSamePosition(now, before);
  }

  /**
   * Moves the playback and the path to where the board now is.
   * @type {import("../session.js").Listener}
   */
  onchange(now, _, actor) {
    if (!this.#shown || now.routePosition === null) return;
    this.#isPathFixed ||= now.routePosition > 0;
    if (actor === "player") this.hold();
    this.#playback.show(now.routePosition, this.#steps.length);
    this.#path.show(this.#steps, now.routePosition);
    const best = this.#best;
    this.#takePar();
    if (this.#best !== best) this.#draw();
  }

  close() {
    this.#job.close();
    this.#playback.pause();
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
