// Learn's explorer: what each step says and shows.

import { expect, FIFTEEN, FOURTEEN, GOAL, HARDEST, link, NEAR, stallSolver, test } from "./fixtures.js";

const learn = (board, rest = "") => link(board, `&view=learn${rest}`);
const TEXTBOOK = "7 2 4/5 0 6/8 3 1";

const shown = (page, selector) => page.locator(`#learn ${selector}`).filter({ visible: true });

test("a step is told in words, code and lists, and a link reopens it", async ({ app, page }) => {
  await app.open(learn(NEAR, "&step=0"));
  await expect(page.locator("#sentence")).toContainText("holds only the start");
  await app.click("Step forward", "Step forward");
  const sentence =
    "Take the open node with the lowest f = g + h = 1 + 2 = 3: UP was already seen, DOWN is new, LEFT is new, RIGHT is new.";
  await expect(page.locator("#sentence")).toHaveText(sentence);
  await expect(page.locator(".code [aria-current]")).toHaveText([/lowest f/, /is new/, /skip it/]);
  await expect(page.locator("#counts")).toHaveText("Open5Closed2Generated7");
  await expect(page.locator("#open-list small")).toHaveText([
    "f 3 g 2 h 1",
    "f 5 g 2 h 3",
    "f 5 g 2 h 3",
    "f 5 g 1 h 4",
    "f 5 g 1 h 4",
  ]);
  await page.locator("#open-list button").last().click();
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 1 + 4 = 5");
  await expect(page.locator("#truth")).toContainText("true distance is 4");
  await expect(page).toHaveURL(/step=2/);
  await app.reload();
  await expect(page.locator("#sentence")).toHaveText(sentence);
});

test("IDA* shows its bound and its path", async ({ app, page }) => {
  await app.open(learn(FOURTEEN, "&algorithm=idastar&step=9999"));
  await expect(page.locator("#counts")).toContainText("Bound14Round3");
  await expect(page.locator("#sentence")).toContainText("it is the goal");
  await expect(page.locator(".list-panel h3")).toHaveText("Path, from this node back");
  await expect(page.locator(".list-panel")).toContainText(/All rounds generated \d+ nodes/);
});

test("it opens a few steps in, says what is happening, and has one prominent button", async ({ app, page }) => {
  await app.open("#view=learn");
  await expect(page.locator("#sentence")).toContainText("A* is 3 steps into its search. It always expands the open");
  await expect(shown(page, ".primary")).toHaveText(["Step forward"]);
  await expect(page).toHaveURL(/algorithm=astar/);
  await app.reload();
  await expect(page.locator("#sentence")).toContainText("A* is 3 steps into its search");
  await app.click("Step forward");
  await expect(page.locator("#sentence")).toContainText("Take the open node");
  await expect(page).toHaveURL(/step=4/);
  await app.field("Algorithm").selectOption("bfs");
  await expect(page.locator("#sentence")).toContainText("Breadth-first is 3 steps into its search");
});

test("a short search opens before its goal, and a solved board at its start", async ({ app, page }) => {
  for (const [board, count] of Object.entries({ "1 2 3/4 5 6/7 0 8": "1 / 2", [GOAL]: "0 / 1" })) {
    await app.open(learn(board));
    await expect(page.locator("#learn .count")).toHaveText(count);
  }
});

test("playback pauses, stops at the goal, and starts again from there", async ({ app, page }) => {
  await app.open(learn(TEXTBOOK));
  await app.click("Play steps");
  await expect(app.button("Pause")).toBeFocused();
  await app.click("Pause");
  await app.field("Speed").selectOption("1000");
  await app.click("Play steps");
  await expect(page.locator("#sentence")).toContainText("it is the goal");
  await app.field("Speed").selectOption("0.5");
  await app.click("Play steps");
  await expect(page.locator("#learn .count")).toHaveText(/^\d \/ 100$/);
});

test("iterative deepening counts the nodes that it draws", async ({ app, page }) => {
  for (const step of [1, 2, 4, 9]) {
    await app.open(learn(TEXTBOOK, `&algorithm=iddfs&step=${step}`));
    await expect(page.locator(".step h3")).toHaveText(`Step ${step}`);
    const drawn = (await app.download("Save tree as SVG")).match(/>g=\d+</g).length;
    await expect(page.locator("#counts")).toContainText(`In this tree${drawn}Expanded in all rounds${step}`);
  }
});

test("a path too long to list still shows its current node", async ({ app, page }) => {
  await app.open(learn(TEXTBOOK, "&algorithm=idastar&step=99999"));
  await expect(app.button("Show more")).toBeVisible();
  await expect(page.locator("#open-list [aria-current]").getByRole("img", { name: GOAL })).toBeInViewport();
  await app.click("Show more");
  await expect(page.locator("#open-list li")).toHaveCount(21);
});

test("Thai tone marks have room above the boards", async ({ app, page }) => {
  await app.open(learn(TEXTBOOK, "&step=1&lang=th"));
  await expect(page.locator(".family li")).toHaveCount(5);
  const spare = await page.locator(".family li > span").evaluateAll((labels) =>
    labels.map((label) => {
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = getComputedStyle(label).font || `600 13px ${getComputedStyle(label).fontFamily}`;
      const baseline = label.appendChild(document.createElement("img")).getBoundingClientRect().bottom;
      const ink = baseline - pen.measureText(label.textContent).actualBoundingBoxAscent;
      return ink - label.closest(".panel").getBoundingClientRect().top;
    }),
  );
  expect(Math.min(...spare)).toBeGreaterThanOrEqual(0);
});

test("the tree pans, zooms and selects, and saves with the trace", async ({ app, page }) => {
  await app.open(learn(NEAR, "&step=4"));
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 3 + 0 = 3");
  const tree = page.locator("#tree");
  const picture = () => tree.evaluate((canvas) => canvas.toDataURL());
  await app.click("Show the whole tree");
  await tree.click({ position: { x: (await tree.boundingBox()).width / 2 + 55, y: 50 } });
  await expect(page.locator("#h-sum")).toHaveText("f = g + h = 0 + 3 = 3");
  for (const key of ["Shift+ArrowLeft", "+"]) {
    const before = await picture();
    await tree.press(key);
    await expect.poll(picture).not.toBe(before);
  }
  expect(await app.download("Save trace as CSV")).toContain(
    `step,board,g,h,f,bound,up,down,left,right\n1,${NEAR},0,3,3,,,new,new,new\n`,
  );
  expect((await app.download("Save tree as SVG")).match(/>\d+=\d+\+\d+</g)).toHaveLength(9);
});

test("the largest search is recorded whole", async ({ app, page }) => {
  await app.open(learn(HARDEST, "&heuristic=misplaced"));
  await app.click("Last step");
  await expect(page.locator("#counts")).toContainText("Closed121,529");
  expect((await app.download("Save trace as CSV")).trim().split("\n")).toHaveLength(121_531);
});

test("a stopped recording says so", async ({ app, page }) => {
  await stallSolver(page, 1);
  await app.open(learn(FIFTEEN, "&heuristic=pattern-db"));
  await app.click("Stop");
  await expect(shown(page, "[role=status]").getByText(/^Stopped/)).toBeVisible();
});

test("each algorithm has its own sentences and code, and a link takes its options", async ({ app, page }) => {
  for (const [rest, sentence, lit] of [
    ["ucs&cost=tile&step=2", "lowest cost, g = 2", /lowest g/],
    ["ucs&cost=tile&step=99999", "the solution costs 78", /is the goal/],
    ["dfs&order=rldu&step=2", "the node added last, at depth g = 1", /newest/],
    ["dfs&depth-limit=1&step=2", "it is at the depth limit", /g = 1/],
    ["astar&heuristic=nilsson&step=999", "24 moves. That is not the best: 20 are enough.", /is the goal/],
    ["iddfs&step=1", "within the bound 0: UP is past the bound", /g > bound/],
    ["beam&beamWidth=2&step=2", "keeps its best 2, and drops 2", /2 lowest h/],
    ["astar&weight=1.5&heuristic=euclidean&step=1", "f = g + W·h = 0 + 1.5·11.3 = 16.95", /lowest f/],
  ]) {
    await app.open(learn(TEXTBOOK, `&algorithm=${rest}`));
    await expect(page.locator("#sentence")).toContainText(sentence);
    await expect(page.locator(".code [aria-current]")).toContainText([lit]);
  }
  await app.open(learn(TEXTBOOK, "&algorithm=dfs&depth-limit=1"));
  await expect(shown(page, "[role=status]").getByText("No solution lies within the depth limit of 1")).toBeVisible();
  await app.open(learn(TEXTBOOK, "&algorithm=bfs&weight=2"));
  await expect(shown(page, ".warning")).toContainText("Weight has no meaning for bfs");
});
