import { vocabulary } from "../../../app/language.js";
import { WORDS as SHARED } from "../stars/words.js";

export const WORDS = {
  ...SHARED,
  noRecords: ["Finish a game, and it will be kept here.", "เล่นให้จบสักเกม แล้วเกมนั้นจะถูกเก็บไว้ที่นี่"],
  kind: ["Size and level", "ขนาดและระดับ"],
  given: ["Typed or linked", "ป้อนเองหรือจากลิงก์"],
  unranked: [
    "These boards have no level, so they have no bests or averages.",
    "กระดานเหล่านี้ไม่มีระดับ จึงไม่มีสถิติที่ดีที่สุดและค่าเฉลี่ย",
  ],
  bestTime: ["Best time", "เวลาที่ดีที่สุด"],
  fewestMoves: ["Fewest moves", "ตาน้อยที่สุด"],
  gamesWon: ["Games won", "เกมที่ชนะ"],
  outOf: ["{wins} of {games}", "{wins} จาก {games}"],
  averages: ["Averages", "ค่าเฉลี่ย"],
  now: ["Now", "ตอนนี้"],
  bestEver: ["Best", "ดีที่สุด"],
  tilesPerSecond: ["Tiles per second", "แผ่นต่อวินาที"],
  fastest: ["Most tiles per second", "แผ่นต่อวินาทีสูงสุด"],
  averageRule: [
    "An average drops its best and its worst time. An abandoned or helped game is the worst, and two of them make it DNF (did not finish). Another try at a board is left out.",
    "ค่าเฉลี่ยจะตัดเวลาที่ดีที่สุดและแย่ที่สุดออก เกมที่เลิกกลางคันหรือใช้ตัวช่วยนับเป็นเกมที่แย่ที่สุด ถ้ามีสองเกมจะเป็น DNF (เล่นไม่จบ) ส่วนการลองกระดานเดิมซ้ำจะไม่นับ",
  ],
  overTime: ["Over time", "พัฒนาการ"],
  seconds: ["Seconds", "วินาที"],
  winsFrom: ["Wins, {first} to {last}", "เกมที่ชนะ {first} ถึง {last}"],
  eachPoint: ["Each point is the mean of {n} wins.", "แต่ละจุดคือค่าเฉลี่ยของ {n} เกมที่ชนะ"],
  win: ["Win", "ครั้งที่"],
  date: ["Date", "วันที่"],
  games: ["Games", "เกมที่เล่น"],
  abandoned: ["Abandoned", "เลิกกลางคัน"],
  wasHelped: ["Helped", "ใช้ตัวช่วย"],
  wasRetry: ["Another try", "ลองซ้ำ"],
  range: ["{first}–{last} of {total}", "{first}–{last} จาก {total}"],
  newest: ["Newest games", "เกมใหม่ที่สุด"],
  newer: ["Newer games", "เกมที่ใหม่กว่า"],
  older: ["Older games", "เกมที่เก่ากว่า"],
  oldest: ["Oldest games", "เกมเก่าที่สุด"],
  allGames: ["Back to the list", "กลับไปที่รายการ"],
  tryAgain: ["Try again", "ลองอีกครั้ง"],
  atSpeed: ["Played at {speed} tiles per second.", "เล่นด้วยความเร็ว {speed} แผ่นต่อวินาที"],
  backup: ["Backup", "สำรองข้อมูล"],
  kept: [
    "{n} {n|game is|games are} kept in this browser, with no limit but its own.",
    "เบราว์เซอร์นี้เก็บไว้ {n} เกม และเก็บได้เท่าที่มีพื้นที่",
  ],
  someUnread: [
    "Some others are damaged or from a newer version, and are left as they are.",
    "มีบางเกมที่เสียหายหรือมาจากรุ่นที่ใหม่กว่า ซึ่งยังเก็บไว้ตามเดิม",
  ],
  cutOff: [
    "This browser didn't open its store of earlier games, so they are missing here and from any export. Reload to try again.",
    "เบราว์เซอร์ไม่เปิดที่เก็บเกมก่อนหน้า เกมเหล่านั้นจึงไม่แสดงที่นี่และไม่อยู่ในไฟล์ที่ส่งออก ลองโหลดหน้าใหม่",
  ],
  whyExport: [
    "Safari erases a site that you haven't opened for a week. Export saves your games, streak, settings and photo as one file. Import adds what a file has to what is here.",
    "Safari จะลบข้อมูลของเว็บที่ไม่ได้เปิดหนึ่งสัปดาห์ การส่งออกจะบันทึกเกม วันต่อเนื่อง การตั้งค่า และรูปของคุณเป็นไฟล์เดียว ส่วนการนำเข้าจะเพิ่มข้อมูลจากไฟล์เข้ากับที่มีอยู่",
  ],
  export: ["Export", "ส่งออก"],
  import: ["Import", "นำเข้า"],
  saveCsv: ["Save as CSV", "บันทึกเป็น CSV"],
  imported: [
    "Imported: {n} new {n|game|games}, and {known} that {known|was|were} here already. Nothing of yours was replaced.",
    "นำเข้าแล้ว: เกมใหม่ {n} เกม และมีอยู่แล้ว {known} เกม ไม่มีข้อมูลเดิมถูกแทนที่",
  ],
  importedSettings: ["Its settings now apply where you had chosen none.", "การตั้งค่าจากไฟล์ถูกนำมาใช้ในข้อที่คุณยังไม่เคยเลือก"],
  notAllKept: [
    "But this browser's storage is full or blocked, so keep the file.",
    "แต่พื้นที่เก็บข้อมูลของเบราว์เซอร์เต็มหรือถูกปิดกั้น โปรดเก็บไฟล์ไว้",
  ],
  notImported: ["{cause}. Nothing was changed.", "{cause} จึงยังไม่มีอะไรเปลี่ยน"],
  tooLarge: ["This file is over the limit of {n} MiB", "ไฟล์นี้ใหญ่เกินขีดจำกัด {n} MiB"],
};

export const say = vocabulary(WORDS);
