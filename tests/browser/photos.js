// Short ways to give Real puzzle a picture, which is drawn here, and to go through its screens.

import { drawPuzzle } from "../../scripts/lib/puzzle-picture.js";
import { test as base, expect } from "./fixtures.js";

const LOOKING = /^(Looking at|กำลังดู)/;

class Photo {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.screen = app.page.locator("#real > section");
    this.cells = this.screen.locator(".cells button");
    this.verdict = this.screen.locator(".verdict");
  }

  asks = (question) => expect(this.screen.locator("h2")).toHaveText(question);
  draw = async (scene) => Buffer.from(await this.page.evaluate(drawPuzzle, scene), "base64");
  input = () => this.screen.locator(".picture-buttons input").last();

  /** Waits until the page has looked at it. */
  async give(scene) {
    const buffer = await this.draw(scene);
    await this.input().setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
    await expect(this.verdict).toHaveText(LOOKING);
    await expect(this.verdict).not.toHaveText(LOOKING);
  }

  /** Takes the way on that needs no file, and waits for the next screen. */
  async onward(times = 1) {
    for (let turn = 0; turn < times; turn++) {
      const before = await this.screen.locator("h2").textContent();
      await this.screen.locator("button.primary, :scope.asking-for-finished .controls > button").press("Enter");
      await expect(this.screen.locator("h2")).not.toHaveText(before);
    }
  }

  async arrange(scene, finished) {
    await this.app.open("#view=real");
    await this.give(scene);
    await (finished ? this.give({ ...scene, board: finished, turn: -0.05 }) : this.onward(2));
    await this.asks(/^Is this how it should/);
  }

  /** Whether the cells show `board`, given that the photo showed `photographed`. */
  shows(board, photographed) {
    const rows = photographed.split("/").map((row) => row.split(" "));
    const tileOf = (label) => {
      const [, row, column] = /from row (\d+), column (\d+)/.exec(label) ?? [];
      return row ? rows[row - 1][column - 1] : "0";
    };
    const read = async () => (await this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))).map(tileOf);
    return expect.poll(read).toEqual(board.split(/[ /]/));
  }

  /** Makes each push on a board of our own, going only by what a screen reader is told. */
  async obey(board, most = Infinity) {
    const rows = board.split("/").map((row) => row.split(" "));
    for (let made = 0; made < most; made++) {
      const told = /row (\d+), column (\d+): Push this piece (\w+)/.exec(await this.screen.textContent());
      if (!told) break;
      const [down, across] = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }[told[3]];
      let [y, x, carried] = [told[1] - 1, told[2] - 1, "0"];
      do {
        [rows[y][x], carried, y, x] = [carried, rows[y][x], y + down, x + across];
      } while (carried !== "0");
      await this.page.keyboard.press("ArrowRight");
    }
    return rows.map((row) => row.join(" ")).join("/");
  }

  hasFaces = () =>
    expect(this.screen.locator(".tile:not(.hole) > span").first()).toHaveCSS("background-image", /blob:/);
}

export const test = base.extend({ photo: ({ app }, use) => use(new Photo(app)) });
