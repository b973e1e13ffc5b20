// Learn's further methods and options, and a heuristic of one's own.

import { audit } from "./audit.js";
import { expect, FOURTEEN, link, NEAR, stored, test } from "./fixtures.js";

const learn = (board, rest = "") => link(board, `&view=learn${rest}`);
const TEXTBOOK = "7 2 4/5 0 6/8 3 1";
const shown = (page, selector) => page.locator(`#learn ${selector}`).filter({ visible: true });

test("the options are folded away, show only what applies, and outlast a reload in another tab", async ({
  app,
  page,
}) => {
  await app.open(learn(TEXTBOOK));
  await expect(app.field("Ties")).toHaveCount(0);
  await app.click("Options");
  await expect(app.field("Beam width")).toHaveCount(0);
  await app.field("Weight W of h").fill("heavy");
  await expect(shown(page, ".warning")).toContainText("must be a number");
  await expect(page.locator(".explorer")).toBeHidden();
  await app.field("Weight W of h").fill("");
  await app.field("Ties").selectOption("fifo");
  await expect(page.locator(".count")).toHaveText("3 / 283");
  await app.click("Last step", "Compare methods");
  await expect(page).toHaveURL(/tab=methods&ties=fifo/);
  await app.reload();
  await expect(
    page
      .getByRole("row", { name: /^A\* · Manhattan/ })
      .getByRole("cell")
      .nth(2),
  ).toHaveText("282");
  await app.click("Explorer");
  await expect(page.locator("#counts")).toContainText("Closed282");
  await app.click("Compare methods");
  await expect(page).toHaveURL(/tab=methods/);
  await app.reload();
  await app.click("Options (1)");
  await app.field("Ties").selectOption("lifo");
  await app.click("Explorer");
  await expect(app.field("Ties")).toHaveValue("lifo");
});

test("a long formula is cut around its mistake, and in a label", async ({ app, page }) => {
  const zeros = (count) => "+0".repeat(count);
  await app.open("#view=learn&tab=heuristics");
  await app.click("Write your own");
  await app.field("Formula for h").fill(`1${zeros(1000)}?${zeros(1000)}`);
  await expect(page.locator("#formula-message code")).toHaveText(`…${zeros(20)}?${zeros(20)}…`);
  await expect(page.locator(".formula mark")).toHaveText("?");
  await app.field("Formula for h").fill(`gaschnig${zeros(100)}`);
  await expect(page.locator("h3", { hasText: "gaschnig+0" })).toHaveText(`gaschnig${zeros(26)}…`);
});

test("a formula is judged as it is typed, and then searches, compares and travels in a link", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics");
  await app.click("Write your own");
  await app.field("Formula for h").fill("sum(dx + <b>)");
  await expect(page.locator(".formula mark")).toHaveText("<");
  await expect(page.locator("#findings")).toHaveCount(0);
  await app.field("Formula for h").fill("1 - manhattan");
  await expect(shown(page, ".warning")).toContainText("never be negative");
  await app.field("Formula for h").fill("manhattan + misplaced");
  await expect(page.locator("#findings li").first()).toContainText(/60,669 boards.*h = 2, but the true distance is 1/);
  await expect(page.locator("#findings")).toContainText("h falls from 2 to 0");
  await audit(page, "#findings .bad");

  await expect(page.locator("#misled")).toContainText(/takes \d+ moves/);
  const [, found, best] = (await page.locator("#misled").textContent()).match(/takes (\d+) moves.* where (\d+)/);
  await page.getByRole("link", { name: "Search with it" }).click();
  await app.click("Last step");
  await expect(page.locator("#sentence")).toContainText(`${found} moves. That is not the best: ${best} are enough.`);
  await app.field("Examples").selectOption("3 moves");
  await expect(page.locator("#sentence")).toContainText("into its search");
  await app.click("First step");
  await expect(page.locator("#truth")).toContainText("only 3, so h = 6 overestimates");
  await expect(page).toHaveURL(/board=1,0,3.*heuristic=manhattan%20%2B%20misplaced/);
  await app.reload();
  await expect(app.field("Formula for h")).toHaveValue("manhattan + misplaced");

  await app.click("Compare methods");
  await app.field("Board").fill(TEXTBOOK);
  await app.field("A* · My own formula").check();
  await app.click("Options");
  await expect(page.getByRole("row", { name: "A* · manhattan + misplaced" })).toBeVisible();
  await audit(page, ".bars li");
  await app.field("Formula for h").fill("max(1,");
  await expect(page.locator(".bars li")).toHaveCount(0);
  await app.field("Breadth-first").uncheck();
  await expect(page).toHaveURL(/astar.own,.*greedy.manhattan&heuristic=max%281%2C$/);
  await app.reload();
  await expect(app.field("Formula for h")).toHaveValue("max(1,");
  await expect(app.field("Breadth-first")).not.toBeChecked();
});

test("a formula takes its goal to the explorer, and any goal can be given a board", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics&heuristic=nilsson&goal=spiral");
  await page.getByRole("link", { name: "Search with it" }).click();
  await expect(page.locator("#sentence")).toBeVisible();
  await expect(app.field("Goal")).toHaveValue("spiral");
  await app.field("Goal").selectOption("Ordered");
  await app.click("Take a board that can reach it");
  await expect(page.locator("#sentence")).toBeVisible();
  await expect(app.field("Goal")).toHaveValue("ordered");
});

test("a + in a link is a plus when typed by hand, and a space when a program wrote it", async ({ app }) => {
  for (const [written, formula] of [
    ["sum(dx+dy)", "sum(dx+dy)"],
    ["manhattan+-+1+%2B+1", "manhattan - 1 + 1"],
    ["sum%28dx+dy%29", "sum(dx+dy)"],
    ["max(1,+gaschnig)", "max(1, gaschnig)"],
    ["manhattan+*+2", "manhattan * 2"],
    ["manhattan+-+misplaced", "manhattan - misplaced"],
  ]) {
    await app.open(learn(NEAR, `&heuristic=${written}`));
    await expect(app.field("Formula for h")).toHaveValue(formula);
  }
});

test("a program's values are judged", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics");
  const file = (text) => ({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await shown(page, "[type=file]").setInputFiles(file("123456780 0\n123456708 2\n"));
  await expect(page.locator("#findings strong")).toHaveText([
    /Not admissible/,
    /Not consistent/,
    /Not the same as Manhattan/,
  ]);
  await expect(shown(page, ".warning")).toContainText("2 of the 181,440");
  await shown(page, "[type=file]").setInputFiles(file("123456780 0\n123456788 2\n"));
  await expect(shown(page, ".warning")).toContainText("Line 2: tile 8 appears twice");
  await app.click("Close the file");
  await expect(page.locator("#findings strong")).toHaveText(["Admissible", "Consistent"]);
});

test("nothing works on the previous board while the field holds a bad one", async ({ app, page }) => {
  await app.open(learn(FOURTEEN));
  await expect(app.button("Copy link")).toBeVisible();
  await app.field("Board").fill("8 1 3/4 0");
  await expect(app.button("Copy link")).toBeHidden();
  await app.click("Play this board", "Compare methods");
  await expect(shown(page, ".ending")).toContainText("nothing to compare");
  await app.field("Board").fill(NEAR);
  for (const box of await shown(page, "[type=checkbox]").all()) await box.uncheck();
  await expect(shown(page, ".ending")).toContainText("Tick at least one");
});

test("the experiment gives each figure, at full width even if it ended out of sight", async ({ app, page }) => {
  await app.open("#view=learn&tab=experiment");
  await app.field("Boards at each distance").fill("1");
  await app.field("Add A* with my own formula").check();
  await expect(page).toHaveURL(/per-depth=1&heuristic=sum/);
  await app.reload();
  await app.click("Run", "Check my answer");
  await expect.poll(() => stored(page, "experiment")).toHaveProperty("experiment");
  await app.click("Experiment");
  await expect(page.locator("tbody tr:has(td:nth-child(9))")).toHaveCount(31);
  await expect(shown(page, ".chart")).toHaveAttribute("width", "760");
  // Three moves from the goal, A* expands 3 boards. One move away, it generates 4: 1 + b = 4.
  await expect(shown(page, "tbody tr").nth(2).getByRole("cell").last()).toHaveText("3");
  for (const [figure, first] of Object.entries({ generated: "4", branching: "3" })) {
    await app.field("Show").selectOption(figure);
    await expect(shown(page, "tbody tr").first().getByRole("cell").last()).toHaveText(first);
  }
  await page.setViewportSize({ width: 400, height: 700 });
  await expect(shown(page, ".chart")).toHaveAttribute("width", /^3\d\d$/);
});

test("one move is enough", async ({ app, page }) => {
  await app.open("#view=learn&tab=check");
  await app.field("Board").fill("123456708");
  await app.field("Your moves").fill("UDR");
  await app.click("Check");
  await expect(page.locator("#verdict")).toHaveText("Solves it in 3 moves, but 1 is enough.");
});

test("a heuristic is judged only by costs that it can count, whatever a link says", async ({ app, page }) => {
  await app.open("#view=learn&tab=heuristics&heuristic=manhattan&cost=pushes");
  const menu = page.getByLabel("A move costs").filter({ visible: true });
  await expect(menu).toHaveValue("moves");
  await expect(menu.locator("option")).toHaveCount(2);
});
