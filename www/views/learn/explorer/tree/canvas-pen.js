// A pen for the screen, in the theme's colours.

/** Short paths are drawn much faster than one long one. */
const NUMBERS_A_PATH = 256;

/**
 * Clears a canvas, and gives it a pixel for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 * @param {{ width: number, height: number }} size
 * @returns {import("./pen.js").Pen}
 */
export function canvasPen(canvas, size) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const ratio = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, size.width, size.height);
  context.textAlign = "center";

  const style = getComputedStyle(canvas);
  const { fontFamily } = style;
  /** @type {Record<string, string>} */
  const colours = {};
  const colour = (/** @type {string} */ ink) => (colours[ink] ??= style.getPropertyValue(`--${ink}`));
  return {
    lines(segments, ink, lineWidth) {
      Object.assign(context, { strokeStyle: colour(ink), lineWidth, lineCap: "square" });
      for (let first = 0; first < segments.length; first += NUMBERS_A_PATH) {
        context.beginPath();
        for (let index = first; index < Math.min(first + NUMBERS_A_PATH, segments.length); index += 4) {
          context.moveTo(segments[index], segments[index + 1]);
          context.lineTo(segments[index + 2], segments[index + 3]);
        }
        context.stroke();
      }
    },
    box(x, y, width, height, { fill, stroke, line = 1, radius = 0 }) {
      context.beginPath();
      context.roundRect(x, y, width, height, radius);
      if (fill) Object.assign(context, { fillStyle: colour(fill) }).fill();
      if (stroke) Object.assign(context, { strokeStyle: colour(stroke), lineWidth: line }).stroke();
    },
    text(text, x, y, size, ink) {
      Object.assign(context, { fillStyle: colour(ink), font: `600 ${size.toFixed(1)}px ${fontFamily}` });
      context.fillText(text, x, y + size * 0.36);
    },
  };
}
