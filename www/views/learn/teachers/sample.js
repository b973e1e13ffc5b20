// A made-up class, for a teacher who wants to see marks before there are answers.

import { say } from "../../../app/language.js";
import { classIn } from "./class.js";

/** For a teacher who has made no set, or one too easy to get wrong. */
export const SAMPLE_SET = { distance: 8, count: 12, seed: 1, goal: "ordered" };
export const LEAST_DISTANCE = 3;

/** @typedef {(shortest: string) => string} Habit What a student makes of a shortest solution's letters. */

/** @type {Habit} */
const right = (moves) => moves;
/** Names the tiles' directions, not the blank's. @type {Habit} */
const flips = (moves) => moves.replace(/./g, (move) => "DURL"["UDLR".indexOf(move)]);
/** @type {(at: number) => Habit} */
const takesBack = (at) => (moves) => moves.slice(0, at + 1) + flips(moves[at]) + moves.slice(at);
/** @type {Habit} */
const wanders = (moves) => takesBack(0)(takesBack(moves.length - 2)(moves));
/** @type {Habit} */
const stopsEarly = (moves) => moves.slice(0, -2);
/** @type {Habit} */
const skipsOne = (moves) => moves[0] + moves.slice(2);

const HABITS = [right, takesBack(1), stopsEarly, right, right, flips, right, wanders, right, skipsOne, right, right];

/** @param {import("./set.js").MadeSet} set */
export function sampleClass({ problems, key }) {
  const rows = HABITS.map((habit, place) => {
    const [board, moves] = key.answers[place % key.answers.length];
    return [say("student", { n: place + 1 })(), board, habit(moves)];
  });
  const header = [say("nameRole")(), say("boardRole")(), say("movesRole")()];
  const text = [header, ...rows].map((cells) => cells.join(",")).join("\n");
  return classIn({ text, goal: problems.goal, columns: { name: 0, board: 1, moves: 2 } });
}
