// Handing over a puzzle: pastes good and bad, typing, and a solver that fails.

import { SINGLES, WING, card, control, digits, expectStatus, openSolved } from "./support/solve.js";
import { PHONE, expect, expectAccessible, test } from "./support/test.js";

const WORKER = /worker_bg\.wasm/;

test("a pasted grid shows its first line, not the empty one after it", async ({ page }) => {
  await page.goto("#/solve");
  await page.locator("[data-input]").fill(`${WING.puzzle.match(/.{9}/g).join("\n")}\n`);
  await expect.poll(() => digits(page)).toBe(WING.puzzle);
  await expectStatus(page, "solved");
  await expect(page.locator("[data-input]")).toHaveJSProperty("scrollTop", 0);
});

test("unreadable text names its cause, stays in the box, and is read once mended", async ({ page }) => {
  const rows = WING.puzzle.match(/.{9}/g);
  const damaged = rows.with(3, rows[3].slice(1)).join("\n");
  await page.goto("#/solve");
  await page.locator("[data-input]").fill(damaged);
  await expectStatus(page, "unreadable");
  await expect(page.locator("[data-status]")).toContainText(/row 4 has (8|eight) cells/i);
  await expect(page.locator("[data-input]")).toHaveValue(damaged);
  await expectAccessible(page);
  await page.locator("[data-input]").fill(rows.join("\n"));
  await expectStatus(page, "solved");
});

test("markup in the address stays text", async ({ page }) => {
  const markup = "<img src=x>";
  await page.goto(`#/solve?p=${encodeURIComponent(markup)}`);
  await expectStatus(page, "unreadable");
  await expect(page.locator("[data-input]")).toHaveValue(markup);
  await expect(page.locator("img")).toHaveCount(0);
});

const marksOf = (digit) => "123456789".replace(/./g, (mark) => (digit === "." || mark === digit ? mark : "."));
const ODD = [
  ["an empty grid", ".".repeat(81), "multiple-solutions"],
  ["a grid with thousands of solutions", WING.puzzle.slice(0, 45).padEnd(81, "."), "multiple-solutions"],
  ["a full grid", WING.solution, "solved"],
  ["a candidate grid with no givens", WING.puzzle.replace(/./g, marksOf), "solved"],
  ["a wrong given", `2${WING.puzzle.slice(1)}`, "no-solution"],
  ["a wrong placed digit", `:0000:x:+2${WING.puzzle.slice(1)}:::`, "mistake"],
];

for (const [name, text, status] of ODD) {
  test(`${name} is ${status}`, async ({ page }) => {
    await page.goto("#/solve");
    await page.locator("[data-input]").fill(text);
    await expect(page).toHaveURL(/p=/);
    await expectStatus(page, status);
    await page.reload();
    await expectStatus(page, status);
  });
}

test("clashing givens are shown, and can be mended on the board", async ({ page }) => {
  await page.goto(`#/solve?p=8${WING.puzzle.slice(1)}`);
  await expectStatus(page, "no-solution");
  const clashing = page.locator('[data-cell][data-role="conflict"]');
  expect(await clashing.evaluateAll((cells) => cells.map((cell) => cell.dataset.cell))).toEqual(["r1c1", "r1c3"]);
  await control(page, "mend").click();
  await page.keyboard.press("Delete");
  await page.keyboard.press("Enter");
  await expectStatus(page, "solved");
});

test("a puzzle can be typed on a keyboard", async ({ page }) => {
  await page.goto("#/solve");
  await control(page, "type").click();
  await page.keyboard.type(SINGLES);
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-input]")).toHaveValue(SINGLES);
  await expectStatus(page, "solved");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a puzzle can be tapped in", async ({ page }) => {
    await page.goto("#/solve");
    await control(page, "type").tap();
    await expect(page.locator(".board")).toBeInViewport({ ratio: 0.99 });
    await expect(control(page, "solve")).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
    for (const { 0: digit, index } of SINGLES.matchAll(/\d/g)) {
      await page.locator("[data-cell]").nth(index).tap();
      await control(page, "digit").nth(digit - 1).tap();
    }
    await control(page, "solve").tap();
    await expectStatus(page, "solved");
    expect(await digits(page)).toBe(SINGLES);
  });
});

test("a new paste ends a busy worker", async ({ page, context }) => {
  await context.route(WORKER, () => {}, { times: 1 });
  const stalled = context.waitForEvent("request", (request) => WORKER.test(request.url()));
  const [worker] = await Promise.all([page.waitForEvent("worker"), stalled, page.goto(`#/solve?p=${WING.puzzle}`)]);
  await Promise.all([worker.waitForEvent("close"), page.locator("[data-input]").fill(SINGLES)]);
  await expectStatus(page, "solved");
  expect(await digits(page)).toBe(SINGLES);
});

test("a new paste goes to the idle workers, and is told nothing of the old puzzle", async ({ page }) => {
  await openSolved(page, WING.puzzle);
  await expect(page.locator(".rating")).toContainText("4.2");
  const workers = page.workers();
  await page.locator("[data-input]").fill(SINGLES);
  await expect(page.locator(".rating")).toContainText("Easy");
  await expect(page.locator(".steps")).not.toContainText("XY-Wing");
  await page.locator("[data-input]").blur();
  await page.keyboard.press("End");
  await expect.poll(() => digits(page)).toMatch(new RegExp(`^(?!.*\\.)${SINGLES}$`));
  expect(page.workers().map((worker) => workers.includes(worker))).toEqual([true, true]);
});

test("steps that are queued behind a new paste are never shown as its own", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    window.Worker = class extends Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => window.heard.push([this, data]));
      }
    };
  });
  await openSolved(page, WING.puzzle);
  // Within one script, the page acts on neither the paste nor the replies.
  await page.locator("[data-input]").evaluate((box, puzzle) => {
    box.value = puzzle;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    // The first reply says that the worker is ready, and the last that it is done.
    const replies = window.heard.filter(([worker]) => worker === window.heard[0][0]).slice(1, -1);
    for (const [worker, data] of replies) worker.dispatchEvent(new MessageEvent("message", { data }));
  }, WING.solution.replace("5", "."));
  await expect(page.locator("#verdict")).toContainText(/\b1 step\b/);
  await expect(page.locator(".steps .row")).toHaveCount(1);
});

test("work shows progress, and can be cancelled and taken up again", async ({ page, context }) => {
  await context.route(WORKER, () => {});
  await page.goto(`#/solve?p=${WING.puzzle}`);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await control(page, "cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);
  await context.unroute(WORKER);
  await control(page, "retry").click();
  await expectStatus(page, "solved");
});

test("a failed download is reported, with the puzzle intact", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/Failed to (fetch|load)/);
  await context.route(WORKER, (route) => route.abort());
  await page.goto(`#/solve?p=${WING.puzzle}`);
  await expect(page.locator("#verdict")).toContainText("could not be loaded");
  expect(await digits(page)).toBe(WING.puzzle);
  await context.unroute(WORKER);
  await control(page, "retry").click();
  await expectStatus(page, "solved");
});

test("a dead worker is reported, with the reader's place intact", async ({ page, expectedErrors }) => {
  expectedErrors.push(/provoked/);
  await openSolved(page, WING.puzzle, "&step=7");
  await page.workers()[0].evaluate('setTimeout(() => { throw new Error("provoked"); }, 100)');
  await expect(page.locator("#verdict")).toContainText("it stopped");
  await control(page, "retry").click();
  await expectStatus(page, "solved");
  await expect(card(page)).toHaveAttribute("data-step", "7");
});
