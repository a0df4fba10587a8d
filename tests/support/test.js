// Specs import `test` and `expect` from here. Open pages by a relative address, such as
// `page.goto("#/solve")`: a leading slash would leave the site's folder.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { Host } from "./host.js";

export { expect };

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

export const test = base.extend({
  /** Fails a test on any console error or uncaught exception that `expectedErrors` does not match. */
  expectedErrors: [
    async ({ context }, use) => {
      /** @type {RegExp[]} A test that provokes an error pushes its pattern here. */
      const expected = [];
      const errors = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (failure) => errors.push(String(failure.error())));
      await use(expected);
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the browser's console").toEqual([]);
    },
    { auto: true },
  ],
  /** An empty static host, on an origin of its own. */
  host: ({}, use) => Host.provide(use),
});

/**
 * Fails on anything that axe finds wrong with the page as it stands.
 * @param {import("@playwright/test").Page} page
 */
export async function expectAccessible(page) {
  // Otherwise axe opens a tab in front of this one, and a covered tab may get no animation frames.
  // It needs that tab only to look into frames from other origins.
  const inThisTab = page.frames().length === 1;
  const { violations } = await new AxeBuilder({ page }).setLegacyMode(inThisTab).analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(faults, "accessibility faults").toEqual([]);
}

/**
 * Fails if the page is wider than its window.
 * @param {import("@playwright/test").Page} page
 */
export async function expectNoSidewaysScroll(page) {
  const excess = await page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(excess, "pixels past the window's edge").toBe(0);
}
