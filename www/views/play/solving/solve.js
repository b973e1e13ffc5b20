// Solve: searches, shows the best solution so far, and plays it.

import { LIMITS } from "../../../engine/catalogue.js";
import { layout, steps } from "../../../engine/game.js";
import { activity } from "../../../ui/activity.js";
import { button, facts, field, row, select } from "../../../ui/controls.js";
import { copyMoves } from "../../../ui/copy-moves.js";
import { byId, element, setChildren, setText } from "../../../ui/dom.js";
import { PathView } from "../../../ui/path.js";
import { chosenPace, Player } from "../../../ui/player.js";
import { duration, guideName, methodName, nearerNote, solutionOf, whyNone } from "../../../ui/searches.js";
import { resultCard } from "../results.js";
import { isSamePosition } from "../session.js";
import { methodsFor } from "./methods.js";
import { about, header } from "./parts.js";
import { say } from "./words.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Results } from "../results.js"
 * @import { Session } from "../session.js"
 */

/**
 * @param {Rust.Solution} solution
 * @param {Rust.Headway} headway The counts are the whole search's, whichever solution is showing.
 */
function statistics({ length, heuristic, algorithm }, { expanded, seconds }) {
  // The only beam here is the automatic method's.
  const guide = algorithm === "beam" ? say("learnedScore") : heuristic && guideName(heuristic);
  const used = guide ? say("usedWith", { heuristic: guide, algorithm: say(algorithm) }) : say(algorithm);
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
  #isAutomatic;
  #job;
  /** @type {Rust.Solution | null} */
  #shown = null;
  /** @type {Rust.Solution | null} */
  #best = null;
  /** @type {Rust.Headway | null} */
  #headway = null;
  /** @type {Rust.Step[]} */
  #steps = [];
  /** Once the path is played or followed, it is only changed when the player asks. */
  #isTakenUp = false;

  #player;
  #path = new PathView((step) => {
    this.#player.jump(step);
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
    this.#isAutomatic = !recipe.algorithm;
    this.#job = client.start({ kind: "search", board, goal, recipe, patience: "watching" });
    this.#player = new Player({
      seek: (step) => session.act((game) => game.seek(step), "solver"),
      ...chosenPace(settings),
    });

    /** @param {string} id */
    const solveAgain = (id) => {
      settings.choose("method", id);
      if (this.#shown) this.#player.jump(0);
      solve(session, results);
      document.getElementById("method")?.focus({ preventScroll: true });
    };
    const choice = select(
      methods.map((method) => [method.id, methodName(method.recipe)]),
      id,
      solveAgain,
    );
    choice.id = "method";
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
    dock.append(header(this.#title, details, results), this.#player.root, offers);
    details.append(this.#body, element("div", { class: "method" }, about(session.view), field(say("method"), choice)));
    this.root = root;
  }

  async search() {
    [this.#activity.root.hidden, this.#keepSearching.hidden] = [false, true];
    this.#draw();
    const ending = await this.#job.run((headway) => this.#onprogress(headway));
    const canGoOn = ending.output?.canGoOn ?? ending.isStopped;
    [this.#activity.root.hidden, this.#keepSearching.hidden] = [true, !canGoOn];
    if (!canGoOn) this.#job.close();
    this.#take(ending.output);
    if (!this.#shown) setText(this.#title, whyNone(ending));
    else if (ending.failure) this.#session.warn(whyNone(ending));
    this.#autoplay();
  }

  /** @param {Rust.Headway} headway */
  #onprogress(headway) {
    this.#activity.onprogress(headway);
    this.#note(headway);
    // If the worker dies, the run hears of it too.
    if ((headway.length ?? Infinity) < (this.#best?.length ?? Infinity))
      this.#job.peek().then(
        (found) => this.#take(found),
        () => {},
      );
    if (headway.seconds > LIMITS.autoplaySeconds) this.#autoplay();
    this.#draw();
  }

  /** @param {Rust.Searched | null} searched */
  #take(searched) {
    const solution = solutionOf(searched);
    if (!searched || !solution) return;
    // A search begun again, after its worker died, may not have caught up yet.
    if (solution.length <= (this.#best?.length ?? Infinity)) this.#best = solution;
    this.#takePar();
    this.#isTakenUp ||= this.#player.isPlaying;
    if (!this.#shown || !this.#isTakenUp) this.#follow();
    this.#note(searched.headway);
    this.#draw();
  }

  /** Two searches of a large board differ, and the one for par may have had the better luck. */
  #takePar() {
    const [found, { board, goal }] = [this.#session.unprovenPar, this.#from.position];
    if (!this.#isAutomatic || found?.board !== board || found.goal !== goal) return;
    if (found.solution.length < (this.#best?.length ?? 0)) this.#best = found.solution;
  }

  /** @param {Rust.Headway} headway */
  #note(headway) {
    const { length, lowerBound } = headway;
    this.#headway = headway;
    if (length !== null) this.#session.note((game) => game.narrowPar(this.#from.position.board, lowerBound, length));
  }

  #follow() {
    const best = /** @type {Rust.Solution} */ (this.#best);
    [this.#shown, this.#steps] = [best, steps(this.#from.position.board, best.moves)];
    this.#session.act((game) => game.follow(best.moves, best.lowerBound, true), "solver");
  }

  #draw() {
    const [shown, best, headway] = [this.#shown, this.#best, this.#headway];
    this.#player.root.hidden = this.#body.hidden = !shown;
    this.#useShorter.hidden = !shown || !best || best.length >= shown.length;
    if (!shown || !best || !headway) return setText(this.#title, say("searching"));
    const least = headway.lowerBound;
    const title = say(shown.length === least ? "solutionShortest" : "solutionUnproven", { n: shown.length, least });
    setText(this.#title, title);
    setText(this.#useShorter, say("useShorter", { n: best.length }));
    this.#nearer.hidden = !best.nearerGoal;
    setChildren(this.#nearer, nearerNote(best));
    setChildren(this.#statistics, statistics(shown, headway));
  }

  #switchToBest() {
    this.#player.jump(0);
    this.#follow();
    this.#draw();
    this.#player.play();
  }

  #autoplay() {
    if (this.#isTakenUp || !this.#shown) return;
    this.#isTakenUp = true;
    this.#player.play();
  }

  /** Pauses, and keeps the path as it is. */
  hold() {
    this.#isTakenUp = true;
    this.#player.pause();
  }

  /** @type {import("../results.js").Result["survives"]} */
  survives(now, before, actor) {
    if (!this.#shown) return isSamePosition(now, before);
    if (now.routePosition === null) return false;
    this.#isTakenUp ||= now.routePosition > 0;
    if (actor === "player") this.hold();
    this.#player.show(now.routePosition, this.#steps.length);
    this.#path.show(this.#steps, now.routePosition);
    const best = this.#best;
    this.#takePar();
    if (this.#best !== best) this.#draw();
    return true;
  }

  close() {
    this.#job.close();
    this.#player.pause();
  }
}

/**
 * @param {Session} session
 * @param {Results} results
 */
export function solve(session, results) {
  results.close();
  session.act((game) => game.showSubject());
  const solving = new Solving(session, results);
  results.show(solving);
  solving.search();
  if (session.view.day === session.today.day && !session.today.isWon) session.notify(say("noStreak"));
}
