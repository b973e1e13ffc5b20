// Rust's refusals in words: in English as they come, and in another language from their values.

import { fill, language, lookUp } from "./language.js";

/**
 * @import { Failure } from "../engine/protocol.js"
 * @import { Language, Words } from "./language.js"
 */

/**
 * Empty, if that language has no text for it.
 * @param {Failure["internal"]} cause
 * @param {Language} spoken
 * @returns {string}
 */
const translate = (cause, spoken) =>
  fill(lookUp(cause.reason, spoken) ?? "", {
    ...cause,
    cause: "cause" in cause && translate(cause.cause, spoken),
    direction: "direction" in cause && lookUp(cause.direction, spoken),
  });

/**
 * Whether Rust refused something, as against a fault of ours.
 * @param {unknown} error
 * @returns {error is Failure}
 */
export const isRefusal = (error) => error instanceof Object && "internal" in error;

/**
 * What Rust makes of something, or why it refuses it. A fault of ours is still thrown.
 * @template Value
 * @param {() => Value} read
 * @returns {{ value?: Value, error?: Failure }}
 */
export function attempt(read) {
  try {
    return { value: read() };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { error };
  }
}

/** @param {() => unknown} read */
export const whyRefused = (read) => attempt(read).error?.internal.reason;

/**
 * @param {unknown} error
 * @returns {Words}
 */
export const explain =
  (error) =>
  (spoken = language()) => {
    if (!isRefusal(error)) return String(error);
    return translate(error.internal, spoken) || error.message.replace(/^[a-z]/, (first) => first.toUpperCase());
  };
