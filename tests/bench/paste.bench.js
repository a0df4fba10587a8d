// From a paste to the frames that show the first of the answer, and the whole of it.

import { digits, expectStatus } from "../support/solve.js";
import { expect, test } from "../support/test.js";
import { readPuzzles, writeFigures } from "./files.js";

/** Runs in the page. */
async function paste(puzzle) {
  const find = (selector) => document.querySelector(selector);
  const board = () => [...document.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.digit ?? ".").join("");
  const signs = {
    board: () => [...board()].every((digit, cell) => puzzle[cell] === "." || puzzle[cell] === digit),
    verdict: () => /one solution/i.test(find("#verdict").textContent),
    step: () => find("[data-step]"),
    path: () => find("[data-status]"),
  };
  const [times, start] = [{}, performance.now()];
  find("[data-input]").value = puzzle;
  find("[data-input]").dispatchEvent(new InputEvent("input", { bubbles: true }));
  while (!times.path) {
    await new Promise(requestAnimationFrame);
    const shown = Object.keys(signs).filter((name) => !times[name] && signs[name]());
    // A task queued during a frame runs once the frame is drawn.
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    for (const name of shown) times[name] = performance.now() - start;
  }
  const opensWithSingle = /single|full-house/.test(find("[data-step]").dataset.technique);
  return [Math.max(times.board, times.verdict, opensWithSingle ? times.step : 0), times.path];
}

test("pastes", async ({ page, browser }) => {
  const comeToRest = async () => {
    await expectStatus(page, "solved");
    await expect(page.locator(".rating")).toBeVisible();
  };
  await page.goto("#/solve");
  await comeToRest();
  const rows = [];
  for (const puzzle of readPuzzles()) {
    rows.push(await page.evaluate(paste, puzzle));
    await comeToRest();
    expect(await digits(page)).toMatch(new RegExp(puzzle));
  }
  writeFigures(browser, rows);
});
