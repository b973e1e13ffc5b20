// Above Learn's comparison: a solution board by board, and all the shortest solutions.

import { audit } from "./audit.js";
import { expect, FIFTEEN, link, NEAR, PHONE, test } from "./fixtures.js";

const HARDEST = "8 6 7/2 5 4/3 0 1";
const BOARDS = "Solution steps";
const ALL = "All shortest solutions";
const compare = (board, rest = "") => link(board, `&view=learn&tab=methods${rest}`);

test("a solution shows board by board, and only under its own board", async ({ app, page }) => {
  await app.open(compare(NEAR));
  await expect(page.locator(".bars li")).toHaveCount(6);
  await app.click(BOARDS);
  const boards = page.locator("#solution-boards li");
  await expect(boards).toHaveText([
    /^Start.*g=0 h=3f=3$/,
    /^1\. DOWN.*g=1 h=2f=3$/,
    /^2\. DOWN/,
    /^3\. RIGHT.*h=0f=3$/,
  ]);
  await expect(boards.locator(".marked")).toHaveText(["2", "5", "8"]);
  await app.field("Found by").selectOption({ label: "Breadth-first" });
  await expect(boards.first()).toContainText("g=0 h=0f=0");
  await app.field("Board").fill(HARDEST);
  await expect(boards).toHaveCount(0);
  await expect(app.button(BOARDS)).toHaveAttribute("aria-expanded", "false");
});

test("a long solution comes a part at a time", async ({ app, page }) => {
  await app.open(compare(HARDEST, "&methods=dfs"));
  await app.click(BOARDS);
  await expect(page.locator("#solution-boards li")).toHaveCount(60);
  await app.click("Show more");
  await expect(page.locator("#solution-boards li")).toHaveCount(120);
});

test("all shortest solutions are counted and listed, in sight on a phone", async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open(compare(HARDEST, "&methods=greedy.manhattan"));
  await app.click(ALL);
  await expect(page.locator("#solution-count")).toHaveText("40 shortest solutions, of 31 moves");
  await expect(page.locator("#solution-count")).toBeInViewport();
  await expect(page.locator("#all-solutions li")).toHaveText(Array(40).fill(/^[UDLR]{31}$/));
  await audit(page, "#all-solutions");
  await app.click(BOARDS);
  await audit(page, "#solution-boards");
});

test("they follow the cost, and a large board's count can be stopped", async ({ app, page }) => {
  await app.open(compare("2 3 6/1 0 7/4 8 5", "&cost=tile"));
  await app.click("All cheapest solutions");
  await expect(page.locator("#solution-count")).toContainText("at a cost of 63");
  await app.field("Board").fill(FIFTEEN);
  await expect(page.locator("#solution-count")).toHaveCount(0);
  await app.open(compare("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"));
  await app.click(ALL, "Stop");
  await expect(page.locator("#solutions [role=status]").last()).toHaveText("Stopped.");
});

test("ties can go to the lowest board", async ({ app, page }) => {
  await app.open(link("7 2 4/5 0 6/8 3 1", "&view=learn"));
  await app.click("Options");
  await app.field("Ties").selectOption({ label: "Lowest board first" });
  await expect(page.locator(".count")).toHaveText("3 / 124");
});
