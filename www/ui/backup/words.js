// The words for backups. The Thai is model-translated.

import { vocabulary } from "../../app/language.js";
import { WORDS as SHARED } from "../../app/words.js";

export const WORDS = {
  ...SHARED,
  backup: ["Backup", "สำรองข้อมูล"],
  whyExport: [
    "Export saves your games, streak, real puzzles, lessons, work in Learn and settings as a file. Import adds what a file has to what is here.",
    "การส่งออกจะบันทึกเกม วันต่อเนื่อง ปริศนาของจริง บทเรียน งานในส่วนเรียนรู้ และการตั้งค่าเป็นไฟล์ ส่วนการนำเข้าจะเพิ่มข้อมูลจากไฟล์เข้ากับที่มีอยู่",
  ],
  photosChoice: ["Put my {n} {n|photo|photos} in the file", "ใส่รูป {n} รูปของฉันในไฟล์ด้วย"],
  classesChoice: [
    "Put my {n} {n|class|classes} in the file, with the students' names",
    "ใส่ชั้นเรียน {n} ชั้นของฉันในไฟล์ด้วย พร้อมชื่อนักศึกษา",
  ],
  export: ["Export", "ส่งออก"],
  import: ["Import", "นำเข้า"],
  exporting: ["Making the file…", "กำลังสร้างไฟล์…"],
  exported: ["Your backup is among your downloads.", "ข้อมูลสำรองอยู่ในรายการดาวน์โหลดแล้ว"],
  exportedInParts: [
    "Your backup is among your downloads, as {n} files. Import each of them.",
    "ข้อมูลสำรองอยู่ในรายการดาวน์โหลดแล้ว แบ่งเป็น {n} ไฟล์ โปรดนำเข้าให้ครบทุกไฟล์",
  ],
  withoutPhotos: ["Your {n} {n|photo is|photos are} not in it.", "รูป {n} รูปของคุณไม่อยู่ในไฟล์"],
  leftOut: [
    "{n} {n|item is|items are} damaged or from a newer version, and not in it.",
    "มี {n} รายการที่เสียหายหรือมาจากรุ่นที่ใหม่กว่า จึงไม่อยู่ในไฟล์",
  ],
  importing: ["Importing… {n} so far.", "กำลังนำเข้า… ได้ {n} รายการแล้ว"],
  imported: [
    "Imported: {n} new {n|game|games}, and {known} that {known|was|were} here already. Nothing of yours was lost.",
    "นำเข้าแล้ว: เกมใหม่ {n} เกม และมีอยู่แล้ว {known} เกม ข้อมูลเดิมของคุณยังอยู่ครบ",
  ],
  alsoImported: ["It also brought {list}.", "และได้ {list} ด้วย"],
  hereAlready: ["Also here already: {list}.", "และมี {list} อยู่แล้ว"],
  passedOver: ["You have your own, so these were not taken: {list}.", "คุณมีของตัวเองอยู่แล้ว จึงไม่ได้นำเข้า: {list}"],
  pictureName: ["the photo for the tiles", "รูปสำหรับแผ่น"],
  answerName: ["the answer to check", "คำตอบที่จะตรวจ"],
  comparisonName: ["the comparison", "การเปรียบเทียบ"],
  experimentName: ["the experiment", "การทดลอง"],
  oldLeftOut: [
    "Some of what an earlier version stored couldn't be opened, and is not in it. Reload, and export again.",
    "ข้อมูลบางส่วนจากรุ่นก่อนเปิดไม่ได้ จึงไม่อยู่ในไฟล์ โปรดโหลดหน้าใหม่แล้วส่งออกอีกครั้ง",
  ],
  puzzleCount: ["{n} real {n|puzzle|puzzles}", "ปริศนาของจริง {n} ชิ้น"],
  photoCount: ["{n} {n|photo|photos}", "รูป {n} รูป"],
  problemsCount: ["{n} problem {n|set|sets}", "ชุดโจทย์ {n} ชุด"],
  classCount: ["{n} {n|class|classes}", "ชั้นเรียน {n} ชั้น"],
  importedSettings: ["Its settings now apply where you had chosen none.", "การตั้งค่าจากไฟล์ถูกนำมาใช้ในข้อที่คุณยังไม่เคยเลือก"],
  notAllKept: [
    "Not all of it was imported, as this browser's storage is full or blocked. Keep the file.",
    "นำเข้าได้ไม่ครบ เพราะพื้นที่เก็บข้อมูลของเบราว์เซอร์เต็มหรือถูกปิดกั้น โปรดเก็บไฟล์ไว้",
  ],
  notImported: ["{cause}. Nothing was changed.", "{cause} จึงยังไม่มีอะไรเปลี่ยน"],
  tooLarge: ["This file is over the limit of {n} MiB", "ไฟล์นี้ใหญ่เกินขีดจำกัด {n} MiB"],
  willErase: [
    "This browser erases your games and puzzles if you stay away for a week.",
    "เบราว์เซอร์นี้จะลบเกมและปริศนาของคุณ หากไม่ได้เข้ามาหนึ่งสัปดาห์",
  ],
  keepItSafe: ["Back up or install", "สำรองข้อมูลหรือติดตั้ง"],
  notNow: ["Not now", "ไว้ทีหลัง"],
  orInstall: [
    "Installed, this page is not erased: choose Share, then Add to Home Screen or Add to Dock. It starts empty there, so export here first, and import there.",
    "เมื่อติดตั้งแล้วข้อมูลจะไม่ถูกลบ ให้เลือกแชร์ แล้วเลือกเพิ่มไปยังหน้าจอโฮมหรือ Dock ที่นั่นจะเริ่มจากว่างเปล่า จึงควรส่งออกจากที่นี่แล้วนำเข้าที่นั่น",
  ],
  eraseQuestion: ["Delete everything?", "ลบทุกอย่างหรือไม่"],
  eraseWarning: [
    "This deletes all that the page has stored in this browser: games, records, your streak, real puzzles, photos, lessons, classes and settings. It can't be undone, except from a backup.",
    "ข้อมูลทั้งหมดที่หน้านี้เก็บไว้ในเบราว์เซอร์จะถูกลบ ทั้งเกม สถิติ วันต่อเนื่อง ปริศนาของจริง รูป บทเรียน ชั้นเรียน และการตั้งค่า กู้คืนได้จากข้อมูลสำรองเท่านั้น",
  ],
  keepAll: ["Keep it", "เก็บไว้"],
  eraseNow: ["Delete it all", "ลบทั้งหมด"],
};

export const say = vocabulary(WORDS);
