// The words of the Real puzzle place.

import { vocabulary } from "../../app/language.js";
import { WORDS as SHARED } from "../../ui/words.js";

export const WORDS = {
  ...SHARED,
  purpose: ["Solve the puzzle in your hands", "แก้ปริศนาที่อยู่ในมือคุณ"],
  takePhoto: ["Take a photo", "ถ่ายรูป"],
  choosePicture: ["Choose a picture", "เลือกรูป"],
  orPaste: ["or paste or drop one. It never leaves this device.", "หรือวางหรือลากรูปมา รูปจะอยู่ในเครื่องนี้เท่านั้น"],
  looking: ["Looking at the picture…", "กำลังดูรูป…"],
  yourPhoto: ["Your photo, straightened", "รูปของคุณที่ปรับให้ตรงแล้ว"],
  whereGap: ["Where does the gap belong?", "ช่องว่างต้องไปอยู่ตรงไหน"],
  tapHome: ["Tap the cell that is empty when the puzzle is finished.", "แตะช่องที่ต้องว่างเมื่อเรียงเสร็จ"],
  byHome: ["The gap's number is skipped, as in 4\u00a0_\u00a06", "ข้ามเลขของช่องว่าง เช่น 4\u00a0_\u00a06"],
  gapEnds: ["The gap will end in row {row}, column {column}.", "ช่องว่างจะไปอยู่แถว {row} คอลัมน์ {column}"],
  missingNumber: [
    "It has no {n}, so the gap belongs in row {row}, column {column}.",
    "ไม่มีเลข {n} ช่องว่างจึงต้องอยู่แถว {row} คอลัมน์ {column}",
  ],
  tapInOrder: ["Tap its numbers row by row. Tap a cell to correct it.", "แตะตัวเลขทีละแถว แตะช่องที่ผิดเพื่อแก้ไข"],
  tapToCorrect: ["Now tap the number that belongs in this cell.", "แตะตัวเลขที่ควรอยู่ในช่องนี้"],
  typeGoal: ["Type the goal's numbers, with / between its rows.", "พิมพ์ตัวเลขของเป้าหมาย โดยคั่นแต่ละแถวด้วย /"],
  cell: ["Row {row}, column {column}: {tile}", "แถว {row} คอลัมน์ {column}: {tile}"],
  unfilled: ["not entered", "ยังไม่ได้ป้อน"],
  keypad: ["Tiles", "แผ่น"],
  blank: ["the gap", "ช่องว่าง"],
  blankKey: ["Gap", "ว่าง"],
  backspace: ["Backspace", "ลบตัวล่าสุด"],
  typeOrPaste: ["Or type it, paste it, or drop a file", "หรือพิมพ์ วาง หรือลากไฟล์มาวาง"],
  boardInPlay: ["Use the board in play", "ใช้กระดานที่เล่นอยู่"],
  newPuzzle: ["New puzzle", "ปริศนาใหม่"],
  solvedAlready: ["This board is solved already.", "กระดานนี้เรียงเสร็จอยู่แล้ว"],
  waysOut: ["See below for what to do.", "ดูวิธีแก้ไขด้านล่าง"],
  adviceCheck: [
    "Check what you entered against your puzzle, and that its gap belongs in row {row}, column {column}.",
    "ตรวจสิ่งที่ป้อนเทียบกับปริศนาของคุณ และตรวจว่าช่องว่างต้องอยู่แถว {row} คอลัมน์ {column} จริง",
  ],
  adviceSwap: [
    "If it matches, lift out tiles {one} and {other} and swap them.",
    "ถ้าตรงกัน ให้แกะแผ่น {one} กับ {other} ออกมาสลับกัน",
  ],
  adviceGoal: ["Or aim for another goal that it can reach: {goal}.", "หรือใช้เป้าหมายอื่นที่ไปถึงได้: {goal}"],
  swapped: ["I swapped them", "สลับแล้ว"],
  stopToBegin: [
    "Looking for the shortest way. Stop begins with the best so far.",
    "กำลังหาวิธีที่สั้นที่สุด กดหยุดเพื่อเริ่มด้วยวิธีที่ดีที่สุดที่พบแล้ว",
  ],
  slide: ["Slide {tile} {way} {arrow}", "เลื่อน {tile} {way} {arrow}"],
  pushThis: ["Push this piece {way} {arrow}", "ดันแผ่นนี้{way} {arrow}"],
  together: ["{n} pieces move together.", "เลื่อนไปพร้อมกัน {n} แผ่น"],
  pushCount: ["{n} {n|push|pushes}", "ดัน {n} ครั้ง"],
  afterThat: ["Then", "ต่อด้วย"],
  yourPuzzle: ["Your puzzle as it stands", "ปริศนาของคุณในตอนนี้"],
  automatic: ["Auto", "อัตโนมัติ"],
  pace: ["Time for each push", "เวลาต่อการดันหนึ่งครั้ง"],
  startOver: ["Start over", "เริ่มใหม่"],
  youShouldHave: ["Your puzzle should look like this:", "ปริศนาของคุณควรเป็นแบบนี้:"],
  back: ["Back", "ก่อนหน้า"],
  next: ["Next", "ถัดไป"],
  lost: ["I'm lost", "หลงแล้ว"],
  shouldStand: [
    "This is how your puzzle should stand. Tap any cell that differs, to correct it.",
    "ปริศนาของคุณควรเป็นแบบนี้ แตะช่องที่ไม่ตรงเพื่อแก้ไข",
  ],
  backToStep: ["Back to step {step}", "กลับไปขั้นที่ {step}"],
  earlierPuzzle: ["Back to my earlier puzzle", "กลับไปปริศนาก่อนหน้า"],
};

export const say = vocabulary(WORDS);
