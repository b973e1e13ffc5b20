// Moving by hovering, or by dragging one finger along a path: each tile that the pointer comes to
// slides, if it is in line with the blank.

/**
 * The cells that a straight stroke enters, in turn. None is skipped however fast it is, and none is
 * entered by a corner.
 * @param {number[]} from Both are in cells, across and down.
 * @param {number[]} to
 */
function cellsEntered(from, to) {
  const [cell, end] = [from.map(Math.floor), to.map(Math.floor)];
  /** @param {number} axis How far along the stroke it next crosses a line. */
  const crossing = (axis) =>
    cell[axis] === end[axis]
      ? Infinity
      : (cell[axis] + Number(end[axis] > cell[axis]) - from[axis]) / (to[axis] - from[axis]);
  const cells = [];
  while (Math.min(crossing(0), crossing(1)) < Infinity) {
    const axis = crossing(0) <= crossing(1) ? 0 : 1;
    cell[axis] += Math.sign(end[axis] - cell[axis]);
    cells.push([...cell]);
  }
  return cells;
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../../../ui/board.js").BoardView} board
 */
export function startSweep(session, board) {
  const { settings } = session.app;
  /** @type {{ pointerId: number, place: number[] } | null} */
  let last = null;
  /**
   * The ways that the pointer has crossed a line since it came onto the board. Until it has turned
   * back, it may only be on its way to a button.
   * @type {Set<string>}
   */
  const ways = new Set();
  const hasTurnedBack = () => ["1,0 -1,0", "0,1 0,-1"].some((pair) => pair.split(" ").every((way) => ways.has(way)));

  /** @param {PointerEvent} event */
  const isTracing = (event) => settings.get("trace") === "on" && (event.buttons & 1) === 1;

  /** @param {PointerEvent} event A mouse on its way to the solution's player mustn't take over. */
  const isHovering = (event) =>
    settings.get("hover") === "on" &&
    event.pointerType !== "touch" &&
    event.buttons === 0 &&
    !session.view.isInPlayback;

  /**
   * @param {number[]} place
   * @param {boolean} isMeant
   */
  function push(place, isMeant) {
    const tile = board.tileAt(place);
    if (session.view.isPaused || session.state.tilesPushedBy(tile).length === 0) return;
    session.act((state) => (isMeant ? state.push(tile) : state.pushInPassing(tile)));
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    // A browser reports one move a frame, with those between inside it.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const place of (between.length > 0 ? between : [event]).map((point) => board.placeOf(point))) {
      let from = last?.pointerId === event.pointerId ? last.place : null;
      if (!from) ways.clear();
      last = { pointerId: event.pointerId, place };
      for (const cell of from ? cellsEntered(from, place) : [place]) {
        if (from) ways.add(String(from.map((at, axis) => cell[axis] - Math.floor(at))));
        from = cell;
        push(cell, isTracing(event) || hasTurnedBack());
      }
    }
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    if (!isTracing(event)) return;
    // Otherwise it would be a tap or a drag as well.
    event.stopPropagation();
    board.root.setPointerCapture(event.pointerId);
    last = null;
    follow(event);
  }

  board.root.parentElement?.addEventListener(
    "pointerdown",
    (event) => board.root.contains(/** @type {Node} */ (event.target)) && begin(event),
    { capture: true },
  );
  board.root.addEventListener("pointermove", (event) => {
    if (isHovering(event) || (isTracing(event) && last?.pointerId === event.pointerId)) follow(event);
    else if (last?.pointerId === event.pointerId) last.place = board.placeOf(event);
  });
  board.root.addEventListener("pointerleave", (event) => {
    if (last?.pointerId !== event.pointerId) return;
    // A fast stroke may leave before its last cells were reported.
    if (isHovering(event)) follow(event);
    last = null;
  });
}
