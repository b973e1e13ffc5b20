import { vocabulary } from "../../app/language.js";
import { WORDS as SHARED } from "../../ui/coach/words.js";

export const WORDS = {
  ...SHARED,
  lessons: ["Lessons", "บทเรียน"],
  lessonPassed: ["passed", "ผ่านแล้ว"],
  slideName: ["How tiles move", "แผ่นเลื่อนอย่างไร"],
  slideIdea: [
    "A tile beside the blank slides into it, and the blank takes its place. So the blank is what you steer.",
    "แผ่นที่ติดกับช่องว่างเลื่อนเข้าไปได้ แล้วช่องว่างจะไปแทนที่แผ่นนั้น สิ่งที่คุณบังคับจึงเป็นช่องว่าง",
  ],
  walkName: ["Walk one tile", "ย้ายทีละแผ่น"],
  walkIdea: [
    "Put the blank where the tile should step next, and slide it in. Then take the blank round the tile, never through it, and repeat.",
    "พาช่องว่างไปดักหน้าแผ่น แล้วเลื่อนแผ่นเข้าไป จากนั้นพาช่องว่างอ้อมแผ่นนั้น อย่าผ่านมัน แล้วทำซ้ำ",
  ],
  rowName: ["Start a row", "เริ่มแถว"],
  rowIdea: [
    "Fill the rows from the top, each from the left. A tile placed in that order is finished: go round it. Any other may move, even from its home.",
    "เรียงทีละแถวจากบนลงล่าง เริ่มจากซ้าย แผ่นที่วางตามลำดับนี้ถือว่าเสร็จแล้ว ให้อ้อมไป แผ่นอื่นขยับได้แม้จะเข้าที่อยู่",
  ],
  pairName: ["The last two of a row", "สองแผ่นท้ายแถว"],
  pairIdea: [
    "A row's last tile has no way in alone. For 3 and 4: park 3 in the corner, and bring 4 under it. Then slide 3 left, and 4 up.",
    "แผ่นท้ายแถวเข้าที่ตามลำพังไม่ได้ เช่น 3 กับ 4: พัก 3 ไว้ที่มุม พา 4 มาอยู่ใต้มัน แล้วเลื่อน 3 ไปซ้าย 4 ขึ้น",
  ],
  trapName: ["The trap", "กับดัก"],
  trapIdea: [
    "Trapped: 3 is parked and 4 has 3's home, or 4 is under that home with 3 or the blank in it. Walk 4 two rows below it, then park 3.",
    "ติดกับดักเมื่อพัก 3 แล้วแต่ 4 อยู่ในที่ของ 3 หรือ 4 อยู่ใต้ที่นั้นขณะที่ 3 หรือช่องว่างอยู่ในนั้น ให้พา 4 ลงไปต่ำกว่าที่นั้นสองแถว แล้วพัก 3",
  ],
  columnsName: ["The last two rows", "สองแถวสุดท้าย"],
  columnsIdea: [
    "Go by columns. Park 9 where 13 belongs, bring 13 beside it, then slide 9 up and 13 left. Do the same with 10 and 14. Then circle the last 2×2.",
    "ทำทีละคอลัมน์ พัก 9 ไว้ในที่ของ 13 พา 13 มาอยู่ข้าง ๆ แล้วเลื่อน 9 ขึ้น 13 ไปซ้าย ทำ 10 กับ 14 แบบเดียวกัน แล้ววนสี่ช่องสุดท้าย",
  ],
  columnsTrap: [
    "The trap: with {first} parked, {second} would be in {first}'s home, or shut the blank in there. Walk {second} two columns right of that home, then park {first}.",
    "กับดัก: เมื่อพัก {first} แล้ว {second} จะอยู่ในที่ของ {first} หรือขังช่องว่างไว้ ให้พา {second} ไปทางขวาของที่นั้นสองคอลัมน์ แล้วพัก {first}",
  ],
  wholeName: ["A whole 4×4", "4×4 ทั้งกระดาน"],
  wholeIdea: [
    "The top row, the second row, two columns, the last 2×2. You know every step, and larger boards need no more.",
    "แถวบน แถวที่สอง สองคอลัมน์ แล้วสี่ช่องสุดท้าย คุณรู้ครบทุกขั้นแล้ว กระดานที่ใหญ่กว่าก็ใช้วิธีเดียวกัน",
  ],
  parityName: ["Why half can't be solved", "ทำไมครึ่งหนึ่งแก้ไม่ได้"],
  parityIdea: [
    "Read the tiles row by row. Count each pair where the larger comes first, however far apart. The goal has none.",
    "อ่านแผ่นทีละแถว นับทุกคู่ที่เลขมากมาก่อนเลขน้อย ไม่ว่าจะห่างกันแค่ไหน กระดานเป้าหมายไม่มีคู่แบบนี้เลย",
  ],
  example: ["Example", "ตัวอย่าง"],
  practice: ["Practice", "แบบฝึก"],
  practiceOf: ["Practice {n} of {needed}", "แบบฝึกที่ {n} จาก {needed}"],
  tryIt: ["Try it", "ลองเอง"],
  again: ["Watch again", "ดูอีกครั้ง"],
  nextBoard: ["Next board", "กระดานถัดไป"],
  anotherBoard: ["Another board", "อีกกระดาน"],
  nextLesson: ["Next lesson", "บทถัดไป"],
  playFour: ["Play a 4×4", "เล่น 4×4"],
  watched: ["That's the idea.", "หลักการเป็นแบบนี้"],
  yourTurn: ["Now try it on a fresh board.", "ทีนี้ลองกับกระดานใหม่"],
  boardDone: ["Done!", "สำเร็จ!"],
  oneMore: ["One more board, and this lesson is yours.", "อีกกระดานเดียวก็ผ่านบทนี้"],
  lessonDone: ["Lesson passed ✓", "ผ่านบทนี้แล้ว ✓"],
  upNext: ["Next: {lesson}.", "ถัดไป: {lesson}"],
  wholeDone: ["You solved a 4×4!", "คุณแก้ 4×4 ได้แล้ว!"],
  hintHelps: [
    "In Play, any tile at home is green: guard only those you did in order. Hint coaches you there.",
    "ในหน้าเล่น ทุกแผ่นที่เข้าที่จะเป็นสีเขียว ให้รักษาเฉพาะที่ทำตามลำดับ และกดคำใบ้ให้โค้ชช่วยได้",
  ],
  blankIsAt: ["The blank is in {place}.", "ช่องว่างอยู่ที่{place}"],
  notInLine: ["{tile} can't slide: it isn't in line with the blank.", "{tile} เลื่อนไม่ได้ เพราะไม่อยู่ในแนวเดียวกับช่องว่าง"],
  atEdge: ["Nothing can slide that way: the blank is at the edge.", "เลื่อนทางนั้นไม่ได้ เพราะช่องว่างอยู่ที่ขอบแล้ว"],
  keysSteer: ["The arrow keys steer the blank.", "ปุ่มลูกศรใช้บังคับช่องว่าง"],
  keysPush: ["The arrow keys push a tile into the blank.", "ปุ่มลูกศรใช้ดันแผ่นเข้าช่องว่าง"],
  pairs: ["{n} {n|pair|pairs} out of order: an {parity} count", "ผิดลำดับ {n} คู่ เป็น{parity}"],
  explore: ["Slide some tiles, and watch the count.", "ลองเลื่อนแผ่น แล้วดูจำนวนคู่"],
  swapped: ["Here 7 and 8 are swapped. Can you get the count to 0?", "ตรงนี้ 7 กับ 8 สลับกัน ทำให้เหลือ 0 คู่ได้ไหม"],
  across: ["A move across keeps the order, and so the count.", "เลื่อนซ้ายขวาไม่เปลี่ยนลำดับ จำนวนคู่จึงเท่าเดิม"],
  byTwos: ["Up or down changes it by 0 or 2.", "เลื่อนขึ้นลงทำให้เปลี่ยนไป 0 หรือ 2 คู่"],
  upOrDown: [
    "On a 3×3, a move up or down jumps two tiles. Each adds or removes a pair, so odd stays odd.",
    "ใน 3×3 การเลื่อนขึ้นลงจะข้ามสองแผ่น แต่ละแผ่นเพิ่มหรือลดหนึ่งคู่ เลขคี่จึงยังเป็นเลขคี่",
  ],
  staysOdd: ["It stays odd, so this can't be solved.", "เป็นเลขคี่เสมอ กระดานนี้จึงแก้ไม่ได้"],
  question: ["Can this board be solved?", "กระดานนี้แก้ได้ไหม"],
  countThem: [
    "Count the pairs. On a 3×3, an even count can be solved, and an odd one can't.",
    "นับคู่ดู สำหรับ 3×3 ถ้าเป็นเลขคู่จะแก้ได้ ถ้าเป็นเลขคี่จะแก้ไม่ได้",
  ],
  yes: ["Yes", "ได้"],
  no: ["No", "ไม่ได้"],
  right: ["Right.", "ถูกต้อง"],
  wrong: ["Not quite.", "ยังไม่ใช่"],
  canBe: ["It can be solved.", "กระดานนี้แก้ได้"],
  cannotBe: ["It can't be solved.", "กระดานนี้แก้ไม่ได้"],
  half: [
    "The method solves any even board, and a swap makes odd even. So just half can be solved. (On a 4×4, add 1 for each row under the blank.)",
    "วิธีที่เรียนมาแก้กระดานเลขคู่ได้เสมอ การสลับสองแผ่นเปลี่ยนคี่เป็นคู่ จึงแก้ได้ครึ่งเดียว (4×4 ให้บวก 1 ต่อแถวที่อยู่ใต้ช่องว่าง)",
  ],
};

export const say = vocabulary(WORDS);
