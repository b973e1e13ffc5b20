// All in Play that searches. It is loaded at the first Solve, Hint, Compare or review.

export { compare } from "./compare.js";
export { hint } from "./hint.js";
export { review } from "./review.js";
export { solve } from "./solve.js";
