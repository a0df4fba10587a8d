// Playwright drives only its own build of Firefox. So here `tab` is a Puppeteer page in the stock one.

import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { Host } from "../support/host.js";
import { onPath } from "../support/programs.js";
import { DESKTOP } from "../support/test.js";

export { expect };

export const test = base.extend({
  firefox: [
    async ({}, use) => {
      const executablePath = process.env.PENCILMARK_FIREFOX || onPath(["firefox-esr", "firefox"]);
      if (!executablePath) throw new Error("Install Firefox, or set PENCILMARK_FIREFOX to its path.");
      const firefox = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: DESKTOP, timeout: 0 });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  /** An empty static host. Its origin is new, and so is all that the browser stores for it. */
  host: ({}, use) => Host.provide(use),
  /** Any console error or uncaught exception fails the test. */
  tab: async ({ firefox }, use) => {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const errors = [];
    tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    tab.on("pageerror", (error) => errors.push(String(error)));
    await use(tab);
    await context.close();
    expect(errors, "errors in the browser's console").toEqual([]);
  },
});

export const control = (name) => `[data-action="${name}"]`;

export const click = (tab, selector) => tab.locator(selector).click();

/** Waits on what `read` gives for all the matching elements. */
const expectAll = (tab, selector, read) => expect.poll(() => tab.$$eval(selector, read), selector);

export const expectText = (tab, selector) => expectAll(tab, selector, (all) => all.map((one) => one.textContent).join(" "));

export const expectShown = (tab, selector) => expectAll(tab, selector, (all) => all.some((one) => one.checkVisibility())).toBe(true);

export const expectDigits = (tab, within = "") =>
  expectAll(tab, `${within} [data-cell]`, (cells) => cells.map((cell) => cell.dataset.digit ?? ".").join(""));
