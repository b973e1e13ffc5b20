// Solve: searches, shows the best solution so far, and plays it.

import { stepsOf } from "../engine.js";
import { duration, explain, say } from "../i18n.js";
import { CHOICES, choose, setting } from "../settings.js";
import { Job } from "../solver/client.js";
import { isProvable, methodOptions, PATIENCE_SECONDS, secondsFor, whyNone } from "../solver/searches.js";
import { activity } from "../ui/activity.js";
import { button, facts, row } from "../ui/controls.js";
import { byId, element, setChildren, setText } from "../ui/dom.js";
import { PathView } from "../ui/path.js";
import { Player } from "../ui/player.js";
import { copyMoves } from "./copy-moves.js";
import { openFollow } from "./follow.js";
import { notify, warn } from "./notice.js";
import { narrowPar } from "./par.js";
import { showResult } from "./result.js";
import { currentRoute, follow } from "./route.js";
import { act, game, isSamePosition, view } from "./session.js";

/** @typedef {import("../types.js").Solution} Solution */

/** How long playback waits for a better solution than the one showing. */
const AUTOPLAY_SECONDS = 2.2;

/** @type {Solving | null} */
let current = null;

class Solving {
  #from = view;
  #job = new Job("search", view.position.board, { goal: view.position.goal, ...methodOptions(setting("method")) });
  /** @type {Solution | null} */
  #shown = null;
  /** @type {Solution | null} */
  #best = null;
  /** @type {import("../types.js").Step[]} */
  #steps = [];
  /** Once the path is played or followed, it is only changed when the player asks. */
  #isTakenUp = false;

  player = new Player({
    seek: (step) => act(() => game.seek(step), "solver"),
    speeds: CHOICES.speed,
    speed: setting("speed"),
    onspeed: (speed) => choose("speed", speed),
  });
  #path = new PathView((step) => this.player.jump(step));
  #heading = element("h2", {}, say("searching"));
  #activity = activity(() => this.#job.stop());
  #keepSearching = button(say("keepSearching"), () => this.search(PATIENCE_SECONDS));
  #useShorter = button("", () => this.#switchToBest(), "primary");
  #statistics = element("div");
  #tools = row(
    button(say("follow"), () => this.#followAlong(), "plain"),
    copyMoves(() => this.#steps, notify),
  );
  #body = element(
    "div",
    { class: "stack", hidden: true },
    this.player.root,
    this.#path.root,
    element("p", { class: "quiet" }, say("pathKey")),
    this.#statistics,
    this.#tools,
  );
  card = element(
    "section",
    { id: "solution", class: "card" },
    this.#heading,
    this.#body,
    this.#activity.root,
    row(this.#useShorter, this.#keepSearching),
  );

  /** @param {number} seconds */
  async search(seconds) {
    this.#activity.root.hidden = false;
    this.#keepSearching.hidden = true;
    this.#offerShorter();
    try {
      const { report, isDone } = await this.#job.run({ seconds, onprogress: (report) => this.#onprogress(report) });
      this.#take(report);
      this.#keepSearching.hidden = isDone;
      if (isDone) this.#job.close();
      if (!this.#shown) this.#fail(whyNone(report));
      else notify(this.#title(this.#shown));
      this.#autoplay();
    } catch (error) {
      this.#fail(explain(error));
    }
    this.#activity.root.hidden = true;
  }

  /** @param {import("../types.js").SearchReport} report */
  #onprogress(report) {
    this.#activity.onprogress(report);
    this.#take(report);
    if (report.seconds > AUTOPLAY_SECONDS) this.#autoplay();
  }

  /** @param {import("../i18n.js").Words} words */
  #fail(words) {
    if (!this.#shown) setText(this.#heading, words);
    warn(words);
  }

  /** @param {import("../types.js").SearchReport | null} report */
  #take(report) {
    if (!report?.solution) return;
    if (this.#from.position.board === view.start) narrowPar(report);
    this.#best = report.solution;
    this.#isTakenUp ||= this.player.isPlaying;
    if (!this.#shown || (!this.#isTakenUp && this.#best.length < this.#shown.length)) this.#show(this.#best);
    this.#describe(/** @type {Solution} */ (this.#shown), this.#best);
    this.#offerShorter();
  }

  /** @param {Solution} solution */
  #show(solution) {
    const { board } = this.#from.position;
    this.#shown = solution;
    this.#steps = stepsOf(board, solution.moves.join(" "));
    this.#body.hidden = false;
    byId("notice").before(this.player.shortcut);
    follow(solution, solution.optimal || !isProvable(board));
  }

  /** @param {Solution} solution */
  #title({ length }) {
    const least = this.#best?.lowerBound ?? 0;
    return length === least ? say("solutionShortest", { n: length }) : say("solutionUnproven", { n: length, least });
  }

  /**
   * @param {Solution} shown
   * @param {Solution} best
   */
  #describe(shown, best) {
    const { nodesExpanded, seconds, heuristic, algorithm } = shown.length === best.length ? best : shown;
    setText(this.#heading, this.#title(shown));
    const used = heuristic ? say("usedWith", { heuristic: say(heuristic), algorithm: say(algorithm) }) : say(algorithm);
    setChildren(
      this.#statistics,
      facts([
        [say("nodesExpanded"), nodesExpanded],
        [say("solutionLength"), say("moveCount", { n: shown.length })],
        [say("timeElapsed"), duration(seconds)],
        [say("heuristicUsed"), used],
      ]),
    );
  }

  #offerShorter() {
    const length = this.#best?.length ?? 0;
    this.#useShorter.hidden = length >= (this.#shown?.length ?? 0);
    setText(this.#useShorter, say("useShorter", { n: length }));
  }

  #switchToBest() {
    const best = /** @type {Solution} */ (this.#best);
    this.player.jump(0);
    this.#show(best);
    this.#describe(best, best);
    this.#offerShorter();
    this.player.play();
  }

  #autoplay() {
    if (this.#isTakenUp || !this.#shown) return;
    this.#isTakenUp = true;
    this.player.play();
  }

  #followAlong() {
    this.hold();
    openFollow();
  }

  /** Pauses, and keeps the path as it is. */
  hold() {
    this.#isTakenUp = true;
    this.player.pause();
  }

  /** @type {import("./result.js").Result["survives"]} */
  survives(now, before, actor) {
    if (!this.#shown) return isSamePosition(now, before);
    if (currentRoute()?.solution !== this.#shown) return false;
    const position = now.routePosition ?? 0;
    this.#isTakenUp ||= position > 0;
    if (actor === "player" && !isSamePosition(now, before)) this.hold();
    this.player.show(position, this.#steps.length);
    this.#path.show(this.#steps, position);
    return true;
  }

  close() {
    this.#job.close();
    this.player.pause();
    this.player.shortcut.remove();
    current = null;
  }
}

export function solve() {
  const solving = new Solving();
  showResult(solving);
  current = solving;
  notify(say("searching"));
  solving.search(secondsFor(view.position.board));
}

/** Solves the same board by another method, if a solution is showing. */
export function solveAgain() {
  if (!current) return;
  if (current.player.length > 0) current.player.jump(0);
  solve();
}

export const pause = () => current?.hold();
