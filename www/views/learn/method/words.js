// The words for choosing a method, and for a heuristic of one's own. The Thai is model-translated.

import { vocabulary } from "../../../app/language.js";
import { WORDS as LEARN } from "../words.js";

export const WORDS = {
  ...LEARN,
  options: ["Options", "ตัวเลือก"],
  optionsSet: ["Options ({n})", "ตัวเลือก ({n})"],
  weight: ["Weight W of h", "น้ำหนัก W ของ h"],
  beamWidth: ["Beam width", "ความกว้างบีม"],
  depthLimit: ["Depth limit", "ขีดจำกัดความลึก"],
  noLimit: ["none", "ไม่จำกัด"],
  order: ["Order of neighbours", "ลำดับเพื่อนบ้าน"],
  ties: ["Ties", "เมื่อค่าเท่ากัน"],
  "low-h": ["The usual rule", "กติกาปกติ"],
  fifo: ["Oldest first (FIFO)", "เก่าสุดก่อน (FIFO)"],
  lifo: ["Newest first (LIFO)", "ใหม่สุดก่อน (LIFO)"],
  own: ["My own formula", "สูตรของฉัน"],
  ownFormulas: ["My formulas", "สูตรที่ฉันเขียน"],
  formula: ["Formula for h", "สูตรของ h"],
  formulaHint: [
    "sum(…) runs over the tiles: dx and dy are a tile's columns and rows from home, and tile is its number.",
    "sum(…) รวมค่าของทุกแผ่น โดย dx และ dy คือจำนวนคอลัมน์และแถวที่ห่างจากที่ของมัน และ tile คือหมายเลขแผ่น",
  ],
  formulaParts: [
    "A formula may also have + - * / % ^, comparisons (which give 1 or 0), sqrt, abs, floor, ceil, round, min, max, and {names}.",
    "สูตรยังใช้ + - * / % ^ การเปรียบเทียบ (ให้ค่า 1 หรือ 0) sqrt, abs, floor, ceil, round, min, max และ {names} ได้",
  ],
};

export const say = vocabulary(WORDS);
