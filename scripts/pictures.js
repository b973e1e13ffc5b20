// npm run pictures: draws the icons, a link's preview and the README's screenshots again, from the built site.

import { readFileSync } from "node:fs";
import { withSite } from "./lib/chromium.js";

const ICON = readFileSync("www/icons/icon.svg", "utf8");
const SHUFFLED = "#board=1,2,3/7,0,5/8,4,6";

/** The first screen, rearranged as a card for a chat. */
const PREVIEW_STYLES = `
  body { display: flex; gap: 64px; align-items: center; justify-content: center; height: 100vh; padding: 0; }
  .top { display: block; width: 500px; height: auto; white-space: normal; }
  .top h1 { width: auto; margin: 0; font-size: 104px; }
  .top::after { content: "Slide the tiles, learn a way that always works, and watch A* find the shortest."; font-size: 38px; color: var(--quiet); }
  .play { display: block; --stage: 490px; }
  .top :is(img, nav, #tools), .side, .aside, .game > :not(.stage) { display: none; }`;

await withSite("dist", async (browser, url) => {
  /** @type {(hash: string, width: number, height: number, more?: {}) => Promise<import("@playwright/test").Page>} */
  async function open(hash, width, height, more) {
    const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce", ...more });
    await page.goto(url + hash, { waitUntil: "networkidle" });
    return page;
  }

  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    // A launcher may cut a circle out of it, so the tray's colour goes to the edges.
    await page.setContent(`<body style="margin: 12%; background: #6b4226; overflow: hidden">${ICON}`);
    await page.screenshot({ path: `www/icons/icon-${side}.png` });
  }

  const preview = await open(SHUFFLED, 1200, 630, { bypassCSP: true });
  await preview.addStyleTag({ content: PREVIEW_STYLES });
  await preview.screenshot({ path: "www/icons/preview.png" });

  const play = await open("#board=8,1,3/4,0,2/7,6,5", 1200, 740);
  await play.click("#solve");
  await play.locator(".path button").nth(4).click();
  await play.mouse.move(0, 0);
  await play.screenshot({ path: "docs/play.png" });

  const real = await open(`${SHUFFLED}&view=real`, 1024, 700);
  await real.getByRole("button", { name: "Follow along" }).click();
  await real.locator("#real progress").waitFor();
  await real.screenshot({ path: "docs/real.png" });

  const learn = await open("#board=8,1,3/4,0,2/7,6,5&view=learn&step=6", 1024, 700);
  await learn.locator("#open-list li").first().waitFor();
  await learn.screenshot({ path: "docs/learn.png" });
});
