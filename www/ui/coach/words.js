import { vocabulary } from "../../app/language.js";
import { WORDS as SHARED } from "../words.js";

export const WORDS = {
  ...SHARED,
  quietAim: ["You decide what comes next.", "ขั้นต่อไปคุณตัดสินใจเอง"],
  quietWhy: ["Tiles turn green as you finish them. Ask if you are stuck.", "แผ่นที่เสร็จแล้วจะเป็นสีเขียว ถ้าติดให้ถามได้"],
  blankAim: ["Take the blank to the dashed square.", "พาช่องว่างไปที่กรอบเส้นประ"],
  blankWhy: ["Tap a tile beside the blank, and the two swap.", "แตะแผ่นที่ติดกับช่องว่าง แล้วทั้งสองจะสลับที่กัน"],
  blankHow: ["Tap the tiles along the arrows, one by one.", "แตะแผ่นตามลูกศรทีละแผ่น"],
  homeAim: ["Bring {tile} home, to the dashed square.", "พา {tile} เข้าที่ ตรงกรอบเส้นประ"],
  homeWhy: [
    "Put the blank where {tile} should step next, slide it in, and repeat.",
    "พาช่องว่างไปดักหน้า {tile} เลื่อนเข้าไป แล้วทำซ้ำ",
  ],
  cornerAim: [
    "Bring {first} to the corner, so that {second} can go {where} it.",
    "พา {first} ไปที่มุม เพื่อให้ {second} มาอยู่{where}มันได้",
  ],
  columnAim: [
    "Bring {first} to the dashed square, so that {second} can go {where} it.",
    "พา {first} ไปที่กรอบเส้นประ เพื่อให้ {second} มาอยู่{where}มันได้",
  ],
  cornerWhy: [
    "Park {first} in {second}'s place for now. At home alone, it blocks {second}.",
    "พัก {first} ไว้ในที่ของ {second} ก่อน ถ้าเข้าที่ลำพังจะขวาง {second}",
  ],
  behindAim: ["Bring {second} {where} {first}, to the dashed square.", "พา {second} มาอยู่{where} {first} ตรงกรอบเส้นประ"],
  behindWhy: ["Leave {first} where it is: go round it.", "อย่าขยับ {first} ให้อ้อมไป"],
  turnAim: ["Turn them in: {first} goes home, and {second} follows.", "หมุนเข้าที่: {first} เข้าที่ก่อน แล้ว {second} ตามเข้าไป"],
  turnWhy: [
    "Take the blank round to the dashed square, then slide each one step.",
    "พาช่องว่างอ้อมไปที่กรอบเส้นประ แล้วเลื่อนแผ่นละหนึ่งช่อง",
  ],
  trapAim: ["The trap! Take {second} away, to the dashed square.", "กับดัก! พา {second} ออกไปที่กรอบเส้นประ"],
  trapWhy: [
    "From here {first} and {second} would end up swapped. Start the pair again.",
    "จากตรงนี้ {first} กับ {second} จะสลับกัน จึงต้องเริ่มคู่นี้ใหม่",
  ],
  squareAim: [
    "Turn the last 2×2 until {first}, {second} and {third} are home.",
    "หมุนสี่ช่องสุดท้ายจน {first} {second} และ {third} เข้าที่",
  ],
  squareWhy: ["Take the blank round and round those four cells, either way.", "พาช่องว่างวนไปเรื่อย ๆ ทางใดก็ได้"],
  squareHow: ["Follow the arrows, and keep going that way round.", "ไปตามลูกศร แล้ววนทางเดิมต่อไป"],
  pairUP: ["above", "เหนือ"],
  pairDOWN: ["under", "ใต้"],
  pairLEFT: ["beside", "ข้าง"],
  pairRIGHT: ["beside", "ข้าง"],
  sideUP: ["above", "ด้านบนของ"],
  sideDOWN: ["under", "ด้านล่างของ"],
  sideLEFT: ["left of", "ด้านซ้ายของ"],
  sideRIGHT: ["right of", "ด้านขวาของ"],
  walkHow: [
    "Take the blank along the arrows until it is {side} {tile}. Then slide {tile} {way}.",
    "พาช่องว่างตามลูกศรไป{side} {tile} แล้วเลื่อน {tile} {way}",
  ],
  slideHow: ["The blank is {side} {tile} now, so slide {tile} {way}.", "ช่องว่างอยู่{side} {tile} แล้ว เลื่อน {tile} {way}"],
  move: ["Slide {tile} {way}, so that the blank goes {blankWay}.", "เลื่อนแผ่น {tile} {way} ช่องว่างจะเลื่อน{blankWay}"],
  broken: [
    "{tile} was finished, but has moved. Undo that, or bring it back.",
    "แผ่น {tile} เสร็จแล้วแต่ถูกเลื่อนออกไป กดเลิกทำ หรือพากลับมา",
  ],
  tileIsAt: ["{tile} is in {place}.", "{tile} อยู่ที่{place}"],
  targetIsAt: ["The dashed square is {place}.", "กรอบเส้นประอยู่ที่{place}"],
  finishedTiles: ["Finished: {tiles}.", "เสร็จแล้ว: {tiles}"],
  blanksWay: ["The blank goes {ways}.", "ช่องว่างเลื่อน{ways}"],
  askAim: ["What next?", "ทำอะไรต่อ"],
  askHow: ["How?", "ทำอย่างไร"],
  askMove: ["Which move?", "เลื่อนแผ่นไหน"],
  showMe: ["Show me", "ทำให้ดู"],
};

export const say = vocabulary(WORDS);
