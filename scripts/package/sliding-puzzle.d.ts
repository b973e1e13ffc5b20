export interface PuzzleMove {
  /** The board now, in plain text. */
  board: string;
  /** How many moves have been made since the start, less those undone. */
  moves: number;
}

export interface PuzzleSolved extends PuzzleMove {
  /** Whether Hint or Solve was used on this board. */
  helped: boolean;
}

export interface SlidingPuzzleElement extends HTMLElement {
  /** The board that is showing, in plain text, or "" while there is none. Setting it starts a new game. */
  board: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "sliding-puzzle": SlidingPuzzleElement;
  }

  interface GlobalEventHandlersEventMap {
    "puzzle-move": CustomEvent<PuzzleMove>;
    "puzzle-solved": CustomEvent<PuzzleSolved>;
  }
}
