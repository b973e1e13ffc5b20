// What must hold of every view: axe finds nothing, no text is missing, a finger fits each control, and nothing
// scrolls sideways.

import axe from "axe-core";
import { expect, overflow } from "./fixtures.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** iOS zooms in on a field with small letters, and rewrites what is typed unless it is told not to. */
const fieldsUnfitForIos = () =>
  [...document.querySelectorAll("select, textarea, input:is(:not([type]), [type=text], [type=number])")]
    .filter(
      (field) =>
        Number.parseFloat(getComputedStyle(field).fontSize) < 16 ||
        (/^text/.test(field.type) && field.getAttribute("autocorrect") !== "off"),
    )
    .map((field) => field.cloneNode().outerHTML);

/** A fingertip needs 44 px. A board's tiles are as large as they can be, and a link may stand in a sentence. */
const tooSmallToTouch = () =>
  [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, select, summary, .button, nav a")]
    .filter((control) => matchMedia("(pointer: coarse)").matches && control.checkVisibility())
    .filter((control) => !control.closest(".board") && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => `${control.offsetWidth}×${control.offsetHeight} ${control.cloneNode().outerHTML}`);

/** Audits the page once the element that `ready` selects is showing. */
export async function audit(page, ready) {
  await expect(page.locator(ready).filter({ visible: true }).first()).toBeVisible();
  // Loading axe takes longer than running it, so each document gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }, WCAG);
  expect(violations, ready).toEqual([]);
  expect(await page.locator("body").innerText(), ready).not.toMatch(/undefined|null|NaN|\{\w+\}/);
  expect(await page.evaluate(fieldsUnfitForIos), ready).toEqual([]);
  expect(await page.evaluate(tooSmallToTouch), ready).toEqual([]);
  expect(await overflow(page), ready).toBeLessThanOrEqual(0);
}
