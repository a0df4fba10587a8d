// Every kind of page, under each way in which a reader may have set up their screen.

import { TOUR, cell, openArgument, openDrill, openWing } from "./support/access.js";
import { control, sentence } from "./support/solve.js";
import { DESKTOP, expect, expectAccessible, expectNoSidewaysScroll, test } from "./support/test.js";

const NARROW = { width: 320, height: 640 };
/** The second is also a desktop window at 200%. The third is wide enough for the desktop's rules. */
const SIDEWAYS = [{ width: 740, height: 360 }, { width: 640, height: 400 }, { width: 844, height: 390 }];

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [name, open] of Object.entries(TOUR)) {
  test(`${name} passes axe in both themes, fits 320 pixels, and keeps still`, async ({ page }) => {
    test.slow(name.endsWith("lesson"), "axe reads every cell of several boards");
    await page.setViewportSize(DESKTOP);
    await open(page, "en");
    await expectAccessible(page);
    for (const viewport of [...SIDEWAYS, NARROW]) {
      await page.setViewportSize(viewport);
      await expectNoSidewaysScroll(page);
    }
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
    const moving = (all) => all.filter((it) => /^(board-|transform)/.test(it)).length;
    const motions = await page.locator("body *").evaluateAll((all) =>
      all.map(getComputedStyle).flatMap((style) => [style.animationName, style.transitionProperty]),
    );
    expect(moving(motions), "things that move").toBe(0);
  });
}

const TOGETHER = {
  Solve: [openWing, (page) => [sentence(page), control(page, "next")]],
  Play: [openArgument, (page) => [sentence(page)]],
  "a drill": [openDrill, (page) => [page.locator(".task")]],
  "a lesson": [TOUR.lesson, (page) => [sentence(page).first(), control(page, "next").first()]],
};

for (const [name, [open, words]] of Object.entries(TOGETHER)) {
  test(`on its side, a phone shows the board and the words of ${name} together`, async ({ page }) => {
    await open(page, "zh");
    const board = page.locator(name === "a lesson" ? ".example .board" : ".board").first();
    for (const viewport of SIDEWAYS) {
      await page.setViewportSize(viewport);
      await board.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
      for (const part of [board, ...words(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await board.boundingBox()).height).toBeGreaterThan(300);
    }
  });
}

test("forced colours leave chosen things unlike the rest", async ({ page }) => {
  const look = (locator) =>
    locator.first().evaluate((it) => {
      const { borderBottom, outline, stroke } = getComputedStyle(it);
      return [borderBottom, outline, stroke].join();
    });
  const expectUnlike = async (one, other) => expect(await look(page.locator(one))).not.toBe(await look(page.locator(other)));
  await page.emulateMedia({ forcedColors: "active" });
  await openWing(page);
  await expectUnlike(".beats [aria-current]", ".beats li:not([aria-current])");
  await expectUnlike(".row[aria-current]", ".row:not([aria-current])");
  await expectUnlike(".timeline .now", ".timeline .ahead");
  await expectUnlike("nav [aria-current]", "nav a:not([aria-current])");
  await openDrill(page);
  await cell(page, "r5c5").click();
  await expectUnlike(".tools [aria-pressed=true]", ".tools [aria-pressed=false]");
  await expect(page.locator(".board .tint")).not.toHaveCSS("stroke", "none");
});
