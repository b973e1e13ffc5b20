// The limits on a picture that a user gives.

import { say } from "../app/language.js";
import { element } from "./dom.js";

const MAX_MEGABYTES = 40;
const MAX_MEGAPIXELS = 120;

/**
 * An image element turns a photo the right way up, and knows its size before it is decoded.
 * @param {string} source
 * @returns {Promise<HTMLImageElement | null>}
 */
export function loadImage(source) {
  return new Promise((resolve) => {
    const image = element("img", { onload: () => resolve(image), onerror: () => resolve(null) });
    image.src = source;
  });
}

/**
 * Makes something of a picture that is within the limits.
 * @template T
 * @param {File} file
 * @param {(image: HTMLImageElement) => Promise<T | null>} use Gives null if it can't read it after all.
 * @returns {Promise<{ made: T } | { refusal: import("../app/language.js").Words }>}
 */
export async function openPicture(file, use) {
  const refuse = (/** @type {"notAPicture" | "pictureTooHeavy" | "pictureTooLarge"} */ why) => ({
    refusal: say(why, { name: file.name.slice(0, 80), megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS }),
  });
  if (file.size > MAX_MEGABYTES * 1e6) return refuse("pictureTooHeavy");
  const source = URL.createObjectURL(file);
  try {
    const image = await loadImage(source);
    if (!image?.naturalWidth) return refuse("notAPicture");
    if (image.naturalWidth * image.naturalHeight > MAX_MEGAPIXELS * 1e6) return refuse("pictureTooLarge");
    const made = await use(image);
    return made === null ? refuse("notAPicture") : { made };
  } finally {
    URL.revokeObjectURL(source);
  }
}
