// `cargo xtask bench` leaves the puzzles in a folder, and takes the figures from it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const file = (name) => join(process.env.PENCILMARK_BENCH, name);

export const readPuzzles = () => readFileSync(file("puzzles.txt"), "utf8").trim().split("\n");

/** @param {import("@playwright/test").Browser} browser @param {number[][]} rows */
export function writeFigures(browser, rows) {
  const name = `Chromium ${browser.version().split(".")[0]}`;
  writeFileSync(file("figures.txt"), [name, ...rows.map((row) => row.join(" "))].join("\n"));
}
