import { execSync } from "node:child_process";

import { onPath } from "./programs.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} The browser named by `PENCILMARK_CHROMIUM`, or one on `PATH`. */
export function findChromium() {
  return process.env.PENCILMARK_CHROMIUM || onPath(NAMES);
}

/** Before any test: lets Playwright fetch its own browser if the machine has none. */
export default function provideChromium() {
  if (findChromium()) return;
  try {
    execSync("npx --no -- playwright install chromium", { stdio: "inherit", timeout: 600_000 });
  } catch (cause) {
    throw new Error("Install Chromium, or set PENCILMARK_CHROMIUM to its path.", { cause });
  }
}
