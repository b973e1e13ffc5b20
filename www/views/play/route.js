// Hands the game a solution to follow, and remembers whose it is.

import { act, game, view } from "./session.js";

/** @type {{ solution: import("../types.js").Solution, isForHints: boolean } | null} */
let route = null;

/**
 * @param {import("../types.js").Solution} solution One for the board that is showing.
 * @param {boolean} isForHints Whether hints may follow it, rather than look for a shorter.
 */
export function follow(solution, isForHints) {
  route = { solution, isForHints };
  act(() => game.follow(solution.moves.join(" ")), "solver");
}

/** The route that the player is on, if any. */
export const currentRoute = () => (view.routePosition === null ? null : route);
