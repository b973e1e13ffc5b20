// Rust's refusals in words: English as they come, and Thai from their values. The first screen has Thai
// for the game's alone, and `errors.js` has it for all.

import { fill, language } from "./language.js";
import { WORDS } from "./words.js";

/**
 * @import { Failure } from "../engine/protocol.js"
 * @typedef {Record<Failure["internal"]["reason"], string>} Thai Model-translated.
 */

export const GAME_THAI = {
  BadSize: "กระดานต้องมีด้านละ 2 ถึง 10 แผ่น ไม่ใช่ {width}×{height}",
  TooManyMoves: "จำนวนตาเกินขีดจำกัด {limit} ตา",
  GoalSize: "เป้าหมายมีขนาด {goal} แต่กระดานมีขนาด {size}",
  TooFar: "ไม่มีกระดาน {size} ที่ห่างเป้าหมายนี้ {distance} ตา ไกลที่สุดคือ {farthest} ตา",
  Blocked: "เลื่อน{direction}ไม่ได้ ช่องว่างอยู่ชิดขอบแล้ว",
  TileNotBeside: "แผ่น {tile} ไม่ได้อยู่ติดกับช่องว่าง",
  NoTileToSlide: "ไม่มีแผ่นที่เลื่อน{direction}ได้ ช่องว่างอยู่ชิดขอบแล้ว",
};

/**
 * @param {Failure["internal"]} cause
 * @param {Partial<Thai>} thai
 * @returns {string}
 */
const inThai = (cause, thai) =>
  fill(thai[cause.reason] ?? "", {
    ...cause,
    cause: "cause" in cause && inThai(cause.cause, thai),
    direction: "direction" in cause && Object.values(WORDS).find(([name]) => name === cause.direction)?.[1],
  });

/**
 * Whether Rust refused something, as against a fault of ours.
 * @param {unknown} error
 * @returns {error is Failure}
 */
export const isRefusal = (error) => error instanceof Object && "internal" in error;

/**
 * @param {() => unknown} reading
 * @returns {string | undefined} Why Rust refused it, if it did.
 */
export function whyRefused(reading) {
  try {
    return void reading();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.internal.reason;
  }
}

/**
 * @param {unknown} error
 * @param {Partial<Thai>} [thai]
 * @returns {import("./language.js").Words}
 */
export const explainRefusal =
  (error, thai = GAME_THAI) =>
  (spoken = language()) => {
    if (!isRefusal(error)) return String(error);
    const translated = spoken === "th" && inThai(error.internal, thai);
    return translated || error.message.replace(/^[a-z]/, (first) => first.toUpperCase());
  };
