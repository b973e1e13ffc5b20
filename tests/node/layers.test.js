// The page's imports point one way, with no cycles. Imports of types count too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

/** Each may import those before it. */
const LAYERS = ["pkg/", "www/engine/", "www/words/", "www/app/", "www/ui/", "www/views/", "www/embed/", "www/"];

const files = readdirSync("www", { recursive: true }).map((name) => `www/${name.replaceAll("\\", "/")}`);
const modules = files.filter((path) => /\.[jt]s$/.test(path));
const importsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, name]) =>
    posix.join(posix.dirname(path), name).replace(/(\/types|-tasks|words\/keys)\.js$/, "$1.d.ts"),
  );
const imports = modules.flatMap((from) => importsOf(from).map((to) => [from, to]));
const layer = (path) => LAYERS.findIndex((folder) => path.startsWith(folder));
const view = (path) => path.match(/^www\/views\/(\w+)/)?.[1];

test("imports point down the layers, only the engine's reach pkg/, and no view imports another", () => {
  assert.ok(imports.length > 100);
  const wrong = imports.filter(
    ([from, to]) =>
      layer(to) > layer(from) ||
      (layer(to) === 0 && layer(from) !== 1) ||
      (view(from) && view(to) && view(from) !== view(to)),
  );
  assert.deepEqual(wrong, []);
});

test("there are no cycles", () => {
  const cleared = new Set();
  const visit = (path, trail) => {
    assert.ok(!trail.includes(path), [...trail, path].join(" → "));
    if (cleared.has(path)) return;
    for (const [from, to] of imports) if (from === path) visit(to, [...trail, path]);
    cleared.add(path);
  };
  for (const path of modules) visit(path, []);
});

test("views and controls hold no variables, and nothing happens on import", async () => {
  for (const path of modules.filter((path) => /^www\/(app|ui|views)\//.test(path))) {
    assert.doesNotMatch(readFileSync(path, "utf8"), /^(export )?(let|var) /m, path);
    // Node has no document, and the wasm isn't loaded, so any use of either would throw.
    await import(`../../${path}`);
  }
});

test("a view's styles, which stay once loaded, reach no class of another view's", () => {
  const found = (path, pattern) => [...readFileSync(path, "utf8").matchAll(pattern)].map(([, text]) => text);
  const uses = modules.flatMap((path) =>
    found(path, /(?:class: |classList\.(?:add|toggle)\()"([^"]+)"/g).flatMap((names) =>
      names.split(" ").map((name) => [name, path]),
    ),
  );
  // The board and its pointer are in every view.
  const isAnothers = (path, sheet) => (view(path) ? view(path) !== view(sheet) : /ui\/(board|pointer)/.test(path));
  const wrong = files
    .filter((path) => view(path) && path.endsWith(".css"))
    .flatMap((sheet) =>
      found(sheet, /^ *\.([\w-]+)(?: \{|,)$/gm).flatMap((styled) =>
        uses.filter(([name, path]) => name === styled && isAnothers(path, sheet)).map((use) => [sheet, ...use]),
      ),
    );
  assert.ok(uses.length > 100);
  assert.deepEqual(wrong, []);
});
