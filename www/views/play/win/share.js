// A few lines about a win, for a friend. They hold none of its moves.

import { join, say } from "../../../app/language.js";
import { copy } from "../../../ui/clipboard.js";
import { gameName, linkToBoard } from "../days.js";
import { parInWords } from "../stars/words.js";
import { timeAsChosen } from "../timer.js";

/** @param {import("../session.js").Session} session */
function shareText({ view, today, app }) {
  const { start, position, win, par, moveCount, milliseconds, day, level } = view;
  const { goal } = position;
  const figures = [
    say("moveCount", { n: moveCount }),
    parInWords(par),
    win?.standing === "replayed" ? "" : timeAsChosen(app.settings, milliseconds),
    win?.standing === "helped" ? say("withHelp") : "",
  ];
  const lines = [
    join(["8-Puzzle", gameName({ board: start, day, level, goal })]),
    join([win?.stars ? "★".repeat(win.stars).padEnd(3, "☆") : "", join(figures, " · ")]),
    day === today.day && today.streak > 1 ? say("sharedStreak", { n: today.streak }) : "",
    linkToBoard(view, start),
  ];
  return join(lines, "\n")();
}

/**
 * Through the system's share sheet, or where there is none or it fails, the clipboard.
 * @param {import("../session.js").Session} session
 * @returns {Promise<import("../../../app/language.js").Words | null>} What the player needs to be told.
 */
export async function share(session) {
  const text = shareText(session);
  try {
    await navigator.share({ text });
    return null;
  } catch (error) {
    const isDeclined = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    return isDeclined ? null : copy(text, join(["✓", say("resultCopied")]));
  }
}
