import { expect, test } from "./support/test.js";

const MODULES = [
  { link: "Lab", binary: "lab", content: ".lab h1" },
  { link: "Play", binary: "game", content: ".chooser" },
];

for (const { link, binary, content } of MODULES) {
  for (const file of [`${binary}.js`, `${binary}_bg.wasm`]) {
    test(`${file} loads only when asked for, and can be tried again`, async ({ page, expectedErrors }) => {
      let requests = 0;
      await page.route(
        (url) => url.pathname.endsWith(`/${file}`),
        (route) => (++requests === 1 ? route.abort() : route.continue()),
      );
      const go = (name) => page.getByRole("navigation").getByRole("link", { name, exact: true }).click();
      await page.goto("#/solve");
      await expect(page.locator("[data-status]")).toBeVisible();
      expect(requests).toBe(0);

      expectedErrors.push(/ERR_FAILED/);
      await go(link);
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await page.getByRole("button", { name: "Try again" }).click();
      await expect(page.locator(content)).toBeVisible();

      await page.goBack();
      await expect(page.locator(content)).toBeHidden();
      await go(link);
      await expect(page.locator(content)).toBeVisible();
      expect(requests).toBe(2);
    });
  }
}

test("one module takes over from another, and no two roots share a number", async ({ page }) => {
  await page.goto("#/solve");
  const roots = [await page.evaluate(() => document.body.__yew_subtree_id)];
  for (const { link, content } of [...MODULES, ...MODULES]) {
    await page.getByRole("navigation").first().getByRole("link", { name: link, exact: true }).click();
    await expect(page.locator(content)).toBeVisible();
    await expect(page.locator("main style")).toHaveCount(1);
    roots.push(await page.locator("main > div").evaluate((host) => host.__yew_subtree_id));
  }
  expect(new Set(roots).size).toBe(roots.length);
});
