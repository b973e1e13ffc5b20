// Turns drags, pinches, the wheel and keys on an element into pans, zooms and taps.

const TAP_PIXELS = 5;

/**
 * With Shift, as the arrows alone step the search.
 * @type {Record<string, [number, number]>}
 */
const KEY_PANS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
/** @type {Record<string, number>} */
const KEY_ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/**
 * @param {HTMLElement} area
 * @param {{ pan(x: number, y: number): void, zoom(factor: number, x?: number, y?: number): void, tap(x: number, y: number): void }} target
 */
export function panAndZoom(area, target) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let travelled = 0;

  area.onpointerdown = ({ pointerId, offsetX, offsetY }) => {
    if (pointers.size === 0) travelled = 0;
    pointers.set(pointerId, [offsetX, offsetY]);
    area.setPointerCapture(pointerId);
  };
  area.onpointermove = ({ pointerId, pointerType, offsetX: x, offsetY: y }) => {
    const before = pointers.get(pointerId);
    if (!before) return;
    const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
    const [across, down] = [x - before[0], y - before[1]];
    pointers.set(pointerId, [x, y]);
    travelled += Math.hypot(across, down);
    if (other) {
      const spread = (/** @type {number[]} */ [x, y]) => Math.hypot(x - other[0], y - other[1]) + 1;
      target.pan(across / 2, down / 2);
      target.zoom(spread([x, y]) / spread(before), (x + other[0]) / 2, (y + other[1]) / 2);
    } else if (travelled > TAP_PIXELS) target.pan(across, pointerType === "touch" ? 0 : down);
  };
  // One finger's way up or down is the page's, by `touch-action`. Two are always the area's.
  area.addEventListener("touchmove", (event) => event.targetTouches.length > 1 && event.preventDefault(), {
    passive: false,
  });
  area.onpointerup = ({ pointerId, offsetX, offsetY }) =>
    pointers.delete(pointerId) && travelled <= TAP_PIXELS && target.tap(offsetX, offsetY);
  area.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);

  // The wheel scrolls the page until the tree is clicked. A trackpad's pinch comes with Ctrl.
  area.onwheel = (event) => {
    if (!event.ctrlKey && document.activeElement !== area) return;
    event.preventDefault();
    target.zoom(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 250)), event.offsetX, event.offsetY);
  };
  area.onkeydown = (event) => {
    const [pan, zoom] = [event.shiftKey && KEY_PANS[event.key], KEY_ZOOMS[event.key]];
    if ((!pan && !zoom) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (pan) target.pan(...pan);
    else target.zoom(zoom);
  };
}
