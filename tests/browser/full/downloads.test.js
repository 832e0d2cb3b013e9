import assert from "node:assert/strict";
import fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";

import { filesNamed, firstMoveFiles } from "../../../scripts/site/files.mjs";
import { mouse, play } from "../support/hands.js";
import { kept } from "../support/offline.js";
import { DIST } from "../support/site.js";
import { useSite } from "../support/suite.js";

const site = useSite();

const [english] = filesNamed(DIST, "trax-language");
const counted = [...firstMoveFiles(DIST), english];

test("a first visit makes its first move with only the files that are counted for it", async () => {
  site.host.interfere = (name) => (counted.includes(name) ? undefined : new Promise(() => {}));
  const visit = await site.open({ parameters: { opponent: "" }, serviceWorkers: "allow" });
  await play(visit, mouse, "@0+");
});

test("the page's WebAssembly holds no translation, no lesson and no reader of other dialects", () => {
  const page = fs.readFileSync(join(DIST, filesNamed(DIST, "trax-page")[0]));
  assert.ok(page.includes("trax.progress"));
  const read = (start) => fs.readFileSync(join(DIST, fs.readdirSync(DIST).find((name) => start.test(name))));
  for (const [text, home] of [
    ["Two ways to win", /^language-en-/],
    ["@0+ B1+ A2+ A0+", /^lessons-/],
    ["dialects/", /^reader-.*wasm$/],
  ]) {
    assert.ok(read(home).includes(text), text);
    assert.ok(!page.includes(text), text);
  }
});

test("nothing else is fetched until the board is there, and no file twice", async () => {
  const { promise: arrival, resolve: arrive } = deferred();
  // An earlier visitor's last requests may still be on their way to the usual path.
  const [OWN_PATH, requests] = ["/counted/", []];
  site.host.publish(DIST, OWN_PATH);
  site.host.interfere = (name, path) => {
    if (path === OWN_PATH) requests.push(name);
    return /^page-.*wasm$/.test(name) ? arrival : undefined;
  };
  const visit = await site.prepare({ serviceWorkers: "allow" });
  await visit.page.goto(site.host.address(OWN_PATH));
  await visit.page.getByText("Loading Trax…").waitFor();
  assert.deepEqual(await visit.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
  assert.deepEqual(requests.filter((name) => !counted.includes(name)), []);
  arrive();
  await kept(visit);
  const large = requests.filter((name) => name.endsWith(".wasm"));
  assert.deepEqual(large.sort(), filesNamed(DIST, "trax-files").filter((name) => name.endsWith(".wasm")).sort());
});

test("each large file of a first visit has a Brotli copy that holds the same", () => {
  const large = counted.filter((name) => /\.(wasm|js|css|txt)$/.test(name));
  assert.ok(large.length >= 5);
  for (const name of large) {
    assert.ok(brotliDecompressSync(fs.readFileSync(join(DIST, `${name}.br`))).equals(fs.readFileSync(join(DIST, name))), name);
  }
});

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
