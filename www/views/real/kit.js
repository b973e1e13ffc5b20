// What every screen is given beside the state.

/**
 * @import { Rust } from "../../engine/types.js"
 *
 * @typedef {object} Kit
 * @property {import("../../app/router.js").App} app
 * @property {import("../../engine/types.js").Library} library
 * @property {import("./session.js").Session} session
 * @property {import("../../ui/board.js").BoardView} board The one whose tiles slide from step to step.
 * @property {object} pictures
 * @property {(file: File) => unknown} pictures.take
 * @property {(root: HTMLElement, shot?: Rust.FramedPhoto) => HTMLElement} pictures.dress Gives the tiles within `root` their faces.
 * @property {(shot?: Rust.FramedPhoto) => import("../../app/language.js").Words | null} pictures.lack Why they get none.
 */

export {};
