// Does the image work. The browser decodes and encodes pictures, and Rust looks at them.

import init, { internal } from "./bindings.js";
import { instantiate } from "./instantiate.js";

/**
 * @import { Tasks } from "./vision-tasks.js"
 */

/** The longer side of a picture as it is kept, so that a full-HD screenshot loses nothing. */
const KEPT_PIXELS = 2048;

const ready = instantiate(init, new URL("../../pkg/eight_puzzle_bg.wasm", import.meta.url));

/** @param {Blob} file */
async function drawn(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, KEPT_PIXELS / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return pen;
}

/** @param {OffscreenCanvas} canvas */
const asJpeg = (canvas) => canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });

/**
 * Lends some pictures to Rust, whose memory for them is given back afterwards.
 * @template T
 * @param {Blob[]} files
 * @param {(...photos: InstanceType<typeof internal.Photo>[]) => T} look
 */
async function lookAt(files, look) {
  const [pens] = await Promise.all([Promise.all(files.map(drawn)), ready]);
  const photos = pens.map((pen) => {
    const { width, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    return new internal.Photo(width, new Uint8Array(data.buffer));
  });
  try {
    return look(...photos);
  } finally {
    for (const photo of photos) photo.free();
  }
}

/** @type {Tasks} */
const TASKS = {
  shrink: (file) =>
    drawn(file).then(
      (pen) => asJpeg(pen.canvas),
      () => null,
    ),
  findPuzzle: (file) => lookAt([file], (photo) => photo.findPuzzle()),
  puzzleWithin: (file, grid) => lookAt([file], (photo) => photo.puzzleWithin(grid)),
  findBlank: (file, grid) => lookAt([file], (photo) => photo.findBlank(grid)),
  guess: ({ file, grid, blank }, home) => lookAt([file], (photo) => photo.guess(grid, blank, home)),
  likeness: ({ file, grid, blank }) => lookAt([file], (photo) => photo.likeness(grid, blank)),
  findIn: ({ file, grid, blank }, other) => lookAt([file, other], (photo, other) => photo.findIn(grid, blank, other)),
  match: ({ file, grid, blank }, other, there, home) =>
    lookAt([file, other], (photo, other) => photo.matchWith(grid, blank, other, there, home)),
  async straighten(file, grid) {
    const straight = await lookAt([file], (photo) => photo.straightened(grid));
    const pixels = new ImageData(new Uint8ClampedArray(straight.rgba()), straight.width());
    straight.free();
    const canvas = new OffscreenCanvas(pixels.width, pixels.height);
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    return { file: await asJpeg(canvas), shape: pixels.width / pixels.height };
  },
};

self.onmessage = (/** @type {MessageEvent<{ call: number, name: keyof Tasks, details: unknown[] }>} */ { data }) =>
  Reflect.apply(TASKS[data.name], null, data.details).then(
    (/** @type {unknown} */ value) => postMessage({ call: data.call, value }),
    reportError,
  );
