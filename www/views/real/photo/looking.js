// Each step that needs the image work: it asks the worker, and hands the answer to Rust's state.

import { say } from "../../../app/language.js";
import { openPicture } from "../../../ui/picture-file.js";
import { PictureGone } from "./album.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Change, Outcome, Session } from "../session.js"
 * @typedef {{ puzzle: Rust.FramedPhoto, blank: number }} Pieces
 * @typedef {import("../kit.js").Kit & { album: import("./album.js").Album, look: ReturnType<typeof looking> }} PhotoKit
 */

/**
 * @param {Session} session
 * @param {import("./album.js").Album} album
 */
export function looking(session, album) {
  const { vision } = album;

  /** @param {() => Promise<Outcome>} work */
  const look = (work) =>
    session.waitFor(
      work().catch((error) => {
        if (!(error instanceof PictureGone)) console.error(error);
        return { refusal: say(error instanceof PictureGone ? "photoGone" : "lookFailed") };
      }),
    );

  /** @param {Pieces} photos */
  const sourceOf = async ({ puzzle, blank }) => ({ file: await album.file(puzzle.picture), grid: puzzle.grid, blank });

  /**
   * @param {Rust.Photos} photos
   * @param {Rust.FramedPhoto} other
   * @param {Rust.Home} home
   */
  const match = async (photos, other, home) =>
    vision.ask("match", await sourceOf(photos), await album.file(other.picture), other.grid, home);

  /** @type {(puzzle: Rust.FramedPhoto, blank: number) => Promise<Change>} */
  async function guess(puzzle, blank) {
    const source = await sourceOf({ puzzle, blank });
    const [fit, likeness] = await Promise.all([vision.ask("guess", source), vision.ask("likeness", source)]);
    return (real) => real.takePieces(fit, likeness);
  }

  const expectedBlank = () => ({ cell: session.state.view.expectedBlank, isSure: false });

  /** A puzzle's own picture. @type {(file: Blob) => Promise<Change>} */
  async function atPuzzle(file) {
    const [picture, found] = await Promise.all([album.add(file), vision.ask("findPuzzle", file)]);
    return (real) => real.takePhoto(picture, found);
  }

  /** Another picture of pieces that are known. @type {(file: Blob, photos: Pieces) => Promise<Change>} */
  async function atOther(file, photos) {
    const [home, source] = [expectedBlank(), await sourceOf(photos)];
    const [picture, grid] = await Promise.all([album.add(file), vision.ask("findIn", source, file)]);
    const fit = await vision.ask("match", source, file, grid, home);
    return (real) => [real.frame({ picture, grid }), real.takeClearFit(fit)];
  }

  /** @type {(file: Blob) => Promise<Change[]>} */
  async function atAny(file) {
    const { isAtStart, view } = session.state;
    const { subject, screen, arrangement, hasWork } = view;
    if (isAtStart) return [(real) => hasWork && real.startAnother(), await atPuzzle(file)];
    if (subject === "puzzle") return [await atPuzzle(file)];
    if (screen.name !== "blank") return arrangement ? [await atOther(file, arrangement.photos)] : [];
    return Promise.all([guess(screen.shot, screen.blank), atOther(file, { puzzle: screen.shot, blank: screen.blank })]);
  }

  return {
    /** @param {File} given */
    atFile: (given) =>
      look(async () => {
        const opened = await openPicture(given, () => vision.ask("shrink", given));
        if ("refusal" in opened) return opened;
        const changes = await atAny(opened.made);
        return { change: (real) => changes.map((change) => change(real)) };
      }),

    /** @param {Rust.FramedPhoto} shot */
    atFramed: (shot) =>
      look(async () => {
        const { subject, arrangement } = session.state.view;
        if (subject !== "puzzle" && arrangement) {
          const fit = await match(arrangement.photos, shot, expectedBlank());
          return { change: (real) => real.takeFit(fit) };
        }
        const found = await vision.ask("puzzleWithin", await album.file(shot.picture), shot.grid);
        return { change: (real) => real.takeFound(found) };
      }),

    /** Takes pieces whose numbers were read for parts of a picture after all. @param {Rust.FramedPhoto} shot */
    atPicture: ({ picture, grid }) =>
      look(async () => {
        const blank = await vision.ask("findBlank", await album.file(picture), grid);
        return { change: (real) => [real.adjustGrid(), real.markBlank(blank)] };
      }),

    /**
     * @param {Rust.FramedPhoto} puzzle
     * @param {number} blank
     */
    atPieces: (puzzle, blank) => look(async () => ({ change: await guess(puzzle, blank) })),

    /**
     * @param {Rust.Photos} photos
     * @param {number} cell
     */
    withBlankIn: (photos, cell) =>
      look(async () => {
        const fit = photos.finished
          ? await match(photos, photos.finished, { cell, isSure: true })
          : await vision.ask("guess", await sourceOf(photos), cell);
        return { change: (real) => real.takeFit(fit) };
      }),
  };
}
