// Reads what a teacher opens or drops: a list, a workbook, or the students' own files.

import { isRefusal } from "../../../app/errors.js";
import { LIMITS } from "../../../engine/catalogue.js";
import { sheetsOf } from "../../../engine/no-workbooks.js";
import { readText } from "../../../ui/files.js";
import { readFound } from "../dropped.js";

/**
 * @import { Library } from "../../../engine/types.js"
 * @import { Found } from "../dropped.js"
 * @typedef {{ name: string, text: string }} Sheet
 */

/**
 * A lone file is a list, and anything more is the students' own files.
 * @param {Library} library
 * @param {Found[]} found
 */
export async function readAnswers(library, found) {
  const lone = found.length === 1 && !found[0].path.includes("/") && found[0].file;
  if (!lone) return { text: "", files: await readFound(library, found, LIMITS.boardBytes) };
  const sheets = await readSheets(library, lone);
  const [names, texts] = [sheets.map(({ name }) => name), sheets.map(({ text }) => text)];
  // A lone sheet isn't read to find out whether it is the class.
  const sheet = sheets.length > 1 ? library.likeliestSheet(names, texts) : 0;
  return { text: texts[sheet], sheets, sheet };
}

/**
 * A list is one sheet, named after its file.
 * @param {Library} library
 * @param {File} file
 * @returns {Promise<Sheet[]>}
 */
async function readSheets(library, file) {
  try {
    return [{ name: file.name, text: await readText(file, LIMITS.classListBytes) }];
  } catch (error) {
    if (!isRefusal(error) || error.internal.reason !== "Workbook") throw error;
    library.admitFile(new Uint8Array(), file.size, LIMITS.workbookBytes);
    return (await sheetsOf(file)) ?? Promise.reject(error);
  }
}
