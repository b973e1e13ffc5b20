// Solve, Hint, Compare and the review. They are loaded together, when the first is wanted.

export { compare } from "./compare.js";
export { hint } from "./hint.js";
export { review } from "./review.js";
export { solve } from "./solve.js";
