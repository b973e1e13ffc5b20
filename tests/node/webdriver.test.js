// The main flows in stock Firefox, and in WebKit where its driver is installed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Builder, By, Key, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { ensureFirefox } from "../../scripts/lib/browsers.js";
import { drawPuzzle } from "../../scripts/lib/puzzle-picture.js";
import { serve } from "../../scripts/lib/serve.js";
import { find } from "../../scripts/lib/tools.js";

function startFirefox() {
  const { browser, driver } = ensureFirefox();
  const options = new firefox.Options().addArguments("-headless").setBinary(browser);
  return new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(driver))
    .build();
}

/** WebKit has no headless mode, so it needs a display or Xvfb. */
const webKit =
  find("WebKitWebDriver") &&
  (find("xvfb-run") ? ["xvfb-run", "-a", "WebKitWebDriver"] : process.env.DISPLAY && ["WebKitWebDriver"]);

async function startWebKit(cleanUp) {
  const port = await findFreePort();
  const server = spawn(webKit[0], [...webKit.slice(1), `--port=${port}`], { stdio: "ignore", detached: true });
  cleanUp.push(() => process.kill(-server.pid));
  await waitForServer(`http://127.0.0.1:${port}`, 30_000);
  return new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName: "MiniBrowser" }).build();
}

async function mainFlows(context, start) {
  const site = await serve("dist");
  const cleanUp = [site.close];
  context.after(async () => {
    for (const step of cleanUp.reverse()) await step();
  });
  const driver = await start(cleanUp);
  cleanUp.push(() => driver.quit());
  context.diagnostic(`version ${(await driver.getCapabilities()).getBrowserVersion()}`);
  await driver.manage().window().setRect({ width: 1200, height: 900 });

  const element = (selector) => driver.wait(until.elementLocated(By.css(selector)), 30_000);
  async function click(selector) {
    const target = await driver.wait(until.elementIsVisible(await element(selector)), 30_000);
    // A tap goes to the cell, so one on a tile that is still sliding would miss it.
    await driver.wait(() => driver.executeScript("return arguments[0].getAnimations().length === 0", target), 30_000);
    await target.click();
  }
  const says = (selector, text, patience = 30_000) =>
    driver.wait(
      async () =>
        (await driver.executeScript("return document.querySelector(arguments[0])?.textContent", selector))?.includes(
          text,
        ),
      patience,
      `${selector}: ${text}`,
    );
  const open = (hash) => driver.get(site.url + hash);

  await context.test("keys, clicks and a reload", async () => {
    await open("");
    await says("#board[data-board]", "1");
    await says("#status", "SOLVED");
    await driver.actions().sendKeys("w", Key.ARROW_LEFT).perform();
    await click('#board [data-tile="2"]');
    await says("#move-count", "3");
    await driver.navigate().refresh();
    await says("#move-count", "3");
    assert.equal(await (await element("#board")).getAttribute("data-board"), "1 0 3/4 2 5/7 8 6");
  });

  await context.test("Shuffle, Compare and Solve", async () => {
    await click("#shuffle");
    await click("#compare");
    await says("#comparison", "Both found");
    await click("#solve");
    await says("#solution", "shortest");
    await says("#status", "SOLVED");
  });

  await context.test("a win is kept in the records", async () => {
    await open("#board=1,2,3/4,5,6/0,7,8");
    await says("#par", "2");
    await click('#board [data-tile="8"]');
    await says("#win", "Solved in 2 moves");
    await driver.navigate().refresh();
    await click("#more");
    await click("#your-games");
    await click("dialog [role=tab]:last-child");
    await says("dialog", "1 game is kept");
    await click("dialog header button");
  });

  await context.test("a 4×4 is proven, in Thai", async () => {
    await open("#board=13,6,8,12/15,14,0,10/11,7,4,5/9,1,3,2&lang=th");
    await says("#solve", "แก้ปัญหา");
    await driver.wait(until.elementTextIs(await element("#par"), "57"), 30_000);
    await click("#solve");
    await says("#solution", "57 ตา สั้นที่สุด");
  });

  await context.test("a board is entered and followed", async () => {
    await open("#lang=en");
    await says("#solve", "Solve");
    await click("#to-real");
    await click("#real .minor button:nth-child(2)");
    await (await element("dialog textarea")).sendKeys("103426758");
    await click("dialog .primary");
    await element("#real .keypad");
    await click("#real .primary");
    await says("#real", "Slide 5 up");
  });

  const screen = "#real > section";
  const drop = async (scene) =>
    driver.executeScript(
      (jpeg) => {
        const file = new File([Uint8Array.from(atob(jpeg), (byte) => byte.charCodeAt(0))], "a.jpg", {
          type: "image/jpeg",
        });
        document
          .querySelector("#real")
          .dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [file] } }));
      },
      await driver.executeScript(drawPuzzle, scene),
    );

  await context.test("a photo's numbers are read", async () => {
    await drop({ board: "4 1 3/7 2 6/5 0 8", isNumbered: true });
    await element('#real-board[data-board="4 1 3/7 2 6/5 0 8"]');
  });

  await context.test("a picture is dropped, and its pieces are followed", async () => {
    await drop({ board: "1 0 3/4 2 6/7 5 8" });
    await says(`${screen} h2`, "Do you have the finished picture");
    await click(`${screen} .controls > button`);
    for (const question of ["Where does the blank belong", "how it should look"]) {
      await says(`${screen} h2`, question);
      await click(`${screen} .primary`);
    }
    await says(screen, "row 3, column 2: Push this piece up");
    await driver.navigate().refresh();
    await element(`${screen}[style*="blob:"]`);
  });

  await context.test("Learn steps through a search", async () => {
    await open("#board=7,2,4/5,0,6/8,3,1&view=learn&step=100");
    await says("#counts", "Closed99");
    await says("#truth", "true distance is 0");
  });

  await context.test("a formula is judged on every board", async () => {
    await open("#view=learn&tab=heuristics&heuristic=2*manhattan");
    await says("#learn", "verestimates on");
  });

  await context.test("a Python program is graded", async () => {
    const program = readFileSync("www/views/learn/testing/sample/program.py", "utf8").replace("path[::-1]", "path");
    const paste = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))";
    await open("#view=learn&tab=test");
    await driver.executeScript(paste, await element(".testing textarea"), program);
    await click(".testing .primary");
    await says(".testing", "The path is backwards", 90_000);
  });

  await context.test("a lesson is watched, and kept over a reload", async () => {
    await open("#view=lessons");
    await click("#lessons li:nth-child(2) button");
    await driver.navigate().refresh();
    await click("[data-lesson=walk] #likeliest");
    await element("#lessons .marks");
  });

  await context.test("the daily puzzle opens, and the coach marks a 4×4", async () => {
    await open("#view=daily");
    await element("#daily[aria-current=true]");
    await open("#board=13,6,8,12/15,14,0,10/11,7,4,5/9,1,3,2");
    await says("#board", "15");
    await click("#hint");
    await click("#coach .asking");
    await element("#board .marks .way");
  });

  await context.test("a page of another origin embeds the puzzle and the explorer", async () => {
    const html = `<!doctype html><script type="module" src="${site.url}sliding-puzzle.js"></script>
      <sliding-puzzle board="1 2 3/4 5 6/0 7 8" controls="solve"></sliding-puzzle><output></output>
      <script>addEventListener("puzzle-solved", ({ detail }) => (document.querySelector("output").value = detail.moves))</script>
      <iframe src="${site.url}#view=explorer&board=7,2,4/5,0,6/8,3,1&step=100" width="730" height="420"></iframe>`;
    const host = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(html));
    await once(host.listen(0, "127.0.0.1"), "listening");
    cleanUp.push(() => host.close().closeAllConnections());
    await driver.get(`http://127.0.0.1:${host.address().port}/`);
    const button = 'return document.querySelector("sliding-puzzle").shadowRoot?.querySelector(".buttons button")';
    await (await driver.wait(() => driver.executeScript(button), 30_000)).click();
    await says("output", "2");
    await driver.switchTo().frame(0);
    await says("#counts", "Closed99");
  });
}

test("Firefox", (context) => mainFlows(context, startFirefox));
test("WebKit", { skip: !webKit && "WebKitWebDriver is not installed" }, (context) => mainFlows(context, startWebKit));
