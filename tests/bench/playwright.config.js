// The browser's part of `cargo xtask bench`.

import { defineConfig } from "@playwright/test";

import tests from "../../playwright.config.js";

export default defineConfig({
  testMatch: "*.bench.js",
  globalSetup: "../support/chromium.js",
  outputDir: "../../test-results",
  workers: 1,
  reporter: "line",
  timeout: 900_000,
  expect: tests.expect,
  use: tests.use,
  webServer: tests.webServer,
});
