import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { firstMoveFiles } from "../../scripts/site/budget.mjs";
import { mouse, play } from "./support/hands.js";
import { kept } from "./support/offline.js";
import { DIST } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const WEIGH = fileURLToPath(new URL("../../scripts/site/weigh.mjs", import.meta.url));

test("a first visit makes its first move with only the files that are counted for it", async () => {
  const counted = firstMoveFiles(DIST);
  site.host.interfere = (name) => (counted.includes(name) ? undefined : new Promise(() => {}));
  const visit = await site.open({ parameters: { opponent: "" }, serviceWorkers: "allow" });
  await play(visit, mouse, "@0+");
});

test("nothing else is fetched until the board is there, and no file twice", async () => {
  const counted = firstMoveFiles(DIST);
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
  assert.deepEqual(large.map((name) => name.split("-")[0]), ["page", "worker"]);
});

for (const [budget, file, complaint] of [
  ["the first move", /^page-.*wasm$/, /^Before the first move: .*\nerror: .* past the budget/],
  ["the engine", /^worker-.*wasm$/, /^Before the first move: .*\nThe engine: .*\nerror: .* past the budget/],
  ["the whole site", /^puzzles-/, /^Before the first move: .*\nThe engine: .*\nThe whole site: .*\nerror: /],
]) {
  test(`a site that is past its budget for ${budget} fails`, (context) => {
    const copy = fs.mkdtempSync(join(tmpdir(), "trax-"));
    context.after(() => fs.rmSync(copy, { recursive: true }));
    fs.cpSync(DIST, copy, { recursive: true });
    const weigh = () => spawnSync("sh", ["-c", '"$@" 2>&1', "sh", process.execPath, WEIGH, copy], { encoding: "utf8" });
    assert.equal(weigh().status, 0);
    fs.appendFileSync(join(copy, fs.readdirSync(copy).find((name) => file.test(name))), randomBytes(250_000));
    const { status, stdout } = weigh();
    assert.match(stdout, complaint);
    assert.equal(status, 1);
  });
}

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
