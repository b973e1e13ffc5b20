// What the page can ask of the worker that does the image work.

import type { Rust } from "./types.js";

/** A picture of a puzzle's pieces. */
export type Source = { file: Blob; grid: Rust.Grid; blank: number };

export type Tasks = {
  /** A smaller JPEG, the right way up and with nothing but pixels in it. Null if it is no picture. */
  shrink(file: Blob): Promise<Blob | null>;
  findPuzzle(file: Blob): Promise<Rust.FoundPuzzle>;
  puzzleWithin(file: Blob, grid: Rust.Grid): Promise<Rust.FoundPuzzle>;
  findBlank(file: Blob, grid: Rust.Grid): Promise<number>;
  guess(source: Source, home?: number): Promise<Rust.Fit>;
  likeness(source: Source): Promise<Rust.Likeness>;
  findIn(source: Source, other: Blob): Promise<Rust.Grid>;
  match(source: Source, other: Blob, there: Rust.Grid, home: Rust.Home): Promise<Rust.Fit>;
  /** `shape` is its width over its height. */
  straighten(file: Blob, grid: Rust.Grid): Promise<{ file: Blob; shape: number }>;
};
