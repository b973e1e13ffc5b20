import { vocabulary } from "../../../app/language.js";

export const WORDS = {
  dailyPuzzles: ["Daily puzzles", "โจทย์ประจำวัน"],
  streak: ["Streak", "ต่อเนื่อง"],
  longest: ["Longest", "นานที่สุด"],
  days: ["{n} {n|day|days}", "{n} วัน"],
  nextPuzzle: ["Next puzzle in", "โจทย์ถัดไปในอีก"],
  earlierMonth: ["Earlier month", "เดือนก่อนหน้า"],
  laterMonth: ["Later month", "เดือนถัดไป"],
  wonOnTime: ["solved on the day", "แก้สำเร็จภายในวันนั้น"],
  wonLate: ["solved later", "แก้สำเร็จภายหลัง"],
  rule: [
    "A filled day was solved on the day. You can play any past day, but that won't mend a streak. A new puzzle comes at midnight, wherever you are.",
    "วันที่ระบายสีคือแก้สำเร็จภายในวันนั้น เล่นโจทย์ย้อนหลังได้ทุกวัน แต่จะไม่นับเป็นวันต่อเนื่อง โจทย์ใหม่จะมาตอนเที่ยงคืนตามเวลาของที่ที่คุณอยู่",
  ],
};

export const say = vocabulary(WORDS);
