// What the user may do. Each returns a deed: what it used, and what the checks must allow for.

import { readFileSync } from "node:fs";
import { FIFTEEN, FOURTEEN, link, NEAR, reversed } from "../fixtures.js";
import { opened, slide, solve } from "./state.js";

const DAY = 86_400_000;
const BOARDS = [NEAR, FOURTEEN, "2 8 3/1 6 4/7 0 5", "1 3 5/4 8 2/7 0 6", "4 1 2/5 0 3", "7 2 4/5 0 6/8 3 1"];
const LINKS = [
  ...BOARDS.map((board) => link(board)),
  link(FIFTEEN),
  link(reversed(5)),
  link("3 1/2 0", "&goal=spiral"),
  link(FOURTEEN, "&view=learn&step=7"),
  link(NEAR, "&view=learn&heuristic=sum(dx)"),
  link(FOURTEEN, "&view=real"),
  "#view=learn&tab=methods",
  "#view=learn&tab=test&from=count&board=7,2,4/5,0,6/8,3,1&expanded=283",
  "#view=daily",
  "#lang=th",
  "#lang=en",
];
const SCRAPS = [
  ..."# & = board= goal= view=learn view=real tab= step= algorithm= heuristic= lang= __proto__".split(" "),
  ...["1,2/3,0", "9", "/", "%", "%00", "-1", "1e99", "<img src=x>", "๑"],
];
const TEXTS = [...BOARDS, "", "1 2", "sum(dx + dy)", "2 * manhattan", "1 / 0", "UULDR", "SHUFFLE"];
const OLD_BACKUP = readFileSync("tests/stored/backup-v1.json", "utf8");
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

async function click(user, selector) {
  const label = await user.tab.act("click", selector, user.below(9973));
  return { label, isDeleting: /^(Delete|ลบ)$/.test(label) };
}

const anyBackup = (user) => user.pick([OLD_BACKUP, ...user.backups]);

async function crash(user) {
  await user.crash(user.tab);
  user.tabs[0] = await user.open(user.tab.name);
  user.tab.before = user.tab.look;
  return { isCrash: true };
}

async function go(user, hash) {
  await user.tab.act("dismiss");
  await user.tab.act("go", hash);
  return { hash };
}

async function use(user, hand, ...details) {
  return { details, label: await user.tab.act(hand, ...details) };
}

/** In Real, Space ends a number. With the clock stopped, its digit would wait until long after the tab was left. */
async function press(user, key) {
  if (user.tab.look.showing !== "real" || !/\d/.test(key)) return use(user, "press", key);
  await user.tab.actUnsaved("press", key);
  return { ...(await use(user, "press", " ")), key };
}

async function pass(user, milliseconds) {
  await user.context.clock.fastForward(milliseconds);
  await user.hearFromBehind();
  return { milliseconds };
}

/** The tile that moved, if the second board is one push from the first. */
const pushed = (board, next) => board.split(/[ /]/)[next.split(/[ /]/).indexOf("0")];

const tapsToSolve = (board, goal) =>
  slide(
    board,
    solve(board, { goal }).moves.map((way) => way[0]),
  ).slid;

const ANYWHERE = {
  anyButton: [14, (user) => click(user, "button:not(.tile), summary, main a, [type=checkbox]")],
  anyMenu: [3, (user) => use(user, "select", user.below(9973))],
  key: [6, (user) => press(user, user.pick([...ARROWS, ...ARROWS, ..."wasdp0123456", "Backspace"]))],
  undoKey: [2, (user) => use(user, "press", "z", { ctrlKey: true, shiftKey: user.below(3) === 0 })],
  header: [3, (user) => click(user, "header nav a")],
  visit: [3, (user) => go(user, `#view=${user.pick(["play", "play", "real", "learn", "lessons", "lessons"])}`)],
  link: [1.5, (user) => go(user, user.pick(LINKS))],
  scraps: [0.5, (user) => go(user, `#${Array.from({ length: 6 }, () => user.pick(SCRAPS)).join("")}`)],
  wait: [3, (user) => pass(user, user.pick([100, 400, 1000, 5000]))],
  midnight: [0.6, (user) => pass(user, DAY - (user.tab.look.now % DAY) + user.pick([0, 1000, DAY - 3000]))],
  switchTab: [
    3,
    async (user) => {
      user.tabs.unshift(...user.tabs.splice(1 + user.below(2), 1));
      user.tab.before = user.tab.look;
      await user.hearFromBehind();
      return { wasBehind: true };
    },
  ],
  fillDisk: [0.4, (user) => use(user, "setFull", true)],
  export: [
    0.3,
    async (user) => {
      user.backups = [await user.tab.act("export"), ...user.backups.slice(0, 3)];
      return {};
    },
  ],
  import: [0.3, async (user) => ({ isImport: true, label: await user.tab.act("import", anyBackup(user)) })],
};

const LOADING = {
  reload: [
    0.4,
    async (user) => {
      const { tab } = user;
      await tab.reload();
      return { isReload: true };
    },
  ],
  crash: [0.2, crash],
  crashInImport: [
    0.05,
    async (user) => {
      await user.tab.actUnsaved("startImport", anyBackup(user));
      return { ...(await crash(user)), isImport: true };
    },
  ],
};

const DIALOG = {
  anyButton: [6, ANYWHERE.anyButton[1]],
  anyMenu: ANYWHERE.anyMenu,
  type: [1, (user) => use(user, "type", "textarea", 0, user.pick(TEXTS))],
  dismiss: [5, (user) => use(user, "dismiss")],
  delete: [2, (user) => click(user, ".saved .square")],
  switchTab: [0.5, ANYWHERE.switchTab[1]],
};

const PLACES = {
  play: {
    tile: [8, (user) => click(user, "#board [data-tile]")],
    help: [4, (user) => click(user, "#solve, #hint, #undo, .activity button")],
    result: [3, (user) => click(user, "#results button, #win button")],
    // Large boards keep a core busy, so they are left sooner.
    small: [1, (user) => go(user, link(user.pick(BOARDS)))],
    shuffle: [3, (user) => click(user, "#shuffle")],
    daily: [2, (user) => click(user, "#daily")],
    menu: [
      3,
      async (user) => {
        await click(user, "#more[aria-expanded=false]");
        return click(user, user.pick(["#menu button", "#menu button", "#open-records", "#your-games", "#study"]));
      },
    ],
    win: [
      4,
      (user) => {
        const { board, goalBoard, unsolvable } = user.tab.look.state.play.position;
        const isEasy = !unsolvable && board.split(/[ /]/).length <= 9;
        return isEasy ? use(user, "tap", tapsToSolve(board, goalBoard)) : go(user, link(user.pick(BOARDS)));
      },
    ],
  },
  real: {
    pasteBoard: [4, (user) => use(user, "paste", user.pick(BOARDS))],
    cell: [3, (user) => click(user, "#real .tile, #real .keypad button")],
    list: [2, (user) => use(user, "openList", ".to-my-puzzles", ".my-puzzles")],
    onward: [
      16,
      async (user) => {
        const deed = await click(
          user,
          "#real :is(button.primary, :is(.starting, .asking-for-finished) .controls > button, .doubt .key)",
        );
        // A larger board's search is left to run into the next actions.
        if (user.tab.look.state.real.cells.tiles.length <= 9) await user.tab.act("awaitReal");
        return deed;
      },
    ],
    picture: [
      6,
      async (user) => {
        const [{ tab }, photo] = [user, user.pick(user.photos)];
        const input = tab.page.locator("#real :is(.starting, .entering:not(.reading)) .picture-buttons input").last();
        if ((await input.count()) === 0) return {};
        await input.setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer: photo });
        // A numbered puzzle that has lost its way shows a photo with no numbers beside the keypad.
        await tab.act("awaitShown", "#real :is(.handle, .asking-for-finished, .reading, .entering .straight)");
        await tab.act("awaitReal");
        return {};
      },
    ],
  },
  learn: {
    tab: [3, (user) => click(user, "#learn .tabs button")],
    step: [6, (user) => click(user, "#learn .player button")],
    type: [5, (user) => use(user, "type", "#learn :is(textarea, [type=text])", user.below(9973), user.pick(TEXTS))],
    playIt: [2, (user) => click(user, "#play-subject")],
  },
  lessons: {
    tile: [4, (user) => click(user, "#lessons [data-tile]")],
    offer: [10, (user) => click(user, "#lessons :is(.lesson-buttons, .course) button")],
    obey: [
      6,
      (user) => {
        const { own, screens } = user.tab.look;
        if (!screens.lessons.open) return click(user, "#likeliest");
        if (screens.lessons.isExample) return use(user, "click", "#lessons .lesson-buttons button", 1);
        const tiles = opened("Lessons", own.progress, (lessons) => {
          const taps = [];
          for (let view = lessons.view(); view.coaching && taps.length < 15; ) {
            lessons.show();
            lessons.showNext();
            const { board } = view;
            view = lessons.view();
            taps.push(pushed(board, view.board));
          }
          return taps;
        });
        return use(user, "tap", tiles);
      },
    ],
  },
};

/** By its weight, among those that suit what is showing. */
export function chooseAction(user) {
  const { dialog, showing, isFull } = user.tab.look;
  if (isFull && user.below(12) === 0) return { name: "freeDisk", act: () => use(user, "setFull", false) };
  const choices = Object.entries(dialog ? DIALOG : { ...ANYWHERE, ...PLACES[showing], ...(user.reloads && LOADING) });
  let left = (user.below(9973) / 9973) * choices.reduce((sum, [, [weight]]) => sum + weight, 0);
  const [name, [, act]] = choices.find(([, [weight]]) => {
    left -= weight;
    return left < 0;
  });
  return { name, act };
}
