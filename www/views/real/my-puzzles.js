// My puzzles: every real puzzle that was begun, each with its picture and its step.

import { whyRefused } from "../../app/errors.js";
import { inWords, join, say } from "../../app/language.js";
import { parse } from "../../app/store/store.js";
import { layout } from "../../engine/game.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { element, setChildren, setVariables } from "../../ui/dom.js";
import { kept, patch } from "../../ui/patch.js";
import { followTabs, savedRow, twoLines, undoLine } from "../../ui/saved-list.js";

/**
 * @import { Rust } from "../../engine/types.js"
 * @typedef {{ id: string, changed: number, view: Rust.RealView, photo: number | undefined }} Puzzle
 */

/** @param {Rust.RealView} view */
export function progress({ stage, isFollowing, screen, cells }) {
  if (stage && !isFollowing) return say("lostAt", { step: Math.min(stage.made + 1, stage.pushes) });
  if (stage)
    return stage.coming.length ? say("stepOf", { step: stage.made + 1, steps: stage.pushes }) : say("finished");
  if (screen.name !== "entry") return say("photoInHand");
  const n = cells.tiles.filter((tile) => tile !== null).length;
  return n === cells.tiles.length ? say("readyToSolve") : say("enteredSoFar", { n, cells: cells.tiles.length });
}

/** @param {Rust.RealView} view The size of a photo's grid, until its board is entered. */
const sizeOf = ({ screen, cells, isFollowing }) => ("shot" in screen && !isFollowing ? screen.shot.grid : cells);

/**
 * @param {(number | null)[]} tiles
 * @param {number} width
 */
export function smallBoard(tiles, width) {
  const drawn = tiles.map((tile) => element("i", { class: !tile && "blank" }, tile || ""));
  const root = element("span", { class: "mini", "aria-hidden": "true" }, ...drawn);
  return setVariables(root, { columns: width, rows: tiles.length / width });
}

/** @param {Rust.RealView} view */
function numbers({ stage, isFollowing, cells }) {
  if (!stage || !isFollowing) return smallBoard(cells.tiles, cells.width);
  const { tiles, width } = layout(stage.board);
  return smallBoard(
    tiles.map((tile) => stage.labels[tile]),
    width,
  );
}

/** @param {import("./kit.js").Kit} kit */
export const myPuzzlesButton = (kit) =>
  button(say("myPuzzles"), () => kit.app.migrate().then(() => openMyPuzzles(kit)), "plain to-my-puzzles");

/** @param {import("./kit.js").Kit} kit */
function openMyPuzzles({ app: { store }, library, session }) {
  session.update({ isAuto: false });
  const [list, note] = [element("ul", { class: "saved my-puzzles" }), element("p", { class: "quiet" })];
  const deleted = undoLine(draw);
  /** @type {Map<number, Promise<string>>} */
  const addresses = new Map();

  /** @returns {Puzzle[]} The latest first. One that can't be read is left as it is. */
  function puzzles() {
    const real = new library.Real();
    const all = store.names("puzzle/").flatMap((name) => {
      const text = store.read(name) ?? "";
      if (whyRefused(() => real.load(text))) return [];
      return {
        id: name.split("/")[1],
        changed: Number(parse(text).changed) || 0,
        view: real.view(),
        photo: real.pictures()[0],
      };
    });
    real.free();
    return all.sort((one, other) => other.changed - one.changed);
  }

  /** @param {Puzzle} puzzle */
  function thumbnail({ view, photo }) {
    const frame = element("span", { class: "thumbnail-frame", "aria-hidden": "true" }, numbers(view));
    // Numbers say more than the photo that they were read from.
    if (photo === undefined || (view.beside && view.position)) return frame;
    const address =
      addresses.get(photo) ?? session.photos.read(photo).then((it) => (it ? URL.createObjectURL(it) : ""));
    addresses.set(photo, address);
    address.then((src) => src && setChildren(frame, element("img", { src, alt: "", loading: "lazy" })));
    return frame;
  }

  /** @param {Puzzle} puzzle */
  function item(puzzle) {
    const { id, view, changed } = puzzle;
    const { width, height } = sizeOf(view);
    const details = join([`${width}×${height}`, changed ? inWords(changed) : ""], " · ");
    return savedRow({
      key: `puzzle/${id}`,
      // The thumbnail takes in its photo once that is read.
      content: [kept(thumbnail(puzzle)), twoLines(progress(view), details)],
      isCurrent: id === session.id,
      open: () => leave(() => session.switchTo(id)),
      remove: () => deleted.offer(say("puzzleDeleted"), () => session.delete(id)),
    });
  }

  /** @param {() => void} change It comes second, so that the next screen gets the focus. */
  function leave(change) {
    dialog.close();
    change();
  }

  function draw() {
    const all = puzzles();
    patch(list, ...all.map(item));
    setChildren(note, say(all.length === 0 ? "noPuzzles" : "puzzlesKept"));
  }

  draw();
  const another = button(say("newPuzzle"), () => leave(() => session.startAnother()));
  const dialog = openDialog(say("myPuzzles"), another, list, note, deleted.root);
  followTabs(dialog, draw);
  dialog.addEventListener("close", () => {
    for (const address of addresses.values()) address.then(URL.revokeObjectURL);
  });
}
