import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../stars/words.js";

export const WORDS = {
  ...SHARED,
  wonAgain: ["Solved in {n} {n|move|moves}", "สำเร็จใน {n} ตา"],
  parMet: ["That's par: none is shorter.", "เท่าพาร์พอดี ไม่มีวิธีที่สั้นกว่านี้"],
  parMissed: ["Par is {par}, so that's {over} over.", "พาร์คือ {par} เกินไป {over} ตา"],
  parRange: ["Par is between {least} and {most}.", "พาร์อยู่ระหว่าง {least} ถึง {most}"],
  newBest: ["A new best!", "สถิติใหม่!"],
  best: ["Your bests here: {n} {n|move|moves}, {time}.", "สถิติของคุณในระดับนี้: {n} ตา เวลา {time}"],
  helped: [
    "After a hint, a solution or a review, a board gets one star and sets no best.",
    "กระดานที่เคยดูคำใบ้ วิธีแก้ หรือการทบทวน จะได้หนึ่งดาวและไม่นับเป็นสถิติ",
  ],
  replayed: [
    "Only a game's first finish is timed. Restart for a new try.",
    "จับเวลาเฉพาะการจบครั้งแรกของเกม กดเริ่มใหม่เพื่อลองอีกครั้ง",
  ],
  average: ["Average of {of}: {time}", "เฉลี่ย {of} เกม: {time}"],
  andAverage: ["of {of}: {time}", "{of} เกม: {time}"],
  next: ["Next", "ถัดไป"],
  review: ["Review", "ทบทวน"],
  share: ["Share", "แชร์"],
  stepUp: ["Well played! Try {kind}", "เก่งมาก! ลอง {kind}"],
  playToday: ["Play today's puzzle", "เล่นโจทย์ของวันนี้"],
  streak: ["Streak: {n} {n|day|days}.", "ต่อเนื่อง {n} วัน"],
  nextIn: ["Next puzzle in {time}.", "โจทย์ถัดไปในอีก {time}"],
  clockSetBack: [
    "This doesn't add to your streak, as a later day has been won. Is your clock right?",
    "เกมนี้ไม่นับเป็นวันต่อเนื่อง เพราะชนะโจทย์ของวันถัดไปแล้ว นาฬิกาของคุณตรงหรือไม่",
  ],
  wasDaily: ["That was {name}.", "นี่คือโจทย์{name}"],
  late: ["That was {name}, which can't add to your streak now.", "นี่คือโจทย์{name} ซึ่งไม่นับเป็นวันต่อเนื่องแล้ว"],
  withHelp: ["with help", "ใช้ตัวช่วย"],
  sharedStreak: ["🔥 {n} days in a row", "🔥 ต่อเนื่อง {n} วัน"],
  resultCopied: ["Your result and its link are copied.", "คัดลอกผลและลิงก์แล้ว"],
};

export const say = vocabulary(WORDS);
