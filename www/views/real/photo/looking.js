// Each step that needs the image work: it asks the worker, and hands the answer to Rust's state.

import { say } from "../../../app/language.js";
import { openPicture } from "../../../ui/picture-file.js";
import { PictureGone } from "./album.js";

/**
 * @import { Rust } from "../../../engine/types.js"
 * @import { Outcome, Session } from "../session.js"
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

  /** @param {{ puzzle: Rust.FramedPhoto, blank: number }} photos */
  const sourceOf = async ({ puzzle, blank }) => ({ file: await album.file(puzzle.picture), grid: puzzle.grid, blank });

  /**
   * @param {Rust.Photos} photos
   * @param {Rust.FramedPhoto} other
   * @param {Rust.Home} home
   */
  const match = async (photos, other, home) =>
    vision.ask("match", await sourceOf(photos), await album.file(other.picture), other.grid, home);

  return {
    /** @param {File} given */
    atFile: (given) =>
      look(async () => {
        const { isAtStart, view } = session.state;
        const { subject, arrangement, hasWork } = view;
        const opened = await openPicture(given, () => vision.ask("shrink", given));
        if ("refusal" in opened) return opened;
        const finding =
          isAtStart || subject === "puzzle" || !arrangement
            ? vision.ask("findGrid", opened.made)
            : vision.ask("findIn", await sourceOf(arrangement.photos), opened.made);
        const [picture, grid] = await Promise.all([album.add(opened.made), finding]);
        return { change: (real) => [isAtStart && hasWork && real.startAnother(), real.frame({ picture, grid })] };
      }),

    /** @param {Rust.FramedPhoto} shot */
    atFramed: (shot) =>
      look(async () => {
        const { subject, arrangement, blankHome, cells } = session.state.view;
        if (subject === "puzzle" || !arrangement) {
          const blank = await vision.ask("findBlank", await album.file(shot.picture), shot.grid);
          return { change: (real) => real.markBlank(blank) };
        }
        const cell = subject === "finished" ? blankHome : cells.tiles.indexOf(0);
        const fit = await match(arrangement.photos, shot, { cell, isSure: false });
        return { change: (real) => real.takeFit(fit) };
      }),

    /**
     * @param {Rust.FramedPhoto} puzzle
     * @param {number} blank
     */
    atPieces: (puzzle, blank) =>
      look(async () => {
        const source = await sourceOf({ puzzle, blank });
        const [fit, likeness] = await Promise.all([vision.ask("guess", source), vision.ask("likeness", source)]);
        return { change: (real) => real.takePieces(fit, likeness) };
      }),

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
