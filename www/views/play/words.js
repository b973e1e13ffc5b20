// The words of the first screen.

import { join, vocabulary } from "../../app/language.js";
import { goalName } from "../../app/words.js";
import { LEVELS } from "../../engine/catalogue.js";
import { WORDS as COMMON } from "../../ui/game-words.js";

export const WORDS = {
  ...COMMON,
  redo: ["Redo", "ทำซ้ำ"],
  compare: ["Compare", "เปรียบเทียบ"],
  daily: ["Daily", "รายวัน"],
  dailyNumber: ["Daily #{number}", "รายวัน #{number}"],
  dailyOpened: ["Today's puzzle, {date}, the same for everyone.", "โจทย์ของวันนี้ {date} เหมือนกันสำหรับทุกคน"],
  calendar: ["Past dailies", "ปฏิทินโจทย์ประจำวัน"],
  records: ["Records", "สถิติ"],
  paused: ["Paused. The timer has stopped.", "พักเกมอยู่ หยุดจับเวลาแล้ว"],
  continue: ["Continue", "เล่นต่อ"],
  resume: ["Back to your game", "กลับไปเกมที่เล่นค้างไว้"],
  commands: ["Commands", "คำสั่ง"],
  enterBoard: ["Enter a board", "ป้อนกระดาน"],
  statusSolvable: ["Not solved\n(Solvable: Yes)", "ยังไม่สำเร็จ\n(แก้ได้)"],
  statusUnsolvable: ["Not solved\n(Solvable: No)", "ยังไม่สำเร็จ\n(แก้ไม่ได้)"],
  par: ["Par", "พาร์"],
  lastMove: ["Last move: {move}", "ตาล่าสุด: {move}"],
  history: ["Move history:", "ประวัติการเลื่อน:"],
  keyHelpBlank: [
    "Tap or drag a tile, or steer the blank with the arrow keys or WASD.",
    "แตะหรือลากแผ่น หรือเลื่อนช่องว่างด้วยปุ่มลูกศรหรือ WASD",
  ],
  keyHelpTile: [
    "Tap or drag a tile, or push one with the arrow keys or WASD.",
    "แตะหรือลากแผ่น หรือดันแผ่นด้วยปุ่มลูกศรหรือ WASD",
  ],
  invite: ["Shuffle to start, or try today's daily puzzle.", "กดสุ่มเพื่อเริ่มเล่น หรือลองโจทย์ของวันนี้"],
  inviteShuffle: ["Shuffle to start.", "กดสุ่มเพื่อเริ่มเล่น"],
  wentBack: ["This is the board before. Redo, under More, returns.", "นี่คือกระดานก่อนหน้า กดทำซ้ำในเมนูเพิ่มเติมเพื่อกลับไป"],
  stuck: ["Stuck? Learn a way that always works", "ไปต่อไม่ได้หรือ มาเรียนวิธีที่ใช้ได้เสมอ"],
  touchHelp: ["Tap or drag a tile to slide it.", "แตะหรือลากแผ่นเพื่อเลื่อน"],
  blanksWay: ["(the blank's direction)", "(ทิศของช่องว่าง)"],
  shuffleInstead: ["Shuffle to a solvable board", "สุ่มกระดานที่แก้ได้"],
  otherGoal: ["This board can reach another goal: {goal}.", "กระดานนี้ไปถึงเป้าหมายแบบอื่นได้: {goal}"],
  won: ["Solved in {n} {n|move|moves}, {time}", "สำเร็จใน {n} ตา เวลา {time}"],
  easy: ["Easy", "ง่าย"],
  medium: ["Medium", "ปานกลาง"],
  hard: ["Hard", "ยาก"],
  hardest: ["Hardest", "ยากที่สุด"],
  random: ["Any board", "สุ่มทั้งหมด"],
  exactly: ["Exactly {n} {n|move|moves}", "{n} ตาพอดี"],
  more: ["More", "เพิ่มเติม"],
  recent: ["Recent games", "เกมล่าสุด"],
  study: ["Study this board", "ศึกษากระดานนี้"],
  dealLabel: ["{kind}: size, level and goal", "{kind}: ขนาด ระดับ และเป้าหมาย"],
  nextDeal: ["Next: {kind}", "ถัดไป: {kind}"],
  wasReset: ["This is the goal. Undo goes back to your game.", "นี่คือกระดานเป้าหมาย กดเลิกทำเพื่อกลับไปเกมของคุณ"],
  dailyOf: ["{name}, the puzzle of {date}.", "{name} โจทย์ของวันที่ {date}"],
  goalIs: ["Goal: {goal}", "เป้าหมาย: {goal}"],
};

export const say = vocabulary(WORDS);

/** @param {string} level A level's name, or a distance. */
export function levelName(level) {
  const name = LEVELS.find((name) => name === level);
  return name ? say(name) : say("exactly", { n: Number(level) });
}

/** @param {{ width: number, height: number, level: string | null, goal?: string }} kind */
export const kindName = ({ width, height, level, goal = "ordered" }) =>
  join([`${width}×${height}`, level ? levelName(level) : "", goal === "ordered" ? "" : goalName(goal)], " · ");

/** @param {import("../../engine/types.js").Rust.Par} par */
export const parInFigures = ({ least, most }) => (least === most ? most : `${least}–${most}`);
