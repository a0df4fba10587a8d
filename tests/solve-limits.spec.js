// Files and pastes at the limits, and past them.

import { SINGLES, WING, control, digits, expectStatus, openSolved } from "./support/solve.js";
import { expect, test } from "./support/test.js";

const MB = 2 ** 20;
const LINES = Math.floor((20 * MB) / 82) - 2;
const LIST = `题目\n${SINGLES}\n${`${WING.puzzle}\n`.repeat(LINES - 2)}${SINGLES.replaceAll(".", "0")},easy\n`;

const open = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(buffer) });

test("a list of 20 MB opens, and only the chosen line reaches the box", async ({ page }) => {
  await page.goto("#/solve");
  await open(page, LIST);
  await expect(page.locator(".source")).toContainText(`${LINES} puzzles`);
  await expect(page.locator("[data-input]")).toHaveValue(SINGLES);
  await control(page, "next-puzzle").click();
  await expect.poll(() => digits(page)).toBe(WING.puzzle);
  await page.getByRole("spinbutton").fill(`${LINES}`);
  await expect(page.locator("[data-input]")).toHaveValue(/,easy$/);
  await expect(page).toHaveURL(`#/solve?p=${SINGLES}`);
  await expectStatus(page, "solved");
  await page.locator("[data-input]").fill(WING.puzzle);
  await expect(page.getByRole("spinbutton")).toHaveCount(0);
});

test("a long list in UTF-16 is decoded across its pieces", async ({ page }) => {
  await page.goto("#/solve");
  await open(page, Buffer.from(`\ufeff${`${WING.puzzle}\r\n`.repeat(20_000)}`, "utf16le"));
  await expect(page.locator(".source")).toContainText("20000 puzzles");
  await page.getByRole("spinbutton").fill("20000");
  await expect(page.locator("[data-input]")).toHaveValue(WING.puzzle);
});

for (const [lang, file, text] of [
  ["en", "file is over 20 MB", "text is over 1 MB"],
  ["zh", "文件超过 20 MB", "文本超过 1 MB"],
]) {
  test(`too much is refused in ${lang}, and the puzzle stays`, async ({ page }) => {
    await openSolved(page, WING.puzzle, `&lang=${lang}`);
    await open(page, "7".repeat(20 * MB + 1));
    await expect(page.locator(".source")).toContainText(file);
    await page.locator("[data-input]").evaluate((box, length) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "7".repeat(length));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, MB + 1);
    await expect(page.locator(".source")).toContainText(text);
    await expect(page.locator("[data-input]")).toHaveValue(WING.puzzle);
    expect(await digits(page)).toBe(WING.puzzle);
  });
}
