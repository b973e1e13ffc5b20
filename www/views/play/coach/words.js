import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../../../ui/words.js";

export const WORDS = {
  ...SHARED,
  coach: ["Coach", "โค้ช"],
  key: [
    "Work on the yellow tile. A pale one goes in with it, and blue arrows are the blank's way. While the coach is open, only finished tiles are green.",
    "ทำแผ่นสีเหลือง แผ่นสีอ่อนจะเข้าที่พร้อมกัน และลูกศรสีน้ำเงินคือทางของช่องว่าง ขณะเปิดโค้ช เฉพาะแผ่นที่เสร็จแล้วจะเป็นสีเขียว",
  ],
  otherGoal: [
    "This goal's blank isn't at the bottom right. The method is the same, but works in from the far edges to the blank's home.",
    "ช่องว่างของเป้าหมายนี้ไม่ได้อยู่มุมขวาล่าง วิธีทำเหมือนเดิม แต่เริ่มจากขอบด้านไกลเข้ามาหาที่ของช่องว่าง",
  ],
  toLessons: ["Take the lessons", "ไปที่บทเรียน"],
};

export const say = vocabulary(WORDS);
