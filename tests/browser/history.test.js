// The browser's Back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { useSite } from "./support/suite.js";

const site = useSite();

const back = (visit) => visit.page.evaluate(() => history.back());
const isAtBottom = (visit) => visit.page.waitForFunction(() => !history.state?.depth);

test("Back closes a dialog, then the review under it, and the game stays", async () => {
  const visit = await site.open({ moves: "@0+ B1+" });
  for (const name of ["More", "Review", "Rules"]) await visit.button(name).click();
  await back(visit);
  await visit.page.locator("dialog").waitFor({ state: "detached" });
  assert.ok(await visit.button("Engine").isVisible());
  await back(visit);
  await visit.button("Engine").waitFor({ state: "detached" });
  assert.equal(await visit.moves(), "@0+ B1+");
  await back(visit);
  await visit.way("Go on with your game").waitFor();
});

test("after a dialog is closed by hand, or brought back by a reload and closed, Back leaves the page", async () => {
  const visit = await site.prepare();
  const earlier = `${site.host.address()}?earlier`;
  await visit.page.goto(earlier);
  await visit.arrive();
  await visit.button("Rules").click();
  await visit.page.keyboard.press("Escape");
  await isAtBottom(visit);
  await visit.button("Rules").click();
  await visit.reload();
  await visit.button("Close").click();
  await isAtBottom(visit);
  // Playwright does not notice when Firefox brings a page back from its cache, so the page itself is asked.
  const address = () => visit.page.evaluate(() => location.href).catch(() => visit.url);
  await visit.page.evaluate(() => void setTimeout(() => history.back()));
  for (let tries = 0; tries < 200 && (await address()) === visit.url; tries++) await sleep(50);
  assert.equal(await address(), earlier);
});

test("Back leaves a lesson that a link opened, and takes the link out of the address", async () => {
  const visit = await site.open({ moves: "@0+ B1+" });
  await visit.page.goto(`${visit.url}#lesson=loop`);
  await visit.button("My game").waitFor();
  await back(visit);
  await visit.shows("@0+ B1+");
  assert.equal(await visit.page.evaluate(() => location.hash), "");
});
