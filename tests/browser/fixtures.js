// Serves the built site, fails a test on any page error, and gives it short ways to play.
// After a plain `wasm-pack build --target web`, SITE=. serves the repository's root instead, so that a
// change to www/ needs no build.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/lib/serve.js";

export { expect };

export const GOAL = "1 2 3/4 5 6/7 8 0";
export const NEAR = "1 0 3/4 2 6/7 5 8";
export const FOURTEEN = "8 1 3/4 0 2/7 6 5";
export const HARDEST = "8 6 7/2 5 4/3 0 1";
export const FIFTEEN = "13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2";
export const MILLISECONDS = /^(<\s1|[1-9][\d.]{0,2}) ms$/;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The goal turned half a circle: solvable on odd sides, and very far. */
export function reversed(side) {
  const tile = (cell) => (cell === 0 ? 0 : side * side - cell);
  const rows = Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => tile(y * side + x)));
  return rows.map((row) => row.join(" ")).join("/");
}

/** A random 10×10, whose solution keeps getting shorter for many seconds. */
export const scrambled = async () =>
  (await library())
    .shuffle({ width: 10, seed: 1 })
    .map((row) => row.join(" "))
    .join("/");

export const link = (board, rest = "") => `#board=${board.replaceAll(" ", ",")}${rest}`;

const ITEM_WITH = {
  Records: "Your games",
  Recent: "Your games",
  "Copy link": "Share this board",
  "Copy embed code": "Share this board",
};

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("#board");
    this.notice = page.locator("#notice");
    this.moves = page.locator("#move-count");
    this.dialog = page.locator("dialog[open]");
    this.news = page.locator("#news");
  }

  async open(hash = "") {
    await this.page.goto(this.url + hash);
    await expect(this.page.locator("#tools")).toBeVisible();
  }

  async reload() {
    await this.page.reload();
    await expect(this.page.locator("#tools")).toBeVisible();
  }

  button(name) {
    // The daily's button has that day's number.
    return this.page.getByRole("button", { name: name === "Daily" ? /^Daily #/ : name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(/^(Up|Down|Left|Right)$/.test(key) ? `Arrow${key}` : key);
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  tile(number) {
    return this.board.locator(`[data-tile="${number}"]`);
  }

  current() {
    return this.board.getAttribute("data-board");
  }

  async shows(board) {
    await expect(this.board).toHaveAttribute("data-board", board);
  }

  /** The board as a person would read it off the screen. */
  seen() {
    return this.board.evaluate((board) => {
      const rows = board.dataset.board.split("/").map((row) => row.split(" ").fill(0));
      const frame = board.getBoundingClientRect();
      for (const tile of board.querySelectorAll("[data-tile]")) {
        const { left, top, width } = tile.getBoundingClientRect();
        const [x, y] = [(left - frame.left - board.clientLeft) / width, (top - frame.top - board.clientTop) / width];
        if (Math.abs(x - Math.round(x)) + Math.abs(y - Math.round(y)) > 0.05) return "still sliding";
        rows[Math.round(y)][Math.round(x)] = tile.textContent;
      }
      return rows.map((row) => row.join(" ")).join("/");
    });
  }

  /** Chooses one of the rarer actions: an item under More, or a part of the dialog that one opens. */
  async more(name) {
    const item = ITEM_WITH[name] ?? name;
    const reveal = this.page.locator(".reveal button");
    if (await reveal.isVisible()) await reveal.click();
    await this.click("More");
    await this.page.locator("#menu").getByRole("button", { name: item, exact: true }).click();
    if (item !== name) await this.dialog.getByText(name, { exact: true }).first().click();
  }

  /** Goes to a place by the header. */
  async visit(place) {
    await this.page.locator(`#to-${place}`).click();
    await expect(this.page.locator(`#${place}`)).toBeVisible();
  }

  /** Gives Real puzzle a board as text. */
  async typeReal(text) {
    await this.click("Type or paste");
    await this.dialog.locator("textarea").fill(text);
    await this.click("Use this board");
  }

  async command(line) {
    if (!(await this.page.locator("#command").isVisible())) {
      for (const id of ["more", "open-commands"]) await this.page.locator(`#${id}`).click();
    }
    await this.page.locator("#command").fill(line);
    await this.page.keyboard.press("Enter");
  }

  /** Makes a choice in the open dialog: by its button if it has one, or else in a menu, which may be folded away. */
  async choose(label, value) {
    const control = this.dialog.getByLabel(label, { exact: true });
    await control.waitFor({ state: "attached" });
    const button = control.locator(`button[value="${value}"]`);
    const hasButton = (await button.count()) > 0;
    if (!hasButton && (await control.getAttribute("role")) === "group") return this.choose("All levels", value);
    if (await control.isHidden()) await this.dialog.locator("summary").click();
    await (hasButton ? button.click() : control.selectOption(value));
  }

  /** Turns "Your games" to a tab, where the open dialog has tabs. */
  async gamesTab(name) {
    await this.dialog.locator("[role=tab], [accept*=json]").first().waitFor({ state: "attached" });
    const tab = this.dialog.locator(`#${name}-tab`);
    if ((await tab.count()) === 0) return;
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
  }

  async setting(label, value) {
    await this.click("Settings");
    await this.choose(label, value);
    await this.dialog.press("Escape");
  }

  /** Chooses what Shuffle deals, as `{ Level: "hard" }`. */
  async deal(choices) {
    await this.page.locator("#deal").click();
    for (const [label, value] of Object.entries(choices)) await this.choose(label, value);
    await this.dialog.press("Escape");
  }

  /** Presses that button, and Stop as soon as `shown` has that text: within the page, so that the search gets no further. */
  stopOnceShown(button, shown, text = "") {
    return this.page.evaluate(
      async ([button, shown, text]) => {
        document.querySelector(button).click();
        while (!document.querySelector(shown)?.textContent.includes(text))
          await new Promise((resolve) => setTimeout(resolve));
        document.querySelector(".result .activity button").click();
      },
      [button, shown, text],
    );
  }

  stopAtFirstSolution() {
    return this.stopOnceShown("#solve", "#solution .path li");
  }

  /** With Records open. */
  async importText(text) {
    await this.gamesTab("backup");
    await this.dialog
      .locator("[accept*=json]")
      .setInputFiles({ name: "backup.json", mimeType: "", buffer: Buffer.from(text) });
  }

  /** Waits until this tab has all that another has stored, which comes a moment later. */
  async hears(other) {
    const all = ({ page }) => page.evaluate(() => ({ ...localStorage }));
    await expect.poll(() => all(this)).toEqual(await all(other));
  }

  /** Another tab of the same browser. */
  async secondTab() {
    return new App(await this.page.context().newPage(), this.url);
  }

  /** Drops a file with these bytes on a part of the page. */
  async drop(area, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "board.txt"));
        return transfer;
      },
      [...bytes],
    );
    await area.dispatchEvent("drop", { dataTransfer });
  }

  async download(name) {
    if (name === "Export") await this.gamesTab("backup");
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  }

  /** Asks the coach in that part of the page until it names a move, and taps that tile, while it has any. */
  obey(part, most = 300) {
    return this.page.locator(part).evaluate((part, most) => {
      const board = part.querySelector(".board") ?? document.querySelector("#board");
      const named = () => /^Slide (\d+)/.exec(part.querySelector(".about-aim").textContent)?.[1];
      for (let move = 0; move < most && board.querySelector(".marks"); move++) {
        for (let asked = 0; asked < 3 && !named(); asked++)
          part.querySelector(".asking, .lesson-buttons button").click();
        board.querySelector(`[data-tile="${named()}"]`).click();
      }
    }, most);
  }

  /** Plays a shortest solution with the keys, found by the library and not by the page's solver. */
  async solveByHand({ detours = 0, most = Infinity, goal = "ordered" } = {}) {
    const { moves } = (await library()).solve(await this.current(), { goal });
    const back = { UP: "DOWN", DOWN: "UP", LEFT: "RIGHT", RIGHT: "LEFT" }[moves[0]];
    const all = [...Array(detours).fill([moves[0], back]).flat(), ...moves].slice(0, most);
    await this.keys(...all.map((move) => move[0] + move.slice(1).toLowerCase()));
  }
}

/** The npm package, with the page's own exports as its `internal`. */
export async function library() {
  const [api, places] = [
    await import("../../pkg/eight_puzzle.js"),
    new URL("../../target/modules/places/", import.meta.url),
  ];
  const { initSync, internal } = await import(`${places}eight_puzzle.js`);
  initSync({ module: readFileSync(new URL("eight_puzzle_bg.wasm", places)) });
  await api.default();
  return { ...api, internal };
}

/** How far the page scrolls sideways. */
export const overflow = (page) =>
  page
    .locator("html")
    .evaluate((html, width) => html.scrollWidth - Math.min(html.clientWidth, width), page.viewportSize().width);

/** Before a page is opened: its timers then wait for `runFor`, as if the machine were endlessly fast. */
export async function holdClock({ clock }) {
  await clock.install();
  await clock.pauseAt(Date.now() + 60_000);
}

/** Runs `script` in the solver's worker, before the worker's own code. */
export const prepareWorker = (page, script, detail) =>
  page.context().route("**/*-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${script})(${JSON.stringify(detail)});${await response.text()}` });
  });

/** The solver then waits for its stored tables however slowly they come, and doesn't build them again. */
export const waitForTables = (page) => prepareWorker(page, () => Object.assign(self, { setTimeout() {} }));

/**
 * Holds each run at that report of its progress, so that no machine can finish it before Stop is pressed.
 * With "shorter" for a number, a search is held at each solution that is its shortest so far.
 */
export const stallSolver = (page, report) =>
  prepareWorker(
    page,
    (report) => {
      // Time goes by only as the clock is read, so each report comes after the same work.
      let milliseconds = 0;
      performance.now = () => ++milliseconds;
      const [counts, reply, pulse] = [new Map(), self.postMessage, MessagePort.prototype.postMessage];
      let [isStalled, goOn, shortest] = [false, null, Infinity];
      self.postMessage = (message) => {
        if (message.type === "progress") {
          const length = message.value?.length ?? Infinity;
          counts.set(message.call, (counts.get(message.call) ?? 0) + 1);
          isStalled ||= report === "shorter" ? length < shortest : counts.get(message.call) >= report;
          shortest = Math.min(shortest, length);
        }
        reply(message);
      };
      // The runner sends itself a message between slices.
      MessagePort.prototype.postMessage = function (message) {
        if (isStalled) goOn = () => pulse.call(this, message);
        else pulse.call(this, message);
      };
      addEventListener("message", ({ data }) => {
        if (data.op === "ask") return;
        goOn?.();
        [isStalled, goOn] = [false, null];
      });
    },
    report,
  );

/** Fills localStorage before the first load only, so that a reload can't hide a loss. */
export const store = (page, entries) =>
  page.addInitScript((entries) => {
    const mark = `filled ${Object.keys(entries)}`;
    if (location.href === "about:blank" || localStorage[mark]) return;
    localStorage[mark] = true;
    for (const [name, value] of Object.entries(entries))
      localStorage[`eight-puzzle:${name}`] = typeof value === "string" ? value : JSON.stringify(value);
  }, entries);

/** The entries in localStorage and in the archive whose names start so. */
export const stored = (page, start = "") =>
  page.evaluate(async (start) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const entries = Object.entries(localStorage).flatMap(([key, text]) =>
      key.startsWith("eight-puzzle:") ? [[key.slice(13), text]] : [],
    );
    if ((await indexedDB.databases()).some(({ name }) => name === "eight-puzzle-archive")) {
      const database = await result(indexedDB.open("eight-puzzle-archive"));
      const all = database.transaction("entries").objectStore("entries");
      const [names, texts] = await Promise.all([all.getAllKeys(), all.getAll()].map(result));
      entries.unshift(...names.map((name, place) => [name, texts[place]]));
      database.close();
    }
    return Object.fromEntries(entries.filter(([name]) => name.startsWith(start)));
  }, start);

export const countOf = async (page, kind) => Object.keys(await stored(page, `${kind}/`)).length;

/** As the browser does when it wants the room. */
export const clearArchive = (page) =>
  page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("eight-puzzle-archive").onsuccess = done)));

/** A backup of so many games on `NEAR`, which were won or else left after one move. */
export function backupOf(count, areWon) {
  const game = (_, index) => {
    const [id, began] = [(index + 1).toString(16).padStart(16, "0"), 1.7e12 + index];
    const fields = { version: 1, id, start: NEAR, goal: "ordered", origin: "shuffle easy", began, changed: began };
    const moves = areWon ? { moves: "DDR", wonWith: "DDR" } : { moves: "D" };
    return [`game/${id}`, { ...fields, milliseconds: 1000 + index, ...moves }];
  };
  return { format: "8-puzzle backup", version: 2, entries: Object.fromEntries(Array.from({ length: count }, game)) };
}

export const settings = (page, chosen) => store(page, { settings: JSON.stringify({ version: 1, ...chosen }) });

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve(process.env.SITE ?? "dist");
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
    page.on("dialog", (dialog) => errors.push(dialog.message()));
    await use(new App(page, site));
    expect(errors).toEqual([]);
  },
});
