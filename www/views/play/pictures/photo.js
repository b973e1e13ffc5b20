// The player's own photo. It is shrunk here, kept here, and sent nowhere.

import { readRecord } from "../../../app/storage.js";
import { element } from "../../../ui/dom.js";

export const MAX_MEGABYTES = 40;
export const MAX_MEGAPIXELS = 120;
const KEPT_PIXELS = 1200;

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

/** The stored photo, in base64. */
export function storedPhoto() {
  const { jpeg } = readRecord("picture");
  return typeof jpeg === "string" ? jpeg : null;
}

/**
 * An address for a photo, if it can be drawn.
 * @param {string} jpeg
 */
export async function addressOf(jpeg) {
  try {
    const bytes = Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0));
    const address = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    return (await load(address)) ? address : "";
  } catch {
    return "";
  }
}

/**
 * @param {File} file
 * @returns {Promise<{ jpeg: string } | "notAPicture" | "pictureTooHeavy" | "pictureTooLarge">}
 */
export async function shrink(file) {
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
    return { jpeg: canvas.toDataURL("image/jpeg", 0.85).split(",")[1] };
  } catch {
    return "notAPicture";
  } finally {
    URL.revokeObjectURL(source);
  }
}
