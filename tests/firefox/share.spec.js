// The Share dialog in Firefox, whose canvas draws the pictures.

import { GifReader } from "omggif";
import { PNG } from "pngjs";

import { builtSite } from "../support/host.js";
import { bytesAt, redPixels, redPixelsByFrame, scan } from "../support/pictures.js";
import { WING } from "../support/solve.js";
import { click, control, expect, expectShown, test } from "./support.js";

const STEP = '[data-technique="xy-wing"]';

async function choose(tab, ...names) {
  for (const name of names) await click(tab, `::-p-xpath(//dialog//label[. = "${name}"])`);
}

async function pictureOnShow(tab, name) {
  await tab.waitForSelector(`${control("download")}[download="${name}"]`, { timeout: 90_000 });
  return bytesAt(await tab.$eval("dialog img", (picture) => picture.src));
}

test("a step is shared as a link, a PNG with its QR code, and a GIF", async ({ tab, host }) => {
  await tab.goto(`${host.publish(builtSite())}#/solve?p=${WING.puzzle}&lang=en`);
  await expectShown(tab, '[data-status="solved"]');
  await click(tab, control("key-step"));
  await expectShown(tab, STEP);
  const beats = await tab.$$eval(".beats li", (all) => all.length);
  await click(tab, control("share"));
  await expectShown(tab, `pencilmark-player >>> ${STEP}`);
  const link = await tab.$eval('[data-output="link"]', (field) => field.value);

  await choose(tab, "Picture", "Add a QR code that opens it");
  await expect.poll(async () => scan(PNG.sync.read(await pictureOnShow(tab, "xy-wing.png"))), { timeout: 90_000 }).toBe(link);
  expect(redPixels(PNG.sync.read(await pictureOnShow(tab, "xy-wing.png")).data)).toBeGreaterThan(100);

  await choose(tab, "Animated GIF");
  const reds = redPixelsByFrame(new GifReader(await pictureOnShow(tab, "xy-wing.gif")));
  expect(reds).toHaveLength(beats);
  expect(reds.at(-1)).toBeGreaterThan(reds[0]);

  await tab.goto("about:blank");
  await tab.goto(link);
  await expectShown(tab, `${STEP}[data-step="1"]`);
});
