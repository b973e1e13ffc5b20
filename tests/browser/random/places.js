// No place changes another's board, size or goal, but by a button or a link that says so.

import assert from "node:assert/strict";

/** The buttons that say so, in both languages. */
const CARRIERS = {
  play: /^(Play this board|เล่นกระดานนี้|Play a 4×4|เล่น 4×4|Try again|ลองอีกครั้ง)$/,
  real: /^(Follow along|ทำตามทีละขั้น)$/,
  learn: /^(Study this board|ศึกษากระดานนี้)$/,
};

export const carriedTo = ({ label }) => Object.keys(CARRIERS).find((place) => CARRIERS[place].test(label));

function linkedTo({ hash = "#" }) {
  const link = new URLSearchParams(hash.slice(1));
  if (link.get("view") === "daily") return "play";
  return link.has("board") && (/^(real|learn)$/.test(link.get("view")) ? link.get("view") : "play");
}

/** Each place's board, size and goal, or nothing if this tab has none of its own yet. */
function holdings({ state: { play, real }, screens: { learn }, own }) {
  const { width, height, tiles } = real.cells;
  return {
    play: own.game && [play.start, play.position.board, play.position.goal, play.deal],
    real: own.real && [width, height, tiles, real.ending, real.isFollowing && real.stage.board],
    learn: learn && [learn.board, learn.goal],
    lessons: own.lessons,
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
    // The lessons take in the other tab's progress.
    before.own.lessons !== before.shared.lessons && [before.showing, look.showing].includes("lessons") && "lessons",
    // Tabs share one board for Learn, so a reload may bring the other's.
    deed.isReload && "learn",
    deed.isReload && before.showing === "play" && "play",
  ];
  if (deed.isReload) assert.equal(look.screens.play.board, look.own.lastSeen, "a reload lost the last move");
  const [was, is] = [before, look].map(holdings);
  for (const place of Object.keys(was).filter((place) => was[place] && !mayChange.includes(place)))
    assert.deepEqual({ [place]: is[place] }, { [place]: was[place] });
}
