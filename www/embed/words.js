// The words of <sliding-puzzle>.

import { vocabulary } from "../app/language.js";
import { WORDS as GAME } from "../ui/game-words.js";

export const WORDS = {
  ...GAME,
  stop: ["Stop", "หยุด"],
  searching: ["Searching…", "กำลังค้นหา…"],
  badAttribute: ["The {name} attribute can't be used. {cause}.", "ใช้แอตทริบิวต์ {name} ไม่ได้: {cause}"],
  notASize: ["“{text}” is not a size: write 4, or 4x3", "“{text}” ไม่ใช่ขนาด ให้เขียน 4 หรือ 4x3"],
  otherSize: ["It says {size}, but the board is {actual}", "ระบุไว้ {size} แต่กระดานมีขนาด {actual}"],
  ownGoal: ["The board's text has a goal of its own", "ข้อความของกระดานมีเป้าหมายอยู่แล้ว"],
  notAChoice: ["“{text}” is none of these: {choices}", "“{text}” ไม่ใช่หนึ่งในนี้: {choices}"],
  noPicture: ["No picture could be loaded from “{text}”", "โหลดรูปจาก “{text}” ไม่ได้"],
};

export const say = vocabulary(WORDS);
