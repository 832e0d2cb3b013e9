// The browser's Back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useSite } from "./support/suite.js";

const site = useSite();

const back = (visit) => visit.page.evaluate(() => history.back());
const isAtBottom = (visit) => visit.page.waitForFunction(() => !history.state);

test("Back closes a dialog, then the analysis under it, and the game stays", async () => {
  const visit = await site.open({ moves: "@0+ B1+" });
  for (const name of ["More", "Analysis", "Rules"]) await visit.button(name).click();
  await back(visit);
  await visit.page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await visit.page.locator(".analysis").count(), 1);
  await back(visit);
  await visit.page.locator(".analysis").waitFor({ state: "detached" });
  assert.equal(await visit.moves(), "@0+ B1+");
});

test("after a dialog is closed by hand, or by a reload, Back leaves the page", async () => {
  const visit = await site.open();
  await visit.button("Rules").click();
  await visit.page.keyboard.press("Escape");
  await isAtBottom(visit);
  await visit.button("Rules").click();
  await visit.reload();
  await isAtBottom(visit);
  await visit.page.goBack();
  assert.equal(visit.page.url(), "about:blank");
});

test("Back leaves a lesson that a link opened, and takes the link out of the address", async () => {
  const visit = await site.open({ moves: "@0+ B1+" });
  await visit.page.goto(`${visit.url}#lesson=loop`);
  await visit.button("My game").waitFor();
  await back(visit);
  await visit.shows("@0+ B1+");
  assert.equal(await visit.page.evaluate(() => location.hash), "");
});
