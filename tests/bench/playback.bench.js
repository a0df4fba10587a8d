// The longest task of the page's thread, on a slow device, with one of the hardest puzzles.

import { card, control, digits, expectStatus, skim } from "../support/solve.js";
import { PHONE, expect, test } from "../support/test.js";
import { writeFigures } from "./files.js";

const EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
const SLOWDOWN = 4;
/** Hard steps have hundreds of beats. Each plays for so many milliseconds, and is then skipped. */
const GLIMPSE = 250;

test.use({ viewport: PHONE });

test("playback", async ({ page, browser, context }) => {
  /** In milliseconds of the thread's own time, which leaves out waiting for a busy machine. */
  async function longestTask(during) {
    await browser.startTracing(page, { categories: ["toplevel", "__metadata"] });
    await during();
    const events = JSON.parse(await browser.stopTracing()).traceEvents;
    const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid);
    const tasks = events.filter(({ tid, tdur }) => threads.includes(tid) && tdur);
    expect(tasks.length).toBeGreaterThan(0);
    return tasks.reduce((longest, { tdur }) => Math.max(longest, tdur / 1000), 0);
  }

  await page.goto("#/solve");
  await expectStatus(page, "solved");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });

  const arriving = await longestTask(async () => {
    await page.locator("[data-input]").fill(EASTER_MONSTER);
    await expectStatus(page, "solved", 600_000);
  });
  await page.locator("[data-input]").blur();
  const glimpseEachStep = (skip) => async () => {
    while (await card(page).count()) {
      await page.waitForTimeout(GLIMPSE);
      await skip();
    }
    expect(await digits(page)).not.toContain(".");
  };

  // The page's own clock moves on from a timer too.
  const skipFromTimer = () => setTimeout(() => document.querySelector("[data-action=next-step]").click());
  await skim(page);
  const playing = await longestTask(glimpseEachStep(() => page.evaluate(skipFromTimer)));

  // Chromium may handle a key and draw the frame after it in one task.
  await page.keyboard.press("Home");
  await expect(card(page)).toHaveAttribute("data-step", "1");
  await control(page, "play").click();
  const skipping = await longestTask(glimpseEachStep(() => page.keyboard.press("Shift+ArrowRight")));
  writeFigures(browser, [[arriving, playing, skipping]]);
});
