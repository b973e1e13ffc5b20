// Makes a picture of a puzzle, for the browser tests and the benchmark.

/**
 * @typedef {object} Scene
 * @property {string} board In plain text. Tile n shows cell n of the picture, counted from 1.
 * @property {number} [pixels] The picture's width. It is three quarters as tall.
 * @property {number} [turn] In radians.
 * @property {number} [aspect] A piece's width over its height, from 1 up.
 * @property {number[]} [plain] Tiles that show only sky, or have lost their numbers.
 * @property {boolean} [isNumbered] Whether the tiles show their numbers instead.
 */

/**
 * Runs in a page, so it names nothing outside itself.
 * @param {Scene} scene
 * @returns {string} A JPEG, in base64.
 */
export function drawPuzzle({ board, pixels = 800, turn = 0.08, aspect = 1, plain = [], isNumbered = false }) {
  const rows = board.split("/").map((row) => row.split(" ").map(Number));
  const [columns, cell] = [rows[0].length, (pixels * 0.55) / Math.max(rows.length, rows[0].length)];
  const [width, height] = [columns * cell, rows.length * cell];
  /** @type {(width: number, height: number) => CanvasRenderingContext2D} */
  const newPen = (width, height) =>
    /** @type {CanvasRenderingContext2D} */ (
      Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
    );

  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const art = newPen(width, height);
  for (let disc = 0; disc < 70; disc++) {
    art.fillStyle = `hsl(${random() * 360} 65% ${35 + random() * 40}%)`;
    art.beginPath();
    art.arc(random() * width, random() * height, disc === 0 ? width * 9 : (width * (90 - disc)) / 350, 0, 7);
    art.fill();
  }

  const pen = newPen(pixels, pixels * 0.75);
  /** @type {(colour: string, ...box: [number, number, number, number]) => void} */
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  fill("#b9a489", 0, 0, pixels, pixels);
  pen.translate(pixels / 2, pixels * 0.375);
  pen.rotate(turn);
  pen.scale(1, 1 / aspect);
  pen.translate(-width / 2, -height / 2);
  fill("#30343a", -cell / 5, -cell / 5, width + cell * 0.4, height + cell * 0.4);
  const [rim, side] = [cell * 0.015, cell * 0.97];
  rows.flat().forEach((tile, at) => {
    const [[x, y], [fromX, fromY]] = [at, tile - 1].map((it) => [
      (it % columns) * cell + rim,
      Math.floor(it / columns) * cell + rim,
    ]);
    if (isNumbered && tile > 0) {
      fill("#efe6d2", x, y, side, side);
      Object.assign(pen, { fillStyle: "#8a1c1c", font: `bold ${cell / 2}px sans-serif`, textAlign: "center" });
      if (!plain.includes(tile)) pen.fillText(String(tile), x + side / 2, y + side * 0.68);
    } else if (plain.includes(tile)) fill("#7db8f0", x, y, side, side);
    else if (tile > 0) pen.drawImage(art.canvas, fromX, fromY, side, side, x, y, side, side);
  });
  // Grain, so that the file is as heavy as a camera's.
  const photo = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  for (let at = 0; at < photo.data.length; at++) if (at % 4 < 3) photo.data[at] += random() * 16 - 8;
  pen.putImageData(photo, 0, 0);
  return pen.canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
}
