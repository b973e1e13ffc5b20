// No place changes another's board, size or goal, but by a button or a link that says so.

import assert from "node:assert/strict";

/** The buttons that say so, in both languages. */
const CARRIERS = {
  play: /^(Play this board|เล่นกระดานนี้|Play a 4×4|เล่น 4×4|Try again|ลองอีกครั้ง)$/,
  real: /^(Follow along|ทำตามทีละขั้น)$/,
  learn: /^(Study this board|ศึกษากระดานนี้|A\* (expanded|ขยาย) .*)$/,
};

export const carriedTo = ({ label }) => Object.keys(CARRIERS).find((place) => CARRIERS[place].test(label));

function linkedTo({ hash = "#" }) {
  const link = new URLSearchParams(hash.slice(1));
  if (link.get("view") === "daily") return "play";
  return link.has("board") && (/^(real|learn)$/.test(link.get("view")) ? link.get("view") : "play");
}

/** Each place's board, size and goal, or nothing if this tab has none of its own yet. */
function holdings({ screens: { play, learn }, own }) {
  const { current, width, height, goal, level } = own.play ?? {};
  return {
    play: own.play && [current, play.board, width, height, goal, level],
    real: own["open-puzzle"],
    learn: learn?.board !== undefined && [learn.board, learn.goal],
    lessons: own.progress,
  };
}

const wasSearching = ({ showing, screens }, look) =>
  showing === "play" ? screens.play.results !== look.screens.play.results : screens[showing].isBusy;

export function checkPlaces(before, look, deed) {
  const mayChange = [
    carriedTo(deed),
    linkedTo(deed),
    // A place's own search may end at any moment until it is left.
    (!(deed.isReload || carriedTo(deed)) || wasSearching(before, look)) && before.showing,
    // Solve goes back to the start of a solution once its code has come, which may be after the look.
    /^(Solve|แก้ปัญหา)$/.test(before.label) && "play",
    // The lessons take in the other tab's progress.
    JSON.stringify(before.own.progress) !== JSON.stringify(before.shared.progress) &&
      [before.showing, look.showing].includes("lessons") &&
      "lessons",
    // Tabs share one board for Learn, so a reload may bring the other's.
    deed.isReload && "learn",
    // The tab that was in front may have deleted this one's puzzle.
    deed.wasBehind && "real",
    // Settings lead from any place to the games that can be taken up again.
    /^(Your games|เกมของคุณ)$/.test(before.dialog) && look.showing === "play" && "play",
    // A reload finds the game as any tab left it, and Settings lead to the records from any place.
    (deed.isReload || deed.isDeleting || deed.isImport) && "play",
  ];
  const wasUpToDate = before.game && before.state.play.position.board === before.screens.play.board;
  if (deed.isReload && wasUpToDate) assert.equal(look.screens.play.board, look.lastSeen, "a reload lost a move");
  const [was, is] = [before, look].map(holdings);
  for (const place of Object.keys(was).filter((place) => was[place] && !mayChange.includes(place)))
    assert.deepEqual({ [place]: is[place] }, { [place]: was[place] });
}
