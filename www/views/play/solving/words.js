import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../../../ui/words.js";

export const WORDS = {
  ...SHARED,
  reviewTitle: ["Review", "ทบทวน"],
  distanceLeft: ["Distance left", "ระยะที่เหลือ"],
  noneWasted: ["Every move brought you closer.", "ทุกตาพาเข้าใกล้เป้าหมาย"],
  wasted: [
    "{moves} moves against par {par}: {n} {n|move|moves} led away from the goal, and each cost two.",
    "ใช้ {moves} ตา จากพาร์ {par}: มี {n} ตาที่พาออกห่างเป้าหมาย แต่ละตาทำให้เสียไปสองตา",
  ],
  wastedMove: ["Move {index}: {move}", "ตาที่ {index}: {move}"],
  betterMove: ["Better: {move}", "ตาที่ดีกว่า: {move}"],
  limitAt: ["Limit reached at {n}", "ถึงขีดจำกัดที่ {n}"],
  keepSearching: ["Keep searching", "ค้นหาต่อ"],
  useShorter: ["Switch to {n} moves", "เปลี่ยนเป็นวิธี {n} ตา"],
  solutionShortest: ["Solution: {n} {n|move|moves}, shortest", "วิธีแก้: {n} ตา สั้นที่สุด"],
  solutionUnproven: ["Solution: {n} moves (at least {least})", "วิธีแก้: {n} ตา (อย่างน้อย {least})"],
  solutionLength: ["Solution Length", "ความยาวของวิธีแก้"],
  timeElapsed: ["Time Elapsed", "เวลาที่ใช้"],
  heuristicUsed: ["Heuristic Used", "ฮิวริสติกที่ใช้"],
  learnedScore: ["A learned score", "คะแนนจากการเรียนรู้"],
  usedWith: ["{heuristic} ({algorithm})", "{heuristic} ({algorithm})"],
  alreadySolved: ["This board is solved. Shuffle for a new one.", "กระดานนี้สำเร็จแล้ว กดสุ่มเพื่อเริ่มใหม่"],
  pathKey: ["The blank's direction, and in brackets the tile that slides.", "ทิศของช่องว่าง และในวงเล็บคือแผ่นที่เลื่อน"],
  comparison: ["Heuristic comparison", "เปรียบเทียบฮิวริสติก"],
  compared: ["Nodes expanded: Manhattan {first}, misplaced {second}.", "โหนดที่ขยาย: แมนฮัตตัน {first} ผิดตำแหน่ง {second}"],
  comparedLimit: ["A heuristic reached its limit.", "ฮิวริสติกถึงขีดจำกัด"],
  bothFound: ["Both found a solution of {n} {n|move|moves}.", "ทั้งสองแบบพบวิธีแก้ยาว {n} ตา"],
  oneFound: ["The search that finished found a solution of {n} {n|move|moves}.", "มีแบบเดียวที่พบวิธีแก้ ยาว {n} ตา"],
  compareTie: [
    "Both expanded {n} {n|node|nodes}: this close to the goal, neither heuristic has an advantage.",
    "ทั้งสองแบบขยาย {n} โหนดเท่ากัน เมื่อใกล้เป้าหมายขนาดนี้ ไม่มีแบบใดได้เปรียบ",
  ],
  compareManhattan: [
    "Manhattan Distance is more efficient: {fewer} nodes against {more}, a factor of {times}, because it is a tighter lower bound on the actual distance to the goal.",
    "ระยะแมนฮัตตันมีประสิทธิภาพกว่า: {fewer} โหนด เทียบกับ {more} ({times} เท่า) เพราะเป็นขอบเขตล่างที่ใกล้ระยะจริงมากกว่า",
  ],
  compareMisplaced: [
    "Misplaced Tiles expanded {fewer} nodes against {more}. It is the weaker bound, but ties fell its way on this board.",
    "แผ่นที่ผิดตำแหน่งขยาย {fewer} โหนด เทียบกับ {more} แม้เป็นขอบเขตที่อ่อนกว่า แต่การตัดสินกรณีเสมอเป็นใจในกระดานนี้",
  ],
  compareOne: [
    "Only {winner} finished: the other heuristic reached its limit first.",
    "มีเพียง{winner}ที่ค้นหาจนจบ อีกแบบถึงขีดจำกัดก่อน",
  ],
  compareNeither: [
    "Both heuristics reached their limit: this board is too hard for A* with either.",
    "ทั้งสองแบบถึงขีดจำกัด กระดานนี้ยากเกินไปสำหรับ A* กับฮิวริสติกทั้งสอง",
  ],
  notStarted: ["Not started", "ยังไม่ได้เริ่ม"],
  noStreak: ["For your streak, Restart and make the moves yourself.", "หากต้องการนับวันต่อเนื่อง ให้เริ่มใหม่แล้วเลื่อนเอง"],
  reviewIsHelp: ["Another try at this board now counts as helped.", "การลองกระดานนี้อีกครั้งจะนับว่าใช้ตัวช่วย"],
  toDetails: ["Show the details", "ดูรายละเอียด"],
  reviewedPart: ["{n} of {moves} moves were reviewed.", "ทบทวนแล้ว {n} จาก {moves} ตา"],
};

export const say = vocabulary(WORDS);
