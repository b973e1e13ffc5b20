// The built site on an unhelpful host, offline, and across a deployment.

import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { writeSite } from "../../scripts/lib/site.js";
import { expect, FOURTEEN, link, test } from "./fixtures.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder under a sub-path, with the wrong type for wasm, and lets everything be cached. */
async function plainHost(folder) {
  const host = { folder };
  const server = createServer((request, response) => {
    const path = request.url.replace("/some/path/", "") || "index.html";
    try {
      const body = readFileSync(join(host.folder, path));
      response
        .writeHead(200, {
          "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
          "Cache-Control": "max-age=600",
        })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(host, {
    url: `http://localhost:${server.address().port}/some/path/`,
    close: () => server.close().closeAllConnections(),
  });
}

async function expectSolverAndLearn(app) {
  await app.click("Solve");
  await expect(app.page.locator("#solution")).toContainText("shortest");
  await app.visit("real");
  await app.visit("learn");
  await expect(app.page.locator("#sentence")).toContainText("into its search");
}

/** Builds the site again with another title, into the `dist` of a new folder. */
async function release(title) {
  const folder = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
  for (const name of ["index.html", "manifest.webmanifest", "www"])
    cpSync(name, join(folder, name), { recursive: true });
  appendFileSync(join(folder, "www/main.js"), `document.title = "${title}";`);
  await writeSite(join(folder, "dist"), folder);
  return folder;
}

/** A copy of the built site that passes for another release. */
function renamed(name) {
  const folder = mkdtempSync(join(tmpdir(), "eight-puzzle-"));
  const built = readdirSync("dist").find((name) => name.startsWith("release-"));
  cpSync(join("dist", built), join(folder, name), { recursive: true });
  for (const file of ["index.html", "sw.js", "manifest.webmanifest"])
    writeFileSync(join(folder, file), readFileSync(join("dist", file), "utf8").replaceAll(built, name));
  return folder;
}

const kept = (page) =>
  page.evaluate(
    async () =>
      (await navigator.serviceWorker.getRegistration())?.active?.state === "activated" && (await caches.keys()).length,
  );

test("the page says why it can't start", async ({ page, site }) => {
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await expect(page.getByRole("alert")).toContainText("can't run from a file", { useInnerText: true });
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(/couldn't load.*404/s, { useInnerText: true });
});

test("a browser that is too old is told so", async ({ page, site }) => {
  await page.addInitScript(() => Object.assign(CSS, { supports: (need) => !need.includes(":has") }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(/too old.*Firefox 121/s, { useInnerText: true });
  await expect(page.locator("#shuffle")).toBeEnabled();
});

test("the page goes on when the browser refuses to change its address", async ({ app, page }) => {
  await page.addInitScript(() => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  await app.open(link(FOURTEEN));
  await app.more("Study this board");
  await expect(app.field("Board")).toHaveValue(FOURTEEN);
  await app.click("Play this board", "Shuffle");
  await expect.poll(() => app.current()).not.toBe(FOURTEEN);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it asks nothing of other sites, is installable, and works with the host gone", async ({
    app,
    page,
    context,
  }) => {
    const host = await plainHost("dist");
    const strays = [];
    context.on("request", (request) => request.url().startsWith(host.url) || strays.push(request.url()));
    app.url = host.url;
    await app.open();
    await expect.poll(() => kept(page)).toBe(1);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    host.close();
    await session.send("Network.clearBrowserCache");
    await app.reload();
    await app.click("Shuffle");
    await expectSolverAndLearn(app);
    expect(strays).toEqual([]);
  });

  test("a new release replaces the old one whole, and the game is kept", async ({ app, page, context }) => {
    const next = await release("Second");
    const host = await plainHost("dist");
    app.url = host.url;
    await app.open(link(FOURTEEN));
    await app.keys("Up");
    await expect.poll(() => kept(page)).toBe(1);
    const oldTab = await context.newPage();
    await oldTab.goto(host.url);

    host.folder = join(next, "dist");
    await app.reload();
    await expect(page).toHaveTitle("Second");
    await expect(app.moves).toHaveText("1");
    await expect.poll(() => kept(page)).toBe(2);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).installing))
      .toBeNull();

    host.close();
    await app.reload();
    await expect(page).toHaveTitle("Second");
    await expectSolverAndLearn(app);
    await oldTab.getByRole("link", { name: "Learn A*" }).click();
    await expect(oldTab.locator("#sentence")).toContainText("into its search");
    const releases = (tab) =>
      tab.evaluate(() => [
        ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/release-\w+/) ?? [])),
      ]);
    const [fresh, old] = [await releases(page), await releases(oldTab)];
    expect([fresh.length, old.length, fresh[0] === old[0]]).toEqual([1, 1, false]);
    rmSync(next, { recursive: true });
  });

  test("after a rollback, the release that was last in use is the one kept", async ({ app, page }) => {
    const [first, second, third] = ["release-1", "release-2", "release-3"].map(renamed);
    const name = (folder) => readdirSync(folder).find((name) => name.startsWith("release-"));
    const host = await plainHost(first);
    app.url = host.url;
    const deployed = [];
    for (const folder of [first, second, first, third]) {
      host.folder = folder;
      deployed.push(name(folder));
      await app.open();
      await expect
        .poll(() =>
          page.evaluate(async () => {
            const registration = await navigator.serviceWorker.ready;
            const names = registration.installing || registration.waiting ? [] : await caches.keys();
            return names.map((name) => name.match(/release-\w+/)[0]);
          }),
        )
        .toEqual(deployed.slice(-2));
    }
    host.close();
    for (const folder of [first, second, third]) rmSync(folder, { recursive: true });
  });
});

test("a link's preview has a title, and a picture at the site's own address", async ({ page, request }) => {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  const host = await plainHost(folder);
  await writeSite(folder, resolve("."), host.url.slice(0, -1));
  await page.goto(host.url);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toContain("8-Puzzle");
  const picture = await (await request.get(await tag("image"))).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  host.close();
  rmSync(folder, { recursive: true });
});
