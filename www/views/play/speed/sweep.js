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

  /** @param {PointerEvent} event */
  const isTracing = (event) => settings.get("trace") === "on" && (event.buttons & 1) === 1;

  /** @param {PointerEvent} event A mouse on its way to the solution's player mustn't take over. */
  const isHovering = (event) =>
    settings.get("hover") === "on" &&
    event.pointerType !== "touch" &&
    event.buttons === 0 &&
    !session.view.isInPlayback;

  /** @param {number[]} place */
  function push(place) {
    const tile = board.tileAt(place);
    if (!session.view.isPaused && session.game.tilesPushedBy(tile).length > 0) session.act((game) => game.push(tile));
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    // A browser reports one move a frame, with those between inside it.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const place of (between.length > 0 ? between : [event]).map((point) => board.placeOf(point))) {
      const cells = last?.pointerId === event.pointerId ? cellsEntered(last.place, place) : [place];
      last = { pointerId: event.pointerId, place };
      cells.forEach(push);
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
