// The words of the screens between a photo and its steps.

import { vocabulary } from "../../../app/language.js";
import { WORDS as REAL } from "../words.js";

export const WORDS = {
  ...REAL,
  lookFailed: ["The picture couldn't be looked at. Please try again.", "ประมวลผลรูปไม่สำเร็จ โปรดลองอีกครั้ง"],
  photoGone: [
    "This browser no longer has the picture. Import a backup that has its photos, or start a new puzzle.",
    "เบราว์เซอร์นี้ไม่มีรูปแล้ว ให้นำเข้าข้อมูลสำรองที่มีรูป หรือเริ่มปริศนาใหม่",
  ],
  photoNotKept: [
    "This browser's storage is full or blocked, so the picture won't outlast a reload.",
    "พื้นที่เก็บข้อมูลของเบราว์เซอร์เต็มหรือถูกปิดกั้น รูปจะหายไปเมื่อโหลดหน้าใหม่",
  ],
  cancel: ["Cancel", "ยกเลิก"],
  fitGrid: ["Fit the grid to the pieces", "ปรับตารางให้พอดีกับแผ่น"],
  fitFinished: ["Fit the grid to the finished picture", "ปรับตารางให้พอดีกับภาพที่เสร็จแล้ว"],
  dragCorners: [
    "Drag the corners, or use the arrow keys, until each piece has a cell. Leave the frame outside.",
    "ลากมุมหรือใช้ปุ่มลูกศรจนแต่ละแผ่นอยู่ในช่องของตัวเอง โดยไม่รวมกรอบ",
  ],
  cornersCross: ["No board has this shape. Put each dot on its own corner.", "ไม่มีกระดานรูปทรงนี้ ให้วางแต่ละจุดที่มุมของตัวเอง"],
  topLeft: ["Top left corner", "มุมซ้ายบน"],
  topRight: ["Top right corner", "มุมขวาบน"],
  bottomRight: ["Bottom right corner", "มุมขวาล่าง"],
  bottomLeft: ["Bottom left corner", "มุมซ้ายล่าง"],
  arrowsMove: ["The arrow keys move it, and further with Shift.", "ใช้ปุ่มลูกศรเพื่อเลื่อน กด Shift เพื่อเลื่อนไกลขึ้น"],
  top: ["Top", "ด้านบน"],
  turn: ["Take the next side for the top", "ใช้ด้านถัดไปเป็นด้านบน"],
  wholePicture: ["Show the whole picture", "แสดงรูปทั้งหมด"],
  isThisTheBlank: ["Is this the blank?", "ช่องว่างอยู่ตรงนี้ใช่ไหม"],
  tapTheBlank: ["If the ring isn't on the empty cell, tap that cell.", "ถ้าวงกลมไม่ได้อยู่ที่ช่องว่าง ให้แตะช่องที่ว่าง"],
  aPiece: ["a piece", "แผ่น"],
  whatIsOnThem: ["Then say what the pieces show:", "แล้วเลือกว่าบนแผ่นเป็นอะไร:"],
  showsNumbers: ["Numbers", "ตัวเลข"],
  showsPicture: ["A picture", "รูปภาพ"],
  tapHomeOfPieces: [
    "Tap the cell that is empty when the puzzle is finished. The picture is then guessed again.",
    "แตะช่องที่ต้องว่างเมื่อเรียงเสร็จ แล้วจะเดาภาพให้ใหม่",
  ],
  addFinished: ["Add the finished picture", "เพิ่มภาพที่เสร็จแล้ว"],
  photographFinished: ["Take a photo of the finished picture", "ถ่ายรูปภาพที่เสร็จแล้ว"],
  pieceFrom: ["the photo's piece from row {row}, column {column}", "แผ่นจากแถว {row} คอลัมน์ {column} ของรูป"],
  doubtful: ["doubtful", "ไม่แน่ใจ"],
  howItShouldLook: ["Is this how it should look?", "ภาพที่เสร็จแล้วเป็นแบบนี้ใช่ไหม"],
  howItStands: ["Is this how it stands now?", "ตอนนี้ปริศนาเป็นแบบนี้ใช่ไหม"],
  guessed: [
    "This is a guess from the pieces' edges. Tap two to swap them, until the picture is right.",
    "นี่คือการเดาจากขอบของแผ่น แตะสองแผ่นเพื่อสลับกันจนภาพถูกต้อง",
  ],
  matchedFinished: [
    "Each piece was found in the finished picture. Tap two to swap them.",
    "พบทุกแผ่นในภาพที่เสร็จแล้ว แตะสองแผ่นเพื่อสลับกัน",
  ],
  matchedLatest: ["Each piece was found in the new photo. Tap two to swap them.", "พบทุกแผ่นในรูปใหม่ แตะสองแผ่นเพื่อสลับกัน"],
  shouldStandSo: [
    "If not, give a new photo, or tap two cells to swap them. The finished picture is kept.",
    "ถ้าไม่ใช่ ให้ใช้รูปใหม่หรือแตะสองช่องเพื่อสลับกัน ภาพที่เสร็จแล้วยังอยู่",
  ],
  checkDoubtful: [
    "Check the {n|piece|pieces} marked ?, and tap two to swap them.",
    "ตรวจ {n} แผ่นที่มีเครื่องหมาย ? แล้วแตะสองแผ่นเพื่อสลับกัน",
  ],
  mostlyDoubtful: [
    "Most pieces weren't found in that picture. If it or its grid is wrong, tap Undo.",
    "หาแผ่นส่วนใหญ่ในรูปนั้นไม่พบ ถ้ารูปหรือตารางไม่ถูกต้อง ให้แตะย้อนกลับ",
  ],
  changeFinished: ["Change the finished picture", "เปลี่ยนภาพที่เสร็จแล้ว"],
  tapSecond: ["Now tap the one to swap it with.", "แตะแผ่นที่จะสลับด้วย"],
  roll: ["Shift all", "เลื่อนทั้งภาพ"],
  rollWay: ["Shift all {way}", "เลื่อนทั้งภาพ{way}"],
  changePicture: ["Change how it should look", "แก้ภาพที่ต้องการ"],
  yourFinished: ["Your finished picture", "ภาพที่เสร็จแล้วของคุณ"],
  yourLatest: ["Your new photo", "รูปใหม่ของคุณ"],
  twinsSwapped: [
    "Two pieces look alike, so their homes were swapped to make it solvable.",
    "มีสองแผ่นที่ดูเหมือนกัน จึงสลับตำแหน่งปลายทางเพื่อให้แก้ได้",
  ],
  outOfReach: [
    "No pushes lead to this picture, so two pieces are probably mixed up.",
    "เลื่อนอย่างไรก็ไม่ได้ภาพนี้ อาจมีสองแผ่นสลับกันอยู่",
  ],
  swap: ["Swap", "สลับ"],
  twoPlaces: ["{one} and {other}", "{one} กับ {other}"],
  adviceAlike: [
    "These pairs are the easiest to mix up. Tap one that is the wrong way round.",
    "คู่เหล่านี้สับสนกันง่ายที่สุด แตะคู่ที่อยู่สลับที่กัน",
  ],
  adviceEdges: [
    "Look for a line that breaks between two pieces, and check where the blank belongs.",
    "มองหาเส้นที่ขาดตอนระหว่างแผ่น และตรวจว่าช่องว่างควรอยู่ตรงไหน",
  ],
  adviceLift: [
    "If all is right, the puzzle was put together wrongly. Lift out the pieces now in {places}, and swap them.",
    "ถ้าถูกต้องทั้งหมด แสดงว่าปริศนาถูกประกอบผิด ให้แกะแผ่นที่อยู่ใน{places} ออกมาสลับกัน",
  ],
};

export const say = vocabulary(WORDS);
