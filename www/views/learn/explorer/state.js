// All that the explorer shows.

/**
 * @import { Words } from "../../../app/language.js"
 * @import { Rust } from "../../../engine/types.js"
 * @typedef {{ board: Rust.Board, goal: Rust.Goal, recipe: Rust.Recipe, follow?: number[] }} Search
 * @typedef {Rust.ExplorerStep & { step: number }} Moment
 * @typedef {{ node: Rust.Node, terms: Rust.Term[], truth?: Words }} Selected Its true distance comes later.
 * @typedef {"neighbours" | "list" | "code" | "node" | "save"} Panel
 */

/**
 * @typedef {object} Recording A search that has been run, and the one step of it that is on show.
 * @property {Search} search
 * @property {import("./algorithm-words.js").Told} told
 * @property {import("../../../engine/client.js").Job<"explorer">} job
 * @property {import("./tree/search-tree.js").SearchTree} tree
 * @property {number} steps
 * @property {Moment} moment
 * @property {Selected} selected
 * @property {number} [best] The least that a solution costs, once the goal has been shown.
 */

/**
 * @typedef {object} State
 * @property {Search | null} search The one asked for.
 * @property {number | null} step The one asked for. Until one is, the search is shown at its opening.
 * @property {number | null} progress The steps so far, while the search is being recorded.
 * @property {Recording | null} recording It stays while the next is made, so that the page doesn't jump.
 * @property {{ words: Words, isFault?: boolean } | null} message
 * @property {number} listed How many nodes the list may show.
 * @property {Panel | null} panel The one in front, where there is no room for all. With none, the tree has its room.
 * @property {boolean} isPlaying
 * @property {number} speed In steps a second.
 * @property {Words | null} copied
 */

/**
 * @typedef {object} Actions What the screen may ask of the explorer.
 * @property {(change: Partial<State>) => void} update
 * @property {(step: number, playsOn?: boolean) => void} jump
 * @property {(by: number) => void} stepBy
 * @property {(node: Rust.Node) => void} select
 * @property {() => void} listMore
 * @property {() => void} stop
 * @property {(error: unknown) => void} fail
 * @property {() => Record<string, string | number | null>} linkFields
 */

/** @type {State} */
export const AT_FIRST = {
  search: null,
  step: null,
  progress: null,
  recording: null,
  message: null,
  listed: 12,
  panel: null,
  isPlaying: false,
  speed: 2,
  copied: null,
};

/** Enough for a tree with a shape, and few enough for its boards to be read. */
const OPENING_STEPS = 3;

/**
 * The step to show of a search with so many. An opening stops short of the last.
 * @param {number | null} step
 * @param {number} steps
 */
export const stepWithin = (step, steps) => (step === null ? Math.min(OPENING_STEPS, steps - 1) : Math.min(step, steps));
