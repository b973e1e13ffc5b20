// The words for marking a class. The Thai is model-translated.

import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../words.js";

export const WORDS = {
  ...SHARED,
  marking: ["Mark a class", "ตรวจทั้งชั้น"],
  markingIntro: [
    "Paste rows of name, board and moves from a spreadsheet, or open a CSV file.",
    "วางแถวที่มีชื่อ กระดาน และการเดินจากสเปรดชีต หรือเปิดไฟล์ CSV",
  ],
  classList: ["Class list", "รายชื่อและคำตอบ"],
  markClass: ["Mark them", "ตรวจทั้งหมด"],
  markedOf: ["{n} of {total} marked", "ตรวจแล้ว {n} จาก {total}"],
  markSummary: ["{n} of {total} marked, and {solved} {solved|is|are} right.", "ตรวจแล้ว {n} จาก {total} ถูก {solved} คน"],
  lineNumber: ["Line {n}", "บรรทัด {n}"],
  name: ["Name", "ชื่อ"],
  isRight: ["Right", "ถูก"],
  verdict: ["Verdict", "ผลตรวจ"],
  longList: ["{name} is too long to show here, and is ready to mark.", "{name} ยาวเกินกว่าจะแสดงที่นี่ และพร้อมตรวจแล้ว"],
  pastedList: ["The pasted list", "รายการที่วาง"],
  removeList: ["Remove it", "นำออก"],
  firstRows: ["The first rows", "แถวแรก ๆ"],
  columnNumber: ["Column {n}", "คอลัมน์ {n}"],
  noColumn: ["None", "ไม่มี"],
  nameColumn: ["Name column", "คอลัมน์ชื่อ"],
  boardColumn: ["Board column", "คอลัมน์กระดาน"],
  goalColumn: ["Goal column", "คอลัมน์เป้าหมาย"],
  movesColumn: ["Moves column", "คอลัมน์การเดิน"],
  nameRole: ["Name", "ชื่อ"],
  boardRole: ["Board", "กระดาน"],
  goalRole: ["Goal", "เป้าหมาย"],
  movesRole: ["Moves", "การเดิน"],
  chooseColumn: ["{cause}. Choose the column above.", "{cause} โปรดเลือกคอลัมน์ด้านบน"],
  markedColumns: [
    "The moves came from “{moves}”, and the boards from “{board}”. Goal: {goal}.",
    "อ่านการเดินจาก “{moves}” และกระดานจาก “{board}” เป้าหมาย: {goal}",
  ],
  markedWithGoals: [
    "The moves came from “{moves}”, the boards from “{board}”, and the goals from “{column}”. Where that is empty: {goal}.",
    "อ่านการเดินจาก “{moves}” กระดานจาก “{board}” และเป้าหมายจาก “{column}” หากว่างใช้ {goal}",
  ],
  unreadRows: ["{n} {n|row|rows} with ? {n|needs|need} a look.", "มี {n} แถวที่ขึ้น ? และควรตรวจดู"],
  movesRead: ["Read as {moves}", "อ่านได้ว่า {moves}"],
  firstListed: ["These are the first {n}. The CSV has them all.", "นี่คือ {n} แถวแรก ไฟล์ CSV มีครบทุกแถว"],
};

export const say = vocabulary(WORDS);
