// Keeps the site for use offline. The build puts this beside index.html, and fills in RELEASE.
//
// All of a release's files but index.html are in a folder named after their content, so a page can
// only ever ask for the files of its own release.

/** @type {{ folder: string, groups: string[][] }} */
const RELEASE = { folder: "", groups: [] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites, and other copies of this one, may share the host. */
const FAMILY = `eight-puzzle:${worker.registration.scope}:`;
const CACHE = FAMILY + RELEASE.folder;

/** How long a visit waits for the network before it opens the kept page. */
const PATIENCE_MS = 2500;

/**
 * A group at a time, with what Solve needs first and each large module by itself, so that whatever the
 * page asks for meanwhile shares a slow link with little else.
 * @param {Cache} cache
 */
async function fill(cache) {
  for (const group of RELEASE.groups) await cache.addAll(group.map((file) => new Request(file, { cache: "no-cache" })));
}

async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.folder)) throw new Error("the host is between two releases");
  // After a rollback this cache is there already, and `activate` goes by the order they were made in.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await fill(cache).catch(async (error) => {
    // An empty cache would later pass for the release before.
    await caches.delete(CACHE);
    throw error;
  });
  await cache.put("./", new Response(await page.blob(), { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

/** The release before this one stays, for tabs that still have it open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The newest page if the network is there, so that a new release is seen at once.
 * @param {Request} request
 */
async function newestPage(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const impatient = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((page) => (page.status < 400 ? page : kept)).catch(() => kept), impatient]);
}

/** @param {Request} request */
async function keptFile(request) {
  const options = { ignoreVary: true };
  return (
    (await caches.match(request, { ...options, cacheName: CACHE })) ??
    (await caches.match(request, options)) ??
    fetchAndKeep(request)
  );
}

/** @param {Request} request */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.status === 200 && request.url.includes(`${RELEASE.folder}pkg/workbook/`))
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0].slice(worker.registration.scope.length);
  if (event.request.method !== "GET") return;
  if (path === "" || path === "index.html") event.respondWith(newestPage(event.request));
  else if (/^(release-|manifest\.)/.test(path)) event.respondWith(keptFile(event.request));
});
