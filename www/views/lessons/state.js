// What the lessons are drawn from, and what their buttons can do.

/**
 * @import { Words } from "../../app/language.js"
 * @import { Lessons, Rust } from "../../engine/types.js"
 */

/**
 * @typedef {object} State
 * @property {Rust.LessonView} view
 * @property {"path" | "idea" | "board"} screen The idea is told over an example's board, before its first step.
 * @property {Words | null} warning Why the last tap or key moved nothing.
 * @property {boolean} keysMoveTiles
 * @property {boolean} hasNewButtons Whether the last change gave the buttons other jobs.
 */

/**
 * @typedef {object} Actions
 * @property {(change: (lessons: Lessons) => void, screen?: State["screen"]) => void} act
 * @property {(lesson: Rust.Lesson) => void} open
 * @property {() => void} back
 * @property {() => void} toPath
 * @property {() => void} play Goes to Play, which deals a 4×4.
 */

/** The buttons keep their jobs for as long as this is the same. @param {Pick<State, "view" | "screen">} state */
export const stageOf = ({ screen, view }) => [screen, view.lesson, view.isExample, view.isDone].join();

/** Whether the board that is showing is done, and its lesson passed. @param {Rust.LessonView} view */
export const isLessonWon = ({ isExample, isDone, passed, needed, count }) =>
  isDone && !isExample && passed >= needed && count?.isRight !== false;
