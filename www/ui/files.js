// Files in and out.

import { loadLibrary } from "../engine/library.js";
import { textOf } from "../engine/utf-text.js";
import { element } from "./dom.js";

/** @param {Blob} file Its first bytes tell what kind it is. */
export const startOf = async (file) => new Uint8Array(await file.slice(0, 1024).arrayBuffer());

/**
 * The text of a file. Throws for a picture or a workbook, and past `limit` bytes.
 * @param {Blob} file
 * @param {number} limit
 */
export async function readText(file, limit) {
  (await loadLibrary()).admitFile(await startOf(file), file.size, limit);
  return textOf(file);
}

/**
 * A button that asks for files.
 * @param {import("./dom.js").Child} label
 * @param {import("./dom.js").Attributes} attributes Those of its input.
 * @param {(files: File[]) => unknown} onfiles
 */
export function filesButton(label, attributes, onfiles) {
  const onchange = (/** @type {Event} */ { target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) onfiles([...input.files]);
    input.value = "";
  };
  const input = element("input", { type: "file", class: "unseen", onchange, ...attributes });
  return element("label", { class: "button" }, input, element("span", {}, label));
}

/**
 * @param {import("./dom.js").Child} label
 * @param {string} accept
 * @param {(file: File) => unknown} onfile
 */
export const fileButton = (label, accept, onfile) => filesButton(label, { accept }, ([file]) => onfile(file));

/**
 * @param {HTMLElement} area
 * @param {(file: File, all: DataTransfer) => unknown} onfile Gets the first file, and all that was dropped.
 */
export function takeDrops(area, onfile) {
  area.ondragover = (event) => event.preventDefault();
  area.ondrop = (event) => {
    const all = event.dataTransfer;
    if (!all?.files[0]) return;
    event.preventDefault();
    onfile(all.files[0], all);
  };
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, ...parts) {
  // Without its byte-order mark, Excel garbles Thai names.
  const blob = /\.[ct]sv$/.test(name)
    ? new Blob(["\ufeff", ...parts], { type: "text/csv" })
    : new Blob(parts, { type: name.endsWith(".svg") ? "image/svg+xml" : "application/json" });
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
