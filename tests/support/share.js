// Helpers for the specs of the Share dialog.

import { readFileSync } from "node:fs";

import { WING, card, control, openSolved } from "./solve.js";
import { expect } from "./test.js";

/** @typedef {import("@playwright/test").Page} Page */

export const HOSTILE_TITLE = `<script>pwned()</script> "a" 'b' \`c\` {{ d }} {% e %} >}} \\" **f** &amp;`;
export const HOSTILE_NOTE = `</p></script><img src=x onerror=pwned()> \`g\`\n\n# h [i](j) _k_ {{< l >}} {% endraw %} 中文\\`;

/** @param {Page} page */
export const dialog = (page) => page.getByRole("dialog");

/** @param {Page} page @param {string} name */
export const output = (page, name) => page.locator(`[data-output="${name}"]`);

/** Opens the Solve page at its XY-Wing, and gives the step's sentences. @param {Page} page */
export async function openAtWing(page, rest = "") {
  await openSolved(page, WING.puzzle, rest);
  await page.locator(".steps button", { hasText: "XY-Wing" }).click();
  await expect(card(page)).toHaveAttribute("data-technique", "xy-wing");
  return sentences(page);
}

/** @param {Page | import("@playwright/test").Locator | import("@playwright/test").FrameLocator} place */
export const sentences = (place) => place.locator(".beats li p").allTextContents();

/** Opens the dialog and makes some choices. @param {Page} page @param {string[]} choices */
export async function share(page, ...choices) {
  await control(page, "share").first().click();
  await choose(page, ...choices);
}

/** Picks each radio button or ticks each box, by its name. @param {Page} page @param {string[]} choices */
export async function choose(page, ...choices) {
  for (const name of choices) await dialog(page).getByLabel(name, { exact: true }).and(page.locator("input")).check();
}

/** @param {Page} page */
export async function writeHostileWords(page) {
  await dialog(page).getByLabel("Title").fill(HOSTILE_TITLE);
  await dialog(page).getByLabel("Your note").fill(HOSTILE_NOTE);
}

/** Saves the file on offer. @param {Page} page */
export async function download(page) {
  const link = control(page, "download");
  await expect(link).toBeVisible({ timeout: 90_000 });
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
