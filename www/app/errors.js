// Errors in words. Those from Rust are English as they come, and Thai words them from their values.

import { fill, language } from "./language.js";
import { WORDS } from "./words.js";

/** @import { Failure } from "../engine/protocol.js" */

/**
 * Model-translated.
 * @type {Record<Failure["internal"]["reason"], string>}
 */
export const THAI = {
  NoBoard: "ไม่พบกระดาน ให้เขียนเช่น 1 2 3/4 5 6/7 8 0",
  NotABoard: "'{text}' ไม่ใช่กระดาน ให้เขียนเช่น 1 2 3/4 5 6/7 8 0",
  ManyBoards: "มีมากกว่าหนึ่งกระดาน กระดานที่สองเริ่มที่บรรทัด {line}",
  BoardAndGoal: "ข้อความนี้มีทั้งกระดานและเป้าหมาย ให้ระบุเป้าหมายแยกต่างหาก",
  LateGoal: "เป้าหมายนี้มาช้าเกินไปสำหรับกระดานก่อนหน้า ให้ย้ายไปไว้บนสุด",
  TwoGoals: "ข้อความมีเป้าหมายของตัวเองคือ {own} แต่เป้าหมายที่เลือกคือ {asked}",
  LoneNumber: "เลข {number} ที่อยู่เดี่ยว ๆ ไม่ใช่ขนาดกระดาน จำนวนแผ่น หรือจำนวนกระดาน",
  NotATile: "'{text}' ในแถว {row} ไม่ใช่แผ่น ให้ใช้ตัวเลข และใช้ 0 แทนช่องว่าง",
  RaggedRow: "แถว {row} มี {count} แผ่น แต่แถว 1 มี {expected} แผ่น",
  BadSize: "กระดานต้องมีด้านละ 2 ถึง 10 แผ่น ไม่ใช่ {width}×{height}",
  NotASize: "'{text}' ไม่ใช่ขนาด ให้เขียนความกว้างและความสูง เช่น 4x3",
  BadCount: "{count} แผ่นจัดเป็นกระดานไม่ได้ กระดาน 3×3 ใช้ 9 ช่องรวมช่องว่าง",
  AmbiguousShape: "{count} แผ่นอาจเป็น {one} หรือ {other} ให้เขียนแยกแถว",
  AmbiguousIndex: "เลขตัวแรก {first} อาจเป็นลำดับข้อหรือแผ่นก็ได้ ให้เขียนแยกแถว",
  SizeMismatch: "ระบุขนาด {size} แต่ {count} แผ่นที่ตามมาไม่ตรงกับขนาดนั้น",
  NoBlank: "มี {count} แผ่นแต่ไม่มีช่องว่าง ให้ใส่ 0 ตรงช่องว่าง",
  ManyBlanks: "มีช่องว่างมากกว่าหนึ่งช่อง และขาดแผ่น {missing}",
  RepeatedTile: "แผ่น {tile} ซ้ำกัน และขาดแผ่น {missing}",
  RepeatedTileNoBlank: "แผ่น {tile} ซ้ำกัน และไม่มีช่องว่าง",
  TileTooHigh: "แผ่น {tile} ในแถว {row} มากเกินไป กระดาน {size} มีแผ่น 1 ถึง {highest}",
  TooLong: "ข้อความยาวเกินขีดจำกัด {limit} ไบต์",
  ReadFailed: "อ่านส่วนที่เหลือของไฟล์ไม่ได้: {text}",
  Picture: "ไฟล์นี้เป็นรูปภาพ ไม่ใช่ข้อความ ให้พิมพ์ตัวเลขเอง",
  Workbook: "ไฟล์นี้เป็นเวิร์กบุ๊กหรือเอกสาร ไม่ใช่ข้อความ ให้บันทึกเป็น CSV หรือคัดลอกเซลล์มาวาง",
  Pdf: "ไฟล์นี้เป็น PDF ไม่ใช่ข้อความ ให้คัดลอกข้อความออกมา",
  NotText: "ไฟล์นี้ไม่ใช่ข้อความ ให้บันทึกเป็นข้อความหรือ CSV แบบ UTF-8",
  DamagedSave: "เกมที่บันทึกไว้เสียหาย",
  NotABackup: "ไฟล์นี้ไม่ใช่ข้อมูลสำรองของ 8-Puzzle ให้เลือกไฟล์ .json ที่ได้จากการส่งออก",
  DamagedBackup: "ข้อมูลสำรองเสียหาย อ่านส่วน '{part}' ไม่ได้",
  BrokenBackup: "ข้อมูลสำรองเสียหาย ไฟล์ไม่ครบหรือถูกแก้ไขหลังบันทึก",
  NewerBackup: "ข้อมูลสำรองนี้มาจากรุ่นที่ใหม่กว่า เชื่อมต่ออินเทอร์เน็ตและโหลดหน้าใหม่ แล้วนำเข้าอีกครั้ง",
  NewerSave: "เกมนี้บันทึกด้วยเวอร์ชันที่ใหม่กว่า",
  NotADirection: "'{text}' ไม่ใช่ทิศทาง ให้ใช้ UP, DOWN, LEFT หรือ RIGHT",
  NotAMove: "อ่านตาที่ {index} '{text}' ไม่ได้ ให้ใช้ U, D, L, R คำเต็ม หรือหมายเลขแผ่น",
  MixedMoves: "ตาที่ {index} ใช้หมายเลขแผ่นปนกับทิศทาง ให้ใช้อย่างใดอย่างหนึ่ง",
  TooManyMoves: "จำนวนตาเกินขีดจำกัด {limit} ตา",
  TwoReadings: "ข้อความนี้อ่านเป็นการเดินได้สองแบบ ให้ใส่เฉพาะการเดินเพียงชุดเดียว",
  HoleInPath: "บางกระดานในเส้นทางนี้ขาดไปหรืออ่านไม่ได้",
  WhichMoves: "การเดินอาจอยู่ในคอลัมน์ใดก็ได้ต่อไปนี้: {columns}",
  WhichBoard: "กระดานอาจอยู่ในคอลัมน์ใดก็ได้ต่อไปนี้: {columns}",
  MayBeGoals: "คอลัมน์ {columns} อาจเป็นเป้าหมาย หากใช่ให้ตั้งชื่อว่า goal หากไม่ใช่ให้ระบุคอลัมน์กระดาน",
  OnlyKey: "มีการเดินเฉพาะในคอลัมน์ {columns} ซึ่งดูเหมือนเป็นเฉลย",
  NoClass: "ไม่พบแถวที่มีชื่อ กระดาน และการเดิน",
  MissingColumns: "แต่ละแถวต้องมีชื่อ กระดาน และการเดิน แต่แถวนี้มี {count} คอลัมน์",
  ExtraColumns: "แถวนี้ล้นไปยังคอลัมน์อื่น ให้ใส่เซลล์ที่มีจุลภาคไว้ในเครื่องหมายคำพูด",
  UnknownChoice: "'{text}' ใช้เป็นค่า {option} ไม่ได้ ให้ใช้ {choices}",
  OutOfRange: "{option} ต้องเป็นตัวเลขตั้งแต่ {least} ถึง {most}",
  BadTimeLimit: "เวลาจำกัดต้องเป็นจำนวนวินาทีตั้งแต่ 0 ขึ้นไป",
  BadGoal: "อ่านเป้าหมายไม่ได้: {cause}",
  GoalSize: "เป้าหมายมีขนาด {goal} แต่กระดานมีขนาด {size}",
  OnlyNineCells: "{option} ใช้ได้กับกระดานไม่เกินเก้าช่อง ไม่ใช่ {size}",
  TooFar: "ไม่มีกระดาน {size} ที่ห่างเป้าหมายนี้ {distance} ตา ไกลที่สุดคือ {farthest} ตา",
  TooFewBoards: "ขอ {count} กระดานที่ไม่ซ้ำกัน แต่มีเพียง {available} กระดาน",
  Blocked: "เลื่อน{direction}ไม่ได้ ช่องว่างอยู่ชิดขอบแล้ว",
  IllegalMove: "เดินตาที่ {index} ไม่ได้: {cause}",
  TileNotBeside: "แผ่น {tile} ไม่ได้อยู่ติดกับช่องว่าง",
  NotOneMove: "กระดานนั้นไม่ได้ห่างจากกระดานก่อนหน้าหนึ่งตา",
  SolvedForAnother: "กระดานนี้ไปถึงเป้าหมายไม่ได้ แต่การเดินจบที่เป้าหมาย {reached}",
  Unsolvable: "กระดานนี้ไปถึงเป้าหมายไม่ได้ มี {inversions} inversions ซึ่งภาวะคู่คี่ไม่ตรงกับเป้าหมาย",
  OutOfMemory: "การค้นหาถึงขีดจำกัดหน่วยความจำหลังขยาย {expanded} โหนด",
  OutOfTime: "การค้นหาหมดเวลาหลังขยาย {expanded} โหนด โดยยังไม่พบวิธีแก้",
  TooHardToProve: "การพิสูจน์ระยะเหล่านี้ใช้เวลานานเกินไป",
  WorkerDied: "ตัวแก้ปัญหาหยุดทำงานโดยไม่คาดคิด โปรดลองอีกครั้ง",
  Stopped: "หยุดการค้นหาแล้วหลังขยาย {expanded} โหนด โดยยังไม่พบวิธีแก้",
  NoTileToSlide: "ไม่มีแผ่นที่เลื่อน{direction}ได้ ช่องว่างอยู่ชิดขอบแล้ว",
};

/**
 * @param {Failure["internal"]} cause
 * @returns {string}
 */
const inThai = (cause) =>
  fill(THAI[cause.reason], {
    ...cause,
    cause: "cause" in cause && inThai(cause.cause),
    direction: "direction" in cause && Object.values(WORDS).find(([name]) => name === cause.direction)?.[1],
  });

/**
 * Whether Rust refused something, as against a fault of ours.
 * @param {unknown} error
 * @returns {error is Failure}
 */
export const isRefusal = (error) => error instanceof Object && "internal" in error;

/**
 * @param {unknown} error
 * @returns {import("./language.js").Words}
 */
export const explain = (error) => () => {
  if (!isRefusal(error)) return String(error);
  return language() === "th" ? inThai(error.internal) : error.message.replace(/^[a-z]/, (first) => first.toUpperCase());
};
