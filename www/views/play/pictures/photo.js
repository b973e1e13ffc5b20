// The player's own photo. It is shrunk here, kept here, and sent nowhere.

import { jpegOf } from "../../../app/store/photos.js";
import { element } from "../../../ui/dom.js";
import { loadImage } from "../../../ui/picture-file.js";

const KEPT_PIXELS = 1200;

/**
 * An address for a photo, if it can be drawn.
 * @param {string} jpeg
 */
export async function addressOf(jpeg) {
  try {
    const address = URL.createObjectURL(jpegOf(jpeg));
    return (await loadImage(address)) ? address : "";
  } catch {
    return "";
  }
}

/**
 * A smaller JPEG in base64, or null if it can't be drawn.
 * @param {HTMLImageElement} image
 */
export async function shrink(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(1, KEPT_PIXELS / Math.max(width, height));
  const canvas = element("canvas", { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  try {
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.85).split(",")[1];
  } catch {
    return null;
  }
}
