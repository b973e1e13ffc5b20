import { join, say } from "../app/language.js";

/**
 * Copies `text`, and says so. Where copying is refused, the message holds the text itself.
 * @param {string} text
 * @param {import("../app/language.js").Words} [done]
 */
export async function copy(text, done = say("copied")) {
  try {
    await navigator.clipboard.writeText(text);
    return done;
  } catch {
    return join([say("copyByHand"), text]);
  }
}
