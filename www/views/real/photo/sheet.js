// A square window on a picture with a grid drawn over it.

import { element, setAttribute, setVariables, svg } from "../../../ui/dom.js";

/**
 * @typedef {[x: number, y: number]} Point In fractions of the picture's width and height.
 * @typedef {{ centre: Point, side: number }} Sight What a window takes in. Its side is in picture heights.
 */

export function sheet() {
  const image = element("img", { alt: "", draggable: "false" });
  const [shade, inner, outline] = ["under", "inner", "outline"].map((kind) => svg("path", { class: kind }));
  const drawing = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, shade, inner, outline);
  const root = element("div", { class: "photo-sheet" }, image, drawing);
  return {
    root,
    /**
     * @param {import("./album.js").Drawable} picture
     * @param {Point[]} corners
     * @param {Point[][]} lines
     * @param {Sight} sight
     */
    show({ address, shape }, corners, lines, { centre, side }) {
      if (image.src !== address) image.src = address;
      const [round, across] = [`M${corners.join("L")}Z`, lines.map((ends) => `M${ends.join("L")}`).join("")];
      setAttribute(shade, "d", round + across);
      setAttribute(inner, "d", across);
      setAttribute(outline, "d", round);
      setVariables(root, { wide: shape / side, tall: 1 / side, "at-x": centre[0], "at-y": centre[1] });
    },
  };
}
