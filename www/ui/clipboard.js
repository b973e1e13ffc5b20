import { join } from "../app/language.js";
import { say } from "../app/words.js";

/**
 * Copies `text`, and says so. Where copying is refused, the message holds the text itself.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return say("copied");
  } catch {
    return join([say("copyByHand"), text]);
  }
}
