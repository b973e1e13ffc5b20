// The words for marking a class. The Thai is model-translated.

import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../words.js";

export const WORDS = {
  ...SHARED,
  marking: ["Mark a class", "ตรวจทั้งชั้น"],
  markingIntro: [
    "Paste rows of name, board and moves, or open a CSV file or a workbook. For answers handed in as files, open them all, or their folder.",
    "วางแถวที่มีชื่อ กระดาน และการเดิน หรือเปิดไฟล์ CSV หรือเวิร์กบุ๊ก หากส่งคำตอบเป็นไฟล์ ให้เปิดทุกไฟล์หรือทั้งโฟลเดอร์",
  ],
  classList: ["Class list", "รายชื่อและคำตอบ"],
  markClass: ["Mark them", "ตรวจทั้งหมด"],
  markedOf: ["{n} of {total} marked", "ตรวจแล้ว {n} จาก {total}"],
  markSummary: [
    "{n} of {total} marked, and {solved} {solved|is|are} right.",
    "ตรวจแล้ว {n} จาก {total} ถูก {solved} คำตอบ",
  ],
  lineNumber: ["Line {n}", "บรรทัด {n}"],
  name: ["Name", "ชื่อ"],
  isRight: ["Right", "ถูก"],
  verdict: ["Verdict", "ผลตรวจ"],
  longList: ["{name} is too long to show here, and is ready to mark.", "{name} ยาวเกินกว่าจะแสดงที่นี่ และพร้อมตรวจแล้ว"],
  pastedList: ["The pasted list", "รายการที่วาง"],
  fileCount: ["{n} {n|file|files}", "{n} ไฟล์"],
  markedClass: ["{name}, with {n} {n|answer|answers} marked", "{name} ตรวจแล้ว {n} คำตอบ"],
  unmarkedClass: ["{name}, not marked", "{name} ยังไม่ได้ตรวจ"],
  keptHere: [
    "Names and marks stay in this browser. On a shared computer, clear them before you leave.",
    "ชื่อและคะแนนจะเก็บอยู่ในเบราว์เซอร์นี้ หากใช้คอมพิวเตอร์ร่วมกับผู้อื่น โปรดล้างก่อนเลิกใช้",
  ],
  clearClasses: ["Clear names and marks", "ล้างชื่อและคะแนน"],
  classesCleared: ["All names and marks are cleared.", "ล้างชื่อและคะแนนทั้งหมดแล้ว"],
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
  markedForAll: [
    "The moves came from “{moves}”. Board: {board}. Goal: {goal}.",
    "อ่านการเดินจาก “{moves}” กระดาน: {board} เป้าหมาย: {goal}",
  ],
  markedFiles: [
    "Each file is one answer. Board: {board}. Goal: {goal}.",
    "แต่ละไฟล์คือหนึ่งคำตอบ กระดาน: {board} เป้าหมาย: {goal}",
  ],
  giveBoard: ["{cause}. Type it above, or choose the column.", "{cause} พิมพ์กระดานด้านบน หรือเลือกคอลัมน์"],
  boardForAll: ["One board for everyone", "กระดานเดียวสำหรับทุกคน"],
  boardsInList: ["Only if the answers have none", "ใส่เมื่อคำตอบไม่มีกระดานเท่านั้น"],
  openFolder: ["Open a folder", "เปิดโฟลเดอร์"],
  filesOpened: ["{n} {n|file is|files are} ready to mark.", "พร้อมตรวจ {n} ไฟล์"],
  sheetToMark: ["Sheet", "แผ่นงาน"],
  otherSheets: [
    "Only the sheet “{name}” is marked. The workbook has {n} more, which you can choose above.",
    "ตรวจเฉพาะแผ่นงาน “{name}” เวิร์กบุ๊กนี้มีอีก {n} แผ่นงาน ซึ่งเลือกได้ด้านบน",
  ],
  noteTitle: [
    "Line {line}, “{text}”, is taken for a title, and is not marked.",
    "บรรทัด {line} “{text}” ถือเป็นหัวเรื่อง จึงไม่ได้ตรวจ",
  ],
  noteKeyRow: [
    "Line {line}, “{text}”, is taken for the answer key, and is not marked.",
    "บรรทัด {line} “{text}” ถือเป็นเฉลย จึงไม่ได้ตรวจ",
  ],
  noteOtherTable: [
    "Line {line} begins a second table, “{text}”, with {rows} {rows|row|rows}, which is not marked.",
    "บรรทัด {line} เริ่มตารางที่สอง “{text}” ซึ่งมี {rows} แถว และไม่ได้ตรวจ",
  ],
  noteSummary: [
    "Line {line}, “{text}”, is taken for a summary, and is not marked.",
    "บรรทัด {line} “{text}” ถือเป็นแถวสรุป จึงไม่ได้ตรวจ",
  ],
  noteKeyFile: [
    "{text} is taken for a key or a handout, and is not marked.",
    "{text} ถือเป็นเฉลยหรือเอกสารแจก จึงไม่ได้ตรวจ",
  ],
  noteOtherFiles: [
    "{count} other {count|file|files} of these students can't hold an answer, such as {text}.",
    "มีไฟล์อื่นของนักศึกษาเหล่านี้ {count} ไฟล์ที่ไม่ใช่คำตอบ เช่น {text}",
  ],
  moreNotes: ["There are more such lines.", "ยังมีบรรทัดเช่นนี้อีก"],
  totals: ["Totals", "คะแนนรวม"],
  eachAnswer: ["Each answer", "แต่ละคำตอบ"],
  saveTotals: ["Save the totals", "บันทึกคะแนนรวม"],
  outOf: ["{n} of {total}", "{n} จาก {total}"],
  movesBest: ["Shortest", "สั้นที่สุด"],
  tileBest: ["Cheapest", "ต้นทุนต่ำสุด"],
  unread: ["Unread", "อ่านไม่ได้"],
  unreadRows: ["{n} {n|row|rows} with ? {n|needs|need} a look.", "มี {n} แถวที่ขึ้น ? และควรตรวจดู"],
  movesRead: ["Read as {moves}", "อ่านได้ว่า {moves}"],
  firstListed: ["These are the first {n}. The CSV has them all.", "นี่คือ {n} แถวแรก ไฟล์ CSV มีครบทุกแถว"],
};

export const say = vocabulary(WORDS);
