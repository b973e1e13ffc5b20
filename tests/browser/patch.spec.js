// How a view's fresh drawing is brought onto the page.

import { serve } from "../../scripts/lib/serve.js";
import { expect, test } from "./fixtures.js";

let source;
test.beforeAll(async () => {
  source = await serve("www");
});
test.afterAll(() => source.close());

test.beforeEach(async ({ page }) => {
  await page.route(source.url, (route) => route.fulfill({ contentType: "text/html", body: "<main></main>" }));
  await page.goto(source.url);
  await page.evaluate(async () => {
    Object.assign(window, await import("/ui/dom.js"), await import("/ui/patch.js"));
    window.root = document.querySelector("main");
  });
});

test("any drawing patched over any other gives the page that drawing it afresh would", async ({ page }) => {
  const differences = await page.evaluate(() => {
    let seed = 1;
    const below = (limit) => {
      seed = (seed * 48_271) % 2_147_483_647;
      return seed % limit;
    };
    const pick = (...choices) => choices[below(choices.length)];
    const plan = (depth) =>
      Array.from({ length: depth && below(5) }, () =>
        below(3)
          ? [pick("p", "div", "button"), { class: pick(false, "a", "a b"), title: pick(null, "x") }, plan(depth - 1)]
          : pick("one", "two", 0, null),
      );
    const draw = (parts) =>
      parts.map((part) => (Array.isArray(part) ? element(part[0], part[1], ...draw(part[2])) : part));
    return Array.from({ length: 300 }, () => plan(3)).filter((parts) => {
      patch(root, ...draw(parts));
      return !root.isEqualNode(element("main", {}, ...draw(parts)));
    });
  });
  expect(differences).toEqual([]);
});

test("a field keeps its focus and caret while things come and go around it", async ({ page }) => {
  await page.evaluate(() => {
    const view = createView(root, { text: "" }, ({ text }) => [
      text.length % 2 === 1 && element("p", {}, "odd"),
      element("input", { type: "text", value: text, oninput: (event) => view.update({ text: typedIn(event) }) }),
    ]);
    view.update();
  });
  await page.locator("input").focus();
  for (const key of ["a", "d", "ArrowLeft", "b", "c"]) await page.keyboard.press(key);
  await expect(page.locator("input")).toHaveValue("abcd");
});

test("a button does what its latest drawing says, once, and one with other words is another button", async ({
  page,
}) => {
  const outcome = await page.evaluate(() => {
    const heard = [];
    const draw = (label, mark) => patch(root, element("button", { onclick: () => heard.push(mark) }, label));
    draw("Next", 1);
    const first = root.firstChild;
    draw("Next", 2);
    first.click();
    draw("Delete", 3);
    return { heard, isStillThere: first.isConnected };
  });
  expect(outcome).toEqual({ heard: [2], isStillThere: false });
});

test("a part is drawn once for each value", async ({ page }) => {
  const drawn = await page.evaluate(() => {
    const drawn = [];
    for (const value of ["a", "a", "b", "b"])
      patch(
        root,
        element(
          "div",
          {},
          drawnFor(value, () => element("p", {}, drawn.push(value))),
        ),
      );
    return drawn;
  });
  expect(drawn).toEqual(["a", "b"]);
});
