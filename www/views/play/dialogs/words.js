import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../../../ui/words.js";
import { WORDS as PLAY } from "../words.js";

export const WORDS = {
  ...SHARED,
  ...PLAY,
  level: ["Level", "ระดับ"],
  levelsNine: [
    "Easy is 6 to 10 moves from the goal, medium 13 to 17, hard 21 to 25, and hardest 30 or 31.",
    "ง่ายห่างเป้าหมาย 6–10 ตา ปานกลาง 13–17 ยาก 21–25 และยากที่สุด 30–31",
  ],
  levelsSmall: [
    "Levels go by the true distance, and hardest is about as far as this size allows.",
    "ระดับแบ่งตามระยะจริง ระดับยากที่สุดอยู่ไกลเกือบสุดเท่าที่ขนาดนี้เป็นได้",
  ],
  levelsLarge: [
    "Easy and medium are a short, known distance from the goal. Hard is any board, and hardest the most scattered of a thousand.",
    "ง่ายและปานกลางอยู่ห่างเป้าหมายไม่มากและรู้ระยะแน่นอน ยากคือกระดานสุ่ม และยากที่สุดคือกระดานที่กระจัดกระจายที่สุดจากหนึ่งพันกระดาน",
  ],
  tiles: ["Tiles", "แผ่น"],
  choosePicture: ["Use a photo", "ใช้รูปภาพ"],
  numbersOnly: ["Numbers only", "ตัวเลขอย่างเดียว"],
  numbersOnTop: ["Show numbers on the photo", "แสดงตัวเลขบนรูป"],
  pictureStays: ["Your photo never leaves this device.", "รูปของคุณจะอยู่ในเครื่องนี้เท่านั้น"],
  pictureSet: ["Your photo is on the tiles, and stays on this device.", "ใส่รูปบนแผ่นแล้ว รูปจะอยู่ในเครื่องนี้เท่านั้น"],
  pictureNotKept: [
    "Your photo is on the tiles, but this browser couldn't keep it for next time.",
    "ใส่รูปบนแผ่นแล้ว แต่เบราว์เซอร์เก็บไว้ใช้ครั้งหน้าไม่ได้",
  ],
  notAPicture: [
    "“{name}” isn't a picture that this browser can read. Try a JPEG or PNG.",
    "“{name}” ไม่ใช่รูปที่เบราว์เซอร์นี้อ่านได้ ลองใช้ JPEG หรือ PNG",
  ],
  keys: ["Keys", "แป้นพิมพ์"],
  keysMove: ["Keys move", "ปุ่มใช้เลื่อน"],
  keysBlank: ["The blank", "ช่องว่าง"],
  keysTile: ["The tile", "แผ่น"],
  letterKeys: ["Letter keys work even when the board isn't focused", "ใช้ปุ่มตัวอักษรได้แม้ไม่ได้โฟกัสที่กระดาน"],
  bests: ["Personal bests", "สถิติส่วนตัว"],
  game: ["Game", "เกม"],
  noBests: ["Solve a shuffled board without help to set one.", "แก้กระดานที่สุ่มโดยไม่ใช้ตัวช่วยเพื่อทำสถิติ"],
  done: ["Done", "เสร็จ"],
  pictureTooHeavy: ["“{name}” is over the limit of {megabytes} MB.", "“{name}” ใหญ่เกินขีดจำกัด {megabytes} MB"],
  pictureTooLarge: [
    "“{name}” is over the limit of {megapixels} megapixels.",
    "“{name}” ใหญ่เกินขีดจำกัด {megapixels} ล้านพิกเซล",
  ],
  sizeAndLevel: ["Size and level", "ขนาดและระดับ"],
  unchanged: ["{cause}. Nothing was changed.", "{cause} จึงยังไม่มีอะไรเปลี่ยน"],
  language: ["Language · ภาษา", "ภาษา · Language"],
  typeABoard: ["Type it, paste it, or drop a file", "พิมพ์ วาง หรือลากไฟล์มาวาง"],
  toReal: ["Holding a real puzzle? Get help with it", "ถือปริศนาของจริงอยู่? ให้เราช่วย"],
  noRecent: ["Boards that you leave will wait for you here.", "กระดานที่คุณเล่นค้างไว้จะรออยู่ที่นี่"],
  recentKept: [
    "Up to {n} are kept, and unfinished games are the last to go.",
    "เก็บไว้ได้ถึง {n} เกม และเกมที่ยังไม่จบจะถูกลบทีหลังสุด",
  ],
  untouched: ["Not begun", "ยังไม่ได้เริ่ม"],
  playedSoFar: ["{n} {n|move|moves}, {time}", "{n} ตา เวลา {time}"],
  toRedo: ["{n} to redo", "ทำซ้ำได้อีก {n} ตา"],
};

export const say = vocabulary(WORDS);
