// The solver is one program, natively and in the browser.

import { execFileSync } from "node:child_process";

import { AI_ESCARGOT } from "./support/solve.js";
import { expect, test } from "./support/test.js";
import { askWorker } from "./support/worker.js";

/** @returns {string[]} The lines that the command prints. */
function pencilmark(args, input = "") {
  const cargo = ["run", "--quiet", "--package", "pencilmark", "--"];
  const printed = execFileSync("cargo", [...cargo, ...args.split(" ")], { input, encoding: "utf8", maxBuffer: 1e9 });
  return printed.trim().split("\n");
}

test("the same puzzles give the same steps, proofs and words as in the command", async ({ page }) => {
  test.setTimeout(900_000); // The command may have to be built.
  const examples = pencilmark("techniques --format json").map((line) => JSON.parse(line));
  const quick = examples.filter(({ family }) => family !== "exotic").map(({ example }) => example);
  const puzzles = [...pencilmark("generate --seed 1 --count 30"), ...quick, AI_ESCARGOT.puzzle];
  const native = pencilmark("solve --format json", puzzles.join("\n"));

  await page.goto("#/learn");
  const orders = puzzles.map((puzzle) => [puzzle, "", "", "", "en", "rc"]);
  const inBrowser = await askWorker(page, orders, ([reply]) => reply.data);

  expect(native).toHaveLength(puzzles.length);
  expect(puzzles.filter((_, index) => inBrowser[index] !== native[index])).toEqual([]);
});
