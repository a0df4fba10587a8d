// The embedded player in Firefox, on a blog with an origin of its own.

import { Host, builtSite } from "../support/host.js";
import { WING } from "../support/solve.js";
import { click, control, expectDigits, expectShown, test as base } from "./support.js";

const test = base.extend({
  /** The site's address, on a host that lets other origins read it. */
  home: ({}, use) =>
    Host.provide((host) => {
      host.headers = () => ({ "Access-Control-Allow-Origin": "*" });
      return use(host.publish(builtSite()));
    }),
});

const PLAYER = "pencilmark-player >>>";

function post(body) {
  const page = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body}`;
  return new Map([["index.html", Buffer.from(page)]]);
}

async function expectToPlay(frame) {
  await expectShown(frame, `${PLAYER} [data-step="1"]`);
  await expectDigits(frame, PLAYER).toBe(WING.puzzle);
  await click(frame, `${PLAYER} ${control("next-step")}`);
  await expectShown(frame, `${PLAYER} [data-step="2"]`);
}

test("the tag plays on another origin", async ({ tab, host, home }) => {
  const body = `<script src="${home}embed.js"></script><pencilmark-player puzzle="${WING.puzzle}"></pencilmark-player>`;
  await tab.goto(host.publish(post(body)));
  await expectToPlay(tab);
});

test("the player plays in a sandboxed frame", async ({ tab, host, home }) => {
  const body = `<iframe sandbox="allow-scripts" width="360" height="640" src="${home}embed.html?p=${WING.puzzle}&lang=zh"></iframe>`;
  await tab.goto(host.publish(post(body)));
  await expectToPlay(await (await tab.$("iframe")).contentFrame());
});
