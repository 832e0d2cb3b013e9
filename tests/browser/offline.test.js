import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { typing } from "./support/hands.js";
import { SUB_PATH } from "./support/host.js";
import { hearComputer, kept, openAndKeep, train, until } from "./support/offline.js";
import { DIST } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

test("after one visit the game, the computer, lessons and puzzles work offline, at any of the site's addresses", async () => {
  const visit = await openAndKeep(site, { moves: "@0+", realClock: true });
  site.host.goOffline();
  site.host.requests = [];
  await train(visit);
  await visit.reload();
  assert.equal(await visit.moves(), "@0+");
  await hearComputer(visit);
  for (const [address, status] of [
    ["?opponent=human&offline", "White to move"],
    ["index.html?lang=en&opponent=human", "White to move"],
    ["#puzzle=zxs5jd", "Win in 1 move"],
  ]) {
    visit.url = site.host.address() + address;
    await visit.arrive();
    await visit.page.getByRole("status").filter({ hasText: status }).waitFor();
  }
  // The HTTP cache could hide a file that was not kept, but has never seen those that this visit did not use.
  assert.deepEqual(site.host.requests.filter((name) => !["index.html", "service-worker.js"].includes(name)), []);
});

for (const [fault, answer] of [
  ["never answers", () => new Promise(() => {})],
  ["has an error", () => ({ status: 503, body: "<html>Busy</html>" })],
  ["has only half of the page", () => ({ body: "<!doctype html><html><head>" })],
]) {
  test(`the kept site opens when the server ${fault}`, async () => {
    const visit = await openAndKeep(site, { moves: "@0+" });
    site.host.interfere = answer;
    await visit.reload();
    assert.equal(await visit.moves(), "@0+");
  });
}

test("a first download that is cut off is finished at the next visit", async () => {
  site.host.interfere = (name) => (name.startsWith("worker-") ? "cut" : undefined);
  const visit = await site.open({ serviceWorkers: "allow", realClock: true });
  await until(visit, async () => (await caches.keys()).length > 0 && !(await navigator.serviceWorker.getRegistration()));
  site.host.goOnline();
  await visit.reload();
  await kept(visit);
  site.host.goOffline();
  await visit.reload();
  await typing(visit, "@0+");
  await hearComputer(visit);
});

test("a cache that the browser has emptied is filled again", async () => {
  const visit = await openAndKeep(site, { moves: "@0+" });
  await visit.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visit.reload();
  site.host.goOffline();
  await visit.reload();
  assert.equal(await visit.moves(), "@0+");
});

test("copies of the site beside it, within it and at the root each keep their own files", async () => {
  const paths = [SUB_PATH, "/games/other/", `${SUB_PATH}beta/`, "/"];
  const visit = await openAndKeep(site);
  for (const path of paths.slice(1)) {
    site.host.publish(DIST, path);
    visit.url = site.host.address(path);
    await visit.arrive();
    await kept(visit);
  }
  site.host.goOffline();
  for (const path of paths) {
    visit.url = `${site.host.address(path)}?opponent=human&offline`;
    await visit.arrive();
    assert.equal(await visit.status(), "White to move", path);
  }
});

for (const [others, answer] of [
  ["the same", undefined],
  ["404", { status: 404, body: "Not found" }],
]) {
  test(`a maintenance page with status 200, and ${others} for other files, is shown and deletes nothing`, async () => {
    const visit = await openAndKeep(site, { moves: "@0+" });
    const notice = { body: "<html><title>Back soon</title></html>" };
    // The browser asks for an icon for that page.
    visit.expectedErrors = /Failed to load/;
    site.host.interfere = (name) => (name === "index.html" ? notice : (answer ?? notice));
    await visit.page.reload();
    assert.equal(await visit.page.title(), "Back soon");
    site.host.goOffline();
    await visit.reload();
    assert.equal(await visit.moves(), "@0+");
  });
}

test("under `trunk serve`, whose page lists no files, the kept site is deleted", async () => {
  const visit = await openAndKeep(site);
  const served = readFileSync(`${DIST}index.html`, "utf8").replace(/<meta name="trax-(files|on-demand)".*/g, "");
  site.host.interfere = (name) => (name === "index.html" ? { body: served } : undefined);
  await visit.reload();
  await until(visit, async () => (await caches.keys()).length === 0 && !(await navigator.serviceWorker.getRegistration()));
});

test("a site that has moved is followed", async () => {
  const visit = await openAndKeep(site);
  site.host.publish(DIST, "/moved/");
  site.host.interfere = (_, path) => (path === SUB_PATH ? { status: 301, location: "/moved/" } : undefined);
  await visit.reload();
  assert.equal(visit.page.url(), site.host.address("/moved/"));
});
