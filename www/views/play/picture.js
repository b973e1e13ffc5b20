// The player's own photo on the tiles. It is shrunk here, kept here, and sent nowhere.

import { readRecord, write, writeRecord } from "../../app/storage.js";
import { element } from "../../ui/dom.js";

export const MAX_MEGABYTES = 40;
export const MAX_MEGAPIXELS = 120;
const KEPT_PIXELS = 1200;

/** @param {string | null} jpeg In base64. */
function show(jpeg) {
  URL.revokeObjectURL(document.body.dataset.picture ?? "");
  const address = jpeg
    ? URL.createObjectURL(new Blob([Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0))], { type: "image/jpeg" }))
    : "";
  document.body.style.setProperty("--picture", address && `url("${address}")`);
  document.body.classList.toggle("has-picture", address !== "");
  document.body.dataset.picture = address;
  return address;
}

/**
 * An image element turns a photo the right way up, and knows its size before it is decoded.
 * @param {string} source
 * @returns {Promise<HTMLImageElement | null>}
 */
function load(source) {
  return new Promise((resolve) => {
    const image = element("img", { onload: () => resolve(image), onerror: () => resolve(null) });
    image.src = source;
  });
}

export async function restorePicture() {
  const { jpeg } = readRecord("picture");
  try {
    if (!(await load(show(String(jpeg))))) show(null);
  } catch {
    show(null);
  }
}

export function removePicture() {
  write("picture", null);
  show(null);
}

/**
 * @param {File} file
 * @returns {Promise<"pictureSet" | "pictureNotKept" | "notAPicture" | "pictureTooHeavy" | "pictureTooLarge">}
 */
export async function usePicture(file) {
  if (file.size > MAX_MEGABYTES * 1e6) return "pictureTooHeavy";
  const source = URL.createObjectURL(file);
  try {
    const image = await load(source);
    if (!image?.naturalWidth) return "notAPicture";
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MAX_MEGAPIXELS * 1e6) return "pictureTooLarge";
    const scale = Math.min(1, KEPT_PIXELS / Math.max(width, height));
    const canvas = element("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const jpeg = canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
    show(jpeg);
    return writeRecord("picture", { jpeg }) ? "pictureSet" : "pictureNotKept";
  } catch {
    return "notAPicture";
  } finally {
    URL.revokeObjectURL(source);
  }
}
