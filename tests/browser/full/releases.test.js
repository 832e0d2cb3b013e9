// Builds served in turn. A later one has its name in its title.

import assert from "node:assert/strict";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { VIEWER_FILES } from "../../../scripts/site/viewer.mjs";
import { typing } from "../support/hands.js";
import { hearComputer, openAndKeep, train, until } from "../support/offline.js";
import { keptFiles, listedFiles, writeRelease } from "../support/release.js";
import { DIST } from "../support/site.js";
import { useSite } from "../support/suite.js";

const site = useSite();

const GAME = { moves: "@0+ B1+ C1+", realClock: true };
const folder = fs.mkdtempSync(join(tmpdir(), "trax-"));
const [FIRST, SECOND, THIRD] = [DIST, join(folder, "second"), join(folder, "third")];

before(() => {
  writeRelease(FIRST, SECOND, "second");
  writeRelease(FIRST, THIRD, "third");
});
after(() => fs.rmSync(folder, { recursive: true }));

/** Holds that the tab shows the game in this release, and that each file that it can get is this release's. */
async function assertRelease(visit, release) {
  const page = fs.readFileSync(join(release, "index.html"), "utf8");
  assert.equal(await visit.page.title(), /<title>(.*)<\/title>/.exec(page)[1]);
  assert.ok((await visit.moves()).startsWith(GAME.moves));
  const sums = await visit.page.evaluate(async () => {
    const tags = ["trax-language", "trax-files"].map((name) => document.querySelector(`meta[name="${name}"]`));
    const entries = tags.flatMap((tag) => tag.content.split(" "));
    const sum = async (entry) => {
      const response = await fetch(entry.split("?")[0], { cache: "no-store" });
      const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()), 0, 8);
      return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
    };
    return Promise.all(entries.map(sum));
  });
  assert.deepEqual(sums, keptFiles(release).map((entry) => /[0-9a-f]{16}/.exec(entry)[0]));
}

async function storedFiles(visit) {
  const addresses = await visit.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map((request) => request.url);
  });
  const names = addresses.map((address) => address.slice(site.host.address().length));
  return names.filter((name) => /[0-9a-f]{16}/.test(name)).sort();
}

test("the page lists every file of the site, and no two releases share one", () => {
  const names = listedFiles(FIRST).map((entry) => entry.split("?")[0]);
  assert.deepEqual([...names, "index.html", "service-worker.js", ...VIEWER_FILES].sort(), fs.readdirSync(FIRST).filter((name) => !name.endsWith(".br")).sort());
  assert.equal(new Set([FIRST, SECOND, THIRD].flatMap(listedFiles)).size, 3 * names.length);
});

test("a new release arrives at the next visit with the game, works offline, and can be taken back", async () => {
  const visit = await openAndKeep(site, GAME);
  await assertRelease(visit, FIRST);
  site.host.publish(SECOND);
  await visit.arrive();
  site.host.goOffline();
  await assertRelease(visit, SECOND);
  await visit.reload();
  await train(visit);
  await hearComputer(visit);
  await assertRelease(visit, SECOND);

  site.host.goOnline();
  site.host.publish(FIRST);
  await visit.arrive();
  await assertRelease(visit, FIRST);
});

// The reload waits for the new worker: Firefox leaves a page with none if it starts to load as the worker changes.
test("a release with a new service worker takes over the open tab, and works offline", async () => {
  const visit = await openAndKeep(site, GAME);
  const changed = `${fs.readFileSync(join(FIRST, "service-worker.js"), "utf8")}/* changed */`;
  site.host.publish(SECOND);
  site.host.interfere = (name) => (name === "service-worker.js" ? { body: changed } : undefined);
  await visit.page.evaluate(async () => {
    const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await until(visit, () => navigator.serviceWorker.controller.state === "activated");
  site.host.goOffline();
  await train(visit);
  assert.equal(await visit.page.title(), "Trax");
  await visit.reload();
  await assertRelease(visit, SECOND);
});

test("a tab that stays open through two releases still gets its own computer, lessons and puzzles", async () => {
  const old = await openAndKeep(site, GAME);
  for (const release of [SECOND, THIRD]) {
    site.host.publish(release);
    const tab = await old.newTab();
    await assertRelease(tab, release);
    await tab.page.close();
  }
  site.host.requests = [];
  await train(old);
  await hearComputer(old);
  assert.equal(await old.page.title(), "Trax");
  assert.deepEqual(site.host.requests.filter((name) => !["index.html", "service-worker.js"].includes(name)), []);
});

test("with no tab open, a new release clears out all but the one before it", async () => {
  const visit = await openAndKeep(site, GAME);
  for (const release of [SECOND, THIRD]) {
    await visit.page.goto("about:blank");
    site.host.publish(release);
    await visit.arrive();
  }
  assert.deepEqual(await storedFiles(visit), [SECOND, THIRD].flatMap(keptFiles).sort());
});

test("a new release brings the language in use, and no other", async () => {
  const visit = await openAndKeep(site, { locale: "cs-CZ" });
  await visit.page.goto("about:blank");
  site.host.publish(SECOND);
  await visit.arrive();
  const languages = (await storedFiles(visit)).filter((name) => name.startsWith("language-"));
  assert.deepEqual(languages, [FIRST, SECOND].flatMap(listedFiles).filter((name) => /^language-cs-/.test(name)).sort());
  site.host.goOffline();
  await visit.reload();
  assert.deepEqual([await visit.page.title(), await visit.status()], ["Trax second", "Bílý je na tahu"]);
});

const oldEngine = () => fs.readFileSync(join(FIRST, listedFiles(FIRST).find(isEngine)));
const isEngine = (name) => /^worker-.*wasm$/.test(name);

for (const [fault, answer] of [
  ["is cut off", () => "cut"],
  ["is not there yet", () => ({ status: 404, body: "Not found" })],
  ["has the old content", () => ({ body: oldEngine() })],
]) {
  test(`while one file of a new release ${fault}, the old release stays whole`, async () => {
    const visit = await openAndKeep(site, GAME);
    site.host.publish(SECOND);
    site.host.interfere = (name) => (isEngine(name) ? answer() : undefined);
    await visit.reload();
    site.host.goOffline();
    await assertRelease(visit, FIRST);
    site.host.goOnline();
    await visit.reload();
    await assertRelease(visit, SECOND);
  });
}

test("a new service worker that installs during a broken download leaves the old release whole", async () => {
  const visit = await openAndKeep(site, GAME);
  const changed = { body: `${fs.readFileSync(join(FIRST, "service-worker.js"), "utf8")}/* changed */` };
  const withNewWorker = (name) => (name === "service-worker.js" ? changed : undefined);
  site.host.publish(SECOND);
  site.host.interfere = (name) => (isEngine(name) ? "cut" : withNewWorker(name));
  assert.equal(await visit.page.evaluate(installNewWorker), "redundant");
  site.host.goOffline();
  await visit.reload();
  await assertRelease(visit, FIRST);
  await train(visit);
  await hearComputer(visit);

  site.host.interfere = withNewWorker;
  await visit.reload();
  site.host.goOffline();
  await assertRelease(visit, SECOND);
});

/** Runs in the page. Gives the state in which the new worker ends. */
async function installNewWorker() {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
  await registration.update();
  const worker = await found;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}

test("a release that is slow to download lets the old one open, and is there for the visit after", async () => {
  const visit = await openAndKeep(site, GAME);
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  site.host.publish(SECOND);
  site.host.interfere = (name) => (isEngine(name) ? finished : undefined);
  await visit.reload();
  await assertRelease(visit, FIRST);
  await typing(visit, "D1+");
  finish();
  await until(visit, async () => (await (await caches.match("./")).text()).includes("Trax second"));
  site.host.goOffline();
  await visit.reload();
  await assertRelease(visit, SECOND);
  assert.equal(await visit.moves(), `${GAME.moves} D1+`);
});
