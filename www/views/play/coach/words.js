import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../../../ui/words.js";

export const WORDS = {
  ...SHARED,
  coach: ["Coach", "โค้ช"],
  key: ["Work on the yellow tile. Leave the green ones, which are finished.", "ทำแผ่นสีเหลือง และอย่าขยับแผ่นสีเขียวซึ่งเสร็จแล้ว"],
  gapWithin: [
    "This goal's gap isn't in a corner, so the coach works in from the edges, and ends on a square round the gap's home.",
    "ช่องว่างของเป้าหมายนี้ไม่ได้อยู่ที่มุม โค้ชจึงทำจากขอบเข้ามา และจบที่สี่ช่องรอบที่ของช่องว่าง",
  ],
  toLessons: ["Take the lessons", "ไปที่บทเรียน"],
};

export const say = vocabulary(WORDS);
