// The words that every place needs.

import { GOALS } from "../engine/catalogue.js";
import { vocabulary } from "./language.js";

export const WORDS = {
  play: ["Play", "เล่น"],
  learn: ["Learn", "เรียนรู้"],
  settings: ["Settings", "ตั้งค่า"],
  close: ["Close", "ปิด"],
  partFailed: [
    "That part of the page couldn't load. Check your connection and reload.",
    "โหลดส่วนนี้ไม่สำเร็จ ตรวจสอบการเชื่อมต่อแล้วโหลดหน้าใหม่",
  ],
  badLink: ["This link can't be opened. {cause}.", "เปิดลิงก์นี้ไม่ได้: {cause}"],
  UP: ["UP", "ขึ้น"],
  DOWN: ["DOWN", "ลง"],
  LEFT: ["LEFT", "ซ้าย"],
  RIGHT: ["RIGHT", "ขวา"],
  wayUP: ["up", "ขึ้น"],
  wayDOWN: ["down", "ลง"],
  wayLEFT: ["left", "ไปทางซ้าย"],
  wayRIGHT: ["right", "ไปทางขวา"],
  board: ["Board", "กระดาน"],
  blank: ["blank", "ช่องว่าง"],
  goal: ["Goal", "เป้าหมาย"],
  ordered: ["Ordered", "เรียงลำดับ"],
  "blank-first": ["Blank first", "ช่องว่างก่อน"],
  spiral: ["Spiral", "ก้นหอย"],
  moves: ["Moves", "จำนวนตา"],
  moveCount: ["{n} {n|move|moves}", "{n} ตา"],
  time: ["Time", "เวลา"],
  statusSolved: ["SOLVED ✓", "สำเร็จแล้ว ✓"],
  pause: ["Pause", "หยุดชั่วคราว"],
  undo: ["Undo", "เลิกทำ"],
  copyLink: ["Copy link", "คัดลอกลิงก์"],
  copyEmbed: ["Copy embed code", "คัดลอกโค้ดฝัง"],
  copied: ["Copied.", "คัดลอกแล้ว"],
  copyByHand: ["Copy this:", "คัดลอกข้อความนี้:"],
  unsolvable: ["This puzzle configuration is NOT solvable!", "กระดานนี้แก้ไม่ได้!"],
  odd: ["odd", "เลขคี่"],
  even: ["even", "เลขคู่"],
  parityOdd: [
    "Current inversions: {inversions} ({has} number). It is solvable only if the number of inversions is {needs}.",
    "จำนวน inversions: {inversions} ({has}) จะแก้ได้ก็ต่อเมื่อจำนวน inversions เป็น{needs}",
  ],
  parityEven: [
    "Current inversions: {inversions}, plus the blank's row {row}, make {sum} ({has} number). It is solvable only if that sum is {needs}.",
    "จำนวน inversions: {inversions} บวกแถวของช่องว่าง {row} ได้ {sum} ({has}) จะแก้ได้ก็ต่อเมื่อผลรวมนี้เป็น{needs}",
  ],
  useGoal: ["Aim for {goal}", "ใช้เป้าหมายแบบ{goal}"],
  real: ["Real", "ของจริง"],
  realPuzzle: ["Real puzzle", "ปริศนาของจริง"],
  yourGoal: ["Your own", "ที่กำหนดเอง"],
  goalInForce: [
    "The goal in force is {goal}, which this board can't reach. It can reach the usual goal, {usual}.",
    "เป้าหมายตอนนี้คือแบบ{goal} ซึ่งกระดานนี้ไปไม่ถึง แต่ไปถึงเป้าหมายปกติแบบ{usual}ได้",
  ],
  saveUnreadable: ["What was saved here couldn't be read, so this is a new start.", "อ่านข้อมูลที่บันทึกไว้ไม่ได้ จึงเริ่มใหม่"],
  saveNewer: [
    "What was saved here is from a newer version. Go online and reload to open it.",
    "ข้อมูลที่บันทึกไว้มาจากรุ่นที่ใหม่กว่า เชื่อมต่ออินเทอร์เน็ตแล้วโหลดหน้าใหม่เพื่อเปิด",
  ],
  archiveClosed: [
    "This browser didn't open its store of older games and photos. Reload, and try again.",
    "เบราว์เซอร์ไม่เปิดที่เก็บเกมเก่าและรูป โปรดโหลดหน้าใหม่แล้วลองอีกครั้ง",
  ],
  notKept: [
    "This browser's storage is full or blocked, so your work won't be kept.",
    "พื้นที่เก็บข้อมูลของเบราว์เซอร์เต็มหรือถูกปิดกั้น งานของคุณจะไม่ถูกบันทึกไว้",
  ],
};

export const say = vocabulary(WORDS);

/** @param {string} goal A goal's name, or a board. */
export const goalName = (goal) => say(GOALS.find((name) => name === goal) ?? "yourGoal");

/** @param {string} goal A goal's name, or a board, which is given in full. */
export const goalInFull = (goal) => (goal.includes("/") ? goal : goalName(goal));

/**
 * @param {number} milliseconds
 * @param {number} [places] Of a second, cut off as a stopwatch does.
 */
export function clock(milliseconds, places = 0) {
  const seconds = Math.floor(milliseconds / 1000);
  const fraction = `.${String(milliseconds % 1000).padStart(3, "0")}`.slice(0, places && places + 1);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}${fraction}`;
}

/**
 * Why a board can't reach its goal, by the lab sheet's count of inversions.
 * @param {import("../engine/types.js").Rust.Unsolvable} why
 */
export function parityReason({ inversions, blankRow, needsEven }) {
  const [has, needs] = needsEven ? [say("odd"), say("even")] : [say("even"), say("odd")];
  return blankRow === null
    ? say("parityOdd", { inversions, has, needs })
    : say("parityEven", { inversions, row: blankRow, sum: inversions + blankRow, has, needs });
}

/** @param {string} goal The one that a board can't reach, where it can reach the usual one. */
export const goalDoubt = (goal) => say("goalInForce", { goal: goalName(goal), usual: say("ordered") });
