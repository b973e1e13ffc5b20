// Test my A*: programs in the sandbox, traces and counts.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { audit } from "./audit.js";
import { expect, NEAR, PHONE, test } from "./fixtures.js";

const TAB = "#view=learn&tab=test";
const RIGHT = readFileSync("www/views/learn/testing/sample/program.py", "utf8");
const NO_UPDATE = RIGHT.replace(" or child.depth < best[child]", "");
/** Python starts more slowly while other tests run. */
const PATIENT = { timeout: 60_000 };

const inSearch = (code) => RIGHT.replace("    while waiting:", `    ${code}\n    while waiting:`);

const open = (page, programs) =>
  page
    .locator(".testing [accept]")
    .setInputFiles(Object.entries(programs).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pasted program is told its mistake, which opens the explorer at that step", async ({ app, page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await app.open(TAB);
    await audit(page, ".modes");
    await app.field("Or paste your program").fill(NO_UPDATE);
    expect(requests.filter((url) => url.includes("python-"))).toEqual([]);
    await app.click("Test it");
    const finding = page.locator("[data-cause=no-update]");
    await expect(finding).toContainText("A shorter way to a board already seen is ignored", PATIENT);
    await expect(page.locator(".testing .judgement")).toBeInViewport();
    await audit(page, ".parts");

    const [step] = (await finding.locator(".bad b").innerText()).match(/\d+/);
    const right = await finding.locator(".good .mini").getAttribute("aria-label");
    await finding.getByRole("link").click();
    await expect(page.locator("#search-note")).toContainText(`Step ${step} takes`);
    await expect(page.locator(".neighbours-panel .mini").first()).toHaveAttribute("aria-label", right);
    await page.goBack();
    await expect(page.locator(".testing header")).toContainText("scores 70 of 100");

    await app.field("Or paste your program").fill(RIGHT);
    await expect(finding).toBeHidden();
    await app.click("Test it");
    await expect(page.locator(".testing header")).toContainText("It passes every test", PATIENT);
    await app.reload();
    await expect(page.locator(".testing header")).toContainText("scores 100 of 100");
  });

  test("a trace and a count are diagnosed, and in Thai", async ({ app, page }) => {
    await app.open(TAB);
    await app.click("Trace", "Try an example");
    await expect(page.locator(".testing .judgement")).toHaveText("No correct A* could take step 26");
    await audit(page, "[data-cause=no-update]");
    await app.field("Board").fill("");
    await app.field("The boards, in the order expanded").fill("103426758\n123406758\n123456708");
    await expect(page.locator(".testing .judgement")).toBeHidden();
    await app.click("Check");
    await app.reload();
    await expect(page.locator(".testing .judgement.good")).toContainText("3");

    await app.open(`${TAB}&from=count&board=7,2,4/5,0,6/8,3,1&expanded=283`);
    await expect(page.locator(".ways dl").first()).toContainText("the node added first");
    await audit(page, ".ways");
    await app.open(`${TAB}&from=count&board=7,2,4/5,0,6/8,3,1&expanded=2365&lang=th`);
    await expect(page.locator("[data-cause=ignored-heuristic]")).toContainText("ค้นหาด้วยฮิวริสติกอีกแบบ");
  });
});

test("the sample class can be stopped, and what is done has a table, a commonest mistake and a CSV", async ({
  app,
  page,
}) => {
  await app.open(TAB);
  await app.click("Try a sample class");
  await page.evaluate(async () => {
    while (document.querySelectorAll(".programs :is([data-key='0'], [data-key='1'])").length < 2)
      await new Promise((resolve) => setTimeout(resolve, 10));
    document.querySelector(".testing .activity button").click();
  });
  await expect(page.locator(".testing .lab-result")).toContainText(/\d of 10 tested/);
  await expect(page.locator(".testing .bars li").first()).toContainText("A shorter way");
  await app.click("student-02.py");
  await audit(page, "[data-cause=no-update]");
  const [, first, second] = (await app.download("Save as CSV")).split("\n");
  expect([first, second].map((row) => row.split(",", 4).join())).toEqual([
    "student-01.py,true,100,",
    "student-02.py,false,70,no-update",
  ]);
  expect(await app.download("Get the starter file")).toContain("def a_star_search");
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain("student-02");
  await app.click("Clear these grades");
  await app.reload();
  await expect(page.locator(".testing .invitation")).toBeVisible();
});

test("a program reaches no network, storage or other program, and none stops the rest", async ({ page, site }) => {
  const heard = [];
  const server = createServer((request, response) => response.end(String(heard.push(request.url))));
  server.on("upgrade", (request, socket) => heard.push(request.url) && socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const own = `127.0.0.1:${server.address().port}`;
  const prying = `
import js, time
def send():
    request = js.XMLHttpRequest.new(); request.open("GET", "http://${own}/xhr", False); request.send()
inherited = lambda name: js.Reflect.apply(js.Reflect.get(js.WorkerGlobalScope.prototype, name), js.self, js.Array.of("http://${own}/" + name))
refused = []
for name, attempt in {
    "xhr": send, "scripts": lambda: inherited("importScripts"), "eval": lambda: js.eval("1"),
    "database": lambda: js.indexedDB.open("eight-puzzle"), "caches": lambda: js.caches.keys(),
    "fetch": lambda: inherited("fetch"), "socket": lambda: js.WebSocket.new("ws://${own}/socket"),
    "events": lambda: js.EventSource.new("http://${own}/events"), "worker": lambda: js.Worker.new("http://${own}/worker"),
}.items():
    try: attempt()
    except Exception: refused.append(name)
until = time.time() + 1
while time.time() < until: pass
raise ValueError(js.origin + " " + " ".join(refused))`;
  const leaving = `${RIGHT}\nimport builtins, js\nbuiltins.left = js.left = 1\nopen("left", "w").close()`;
  const looking = `${RIGHT}\nimport builtins, js, os\nassert not (hasattr(builtins, "left") or hasattr(js, "left") or os.path.exists("left"))`;
  // With no fixture, as each refusal is a report of the security policy's.
  await page.goto(site + TAB);
  await open(page, {
    "a.py": leaving,
    "b.py": inSearch("sum(iter(int, 1))"),
    "c.py": inSearch("hoard = [bytes(2**24) + b'x' for _ in range(100)]"),
    "d.py": prying,
    "e.py": RIGHT.replace("import heapq", "import heapq, numpy"),
    "f<img src=x>.py": looking,
    "g.py": "from a import *",
    "h.py": inSearch("[open(f'{n}.log', 'w').write('x' * 2**24) for n in range(99)]"),
  });
  await expect(page.locator(".class-score")).toHaveText("2 of 8 programs pass", PATIENT);
  const told = {
    "b.py": "still running after 9 seconds",
    "c.py": "runs out of memory",
    "d.py": "ValueError: null xhr scripts eval database caches",
    "e.py": "imports numpy",
    "f<img src=x>.py": "its paths are the shortest",
    "g.py": "imports a",
    "h.py": "No space left",
  };
  for (const [name, text] of Object.entries(told)) {
    await page.getByRole("button", { name }).click();
    await expect(page.locator(".programs [colspan]")).toContainText(text);
  }
  await expect(page.locator("iframe")).toHaveCount(0);
  await open(page, { "stray.ipynb": "" });
  await page.getByRole("button", { name: "Show the earlier class's grades" }).click();
  await expect(page.locator(".class-score")).toHaveText("2 of 8 programs pass");
  // The server can be reached, by whoever is allowed to.
  await page.goto(`http://${own}/allowed`);
  expect(heard.filter((path) => path !== "/favicon.ico")).toEqual(["/allowed"]);
  server.close().closeAllConnections();
});

test("Python's frame takes no order unless it is sandboxed", async ({ page, site }) => {
  const release = readFileSync("dist/index.html", "utf8").match(/release-\w+/)[0];
  const { folder } = JSON.parse(readFileSync(`dist/${release}/www/engine/python/files.json`, "utf8"));
  expect(readFileSync("dist/sw.js", "utf8")).not.toContain(folder);
  await page.goto(`${site}${folder}NOTICE.txt`);
  const first = await page.evaluate(async (src) => {
    const heard = new Promise((resolve) => addEventListener("message", ({ origin }) => resolve(origin)));
    const plain = document.body.appendChild(Object.assign(document.createElement("iframe"), { src }));
    await new Promise((resolve) => plain.addEventListener("load", resolve));
    document.body.append(Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts", src }));
    return heard;
  }, "frame.html");
  expect(first).toBe("null");
});

test("a download shows its progress, can be stopped, and is tried again after it fails", async ({ app, page }) => {
  await app.open(TAB);
  await page.route("**/python_stdlib.zip", () => {});
  await open(page, { "mine.py": RIGHT });
  await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0.5);
  await app.click("Stop");
  await page.route("**/python_stdlib.zip", (route) => route.abort());
  await open(page, { "mine.py": RIGHT });
  await expect(page.locator(".testing .ending")).toContainText("Python couldn't be loaded");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await open(page, { "mine.py": RIGHT });
  await expect(page.locator(".testing header")).toContainText("mine.py scores 100", PATIENT);
});

test("a teacher's set can expose mistakes, and a list's counts are checked", async ({ app, page }) => {
  await app.open("#view=learn&tab=teachers");
  await app.click("Make a problem set");
  await app.field("Catch a mistake in A*").selectOption("common");
  await app.field("Boards").fill("3");
  await app.click("Make the set");
  await expect(page.locator(".handout li")).toHaveCount(3);
  await app.reload();
  await expect(page.locator(".classroom header")).toContainText("Catches: Three common ones");
  const rows = (await app.download("Save the answer key")).trim().split("\n");
  expect(rows.map((row) => row.split(",").pop())).toEqual(["exposes", "no-update", "counts-blank", "greedy"]);

  await app.click("Bring in the answers");
  await app.field("Class list").fill(`name,board,moves,nodes\nA,${NEAR},DDR,4\nB,${NEAR},DDR,99999`);
  await app.click("Mark them");
  await expect(page.locator(".classroom h2")).toHaveText("1 of 2 right");
  await expect(page.locator(".marks-report")).toContainText("counts 99,999 nodes here: all count from 3 to 4");
});

test("a reload checks again only what had been checked", async ({ app, page }) => {
  await app.open(TAB);
  await app.click("Node count", "Try an example");
  await expect(page.locator(".ways")).toBeVisible();
  await app.click("Trace");
  await expect(page).toHaveURL(/from=trace/);
  await app.reload();
  await expect(app.button("Trace")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".testing .invitation")).toBeVisible();
});

test("Clear names and marks clears the programs' grades too, in each tab", async ({ app, page }) => {
  await app.open(TAB);
  const other = await app.secondTab();
  await other.open(TAB);
  for (const tab of [page, other.page]) {
    await open(tab, { "ann.ipynb": "", "bo.ipynb": "" });
    await expect(tab.locator(".programs")).toContainText("ann.ipynb");
  }
  await app.click("For teachers", "Mark answers");
  await app.field("Class list").fill(`name,board,moves\nA,${NEAR},DDR`);
  await app.click("Mark them", "Clear names and marks", "Test my A*");
  for (const tab of [page, other.page]) {
    await expect(tab.locator(".testing .invitation")).toBeVisible();
    expect(await tab.evaluate(() => JSON.stringify({ ...sessionStorage }))).not.toContain("ann.ipynb");
  }
});
