import { control } from "./support/solve.js";
import { expect, expectAccessible, test } from "./support/test.js";

const grade = (page) => page.locator("[data-grade]");
const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
const box = ({ row, column }) => `${Math.ceil(row / 3)} ${Math.ceil(column / 3)}`;

/** A drill depends on the time, so a fixed time makes the run repeatable. */
async function open(page, id) {
  await page.clock.setFixedTime(1_800_000_000_000);
  await page.goto(`#/learn/${id}/practice`);
  await expect(page.locator(".task")).toBeVisible();
}

function readBoard(page) {
  const read = (cells) =>
    cells.map(({ dataset, children }) => ({
      name: dataset.cell,
      row: Number(dataset.cell[1]),
      column: Number(dataset.cell[3]),
      digit: dataset.digit,
      marks: [...children].map((child) => child.dataset.candidate).filter(Boolean),
    }));
  return page.locator("[data-cell]").evaluateAll(read);
}

/** Every pointing on the board, found without the product's help. */
async function pointings(page) {
  const cells = await readBoard(page);
  const found = [];
  for (const digit of "123456789") {
    const places = cells.filter(({ marks }) => marks.includes(digit));
    for (const home of new Set(places.map(box))) {
      const pattern = places.filter((place) => box(place) === home);
      const line = ["row", "column"].find((line) => pattern.every((place) => place[line] === pattern[0][line]));
      const victim = line && places.find((place) => box(place) !== home && place[line] === pattern[0][line]);
      if (victim && pattern.length > 1) found.push({ digit, cells: pattern.map(({ name }) => name), victim: victim.name });
    }
  }
  return found;
}

async function answer(page, { cells, victim, digit }) {
  await control(page, "clear").tap();
  await control(page, "tool-pattern").tap();
  for (const name of cells) await cell(page, name).tap();
  await control(page, "tool-delete").tap();
  await cell(page, victim).tap();
  await page.locator(".digits").getByRole("button", { name: digit }).tap();
  await control(page, "check").tap();
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("each valid instance is accepted, and progress survives a reload", async ({ page }) => {
    await open(page, "pointing");
    await expect(async () => {
      await control(page, "next-drill").tap();
      await expect(page.locator(".task")).toBeVisible();
      expect((await pointings(page)).length).toBeGreaterThan(1);
    }).toPass({ intervals: [0] });
    for (const instance of (await pointings(page)).slice(0, 2)) {
      await answer(page, instance);
      await expect(grade(page)).toHaveAttribute("data-grade", "right");
    }
    await expectAccessible(page);
    await page.goto("#/learn");
    await page.reload();
    await expect(page.locator('li[data-lesson="pointing"]')).toContainText("1 of 1 right");
  });

  test("a deletion without its whole pattern is told what fails", async ({ page }) => {
    await open(page, "pointing");
    const [instance] = await pointings(page);
    await answer(page, { ...instance, cells: instance.cells.slice(1) });
    await expect(grade(page)).toHaveAttribute("data-grade", "true-otherwise");
    await expect(grade(page)).toContainText("not with the cells that you marked");
  });

  test("help comes in stages, and ends with the argument", async ({ page }) => {
    await open(page, "xy-wing");
    await control(page, "hint").tap();
    await expect(page.locator(".said")).toHaveCount(1);
    await control(page, "hint").tap();
    await expect(page.locator('[data-cell][data-role="pattern"]')).toHaveCount(3);
    await control(page, "argument").tap();
    await expect(page.locator("[data-technique]")).toHaveAttribute("data-technique", "xy-wing");
  });
});

test("a wrong digit and then the right one, by keyboard alone", async ({ page }) => {
  await open(page, "full-house");
  const cells = await readBoard(page);
  const houses = [({ row }) => row, ({ column }) => column, box].flatMap((of) =>
    cells.map((member) => cells.filter((other) => of(other) === of(member))),
  );
  const house = houses.find((house) => house.filter(({ digit }) => !digit).length === 1);
  const gap = house.find(({ digit }) => !digit);
  const missing = [..."123456789"].find((digit) => house.every((member) => member.digit !== digit));

  await page.locator(".back").focus();
  await page.keyboard.press("Tab");
  for (let row = 1; row < gap.row; row += 1) await page.keyboard.press("ArrowDown");
  for (let column = 1; column < gap.column; column += 1) await page.keyboard.press("ArrowRight");
  for (const [digit, verdict] of [[String((Number(missing) % 9) + 1), "wrong"], [missing, "right"]]) {
    await page.keyboard.press(digit);
    await page.keyboard.press("Enter");
    await expect(grade(page)).toHaveAttribute("data-grade", verdict);
    await expect(cell(page, gap.name)).toContainText(digit);
  }
});

test("mixed practice leaves the technique unnamed", async ({ page }) => {
  await open(page, "mixed");
  await expect(page.locator(".learn")).not.toContainText(/Single|House|Pointing/);
  await control(page, "highlight").selectOption({ index: 5 });
  const fives = (await readBoard(page)).filter(({ digit }) => digit === "5");
  await expect(page.locator('[data-cell][data-role="source"]')).toHaveCount(fives.length);
});
