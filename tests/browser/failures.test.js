import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { typing } from "./support/hands.js";
import { DIST } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const WASM = "**/page*.wasm";
const notice = (visit) => visit.page.getByRole("alert").textContent();

for (const [fault, address, answer] of [
  ["the wasm is missing", WASM, (route) => route.fulfill({ status: 404 })],
  ["the wasm is damaged", WASM, (route) => route.fulfill({ contentType: "application/wasm", body: "damaged" })],
  ["its script does not arrive", "**/start*.js", (route) => route.abort()],
]) {
  test(`when ${fault} the page says so, and Reload tries again`, async () => {
    const visit = await site.prepare();
    await visit.page.route(address, answer);
    await visit.page.goto(visit.url);
    assert.match(await notice(visit), /^Trax could not be loaded/);
    await visit.page.unroute(address);
    await visit.button("Reload").click();
    assert.equal(await visit.status(), "White to move");
    visit.takeErrors();
  });
}

test("while the wasm is on its way the page says that it is loading", async () => {
  const visit = await site.prepare();
  await visit.page.route(WASM, () => {});
  await visit.page.goto(visit.url, { waitUntil: "commit" });
  await visit.page.getByText("Loading Trax…").waitFor();
  assert.equal(await visit.canvas.count(), 0);
});

test("a panic replaces the board with an apology", async () => {
  const visit = await site.open();
  // The page cannot go on if it cannot paint.
  await visit.page.evaluate(() => (CanvasRenderingContext2D.prototype.setTransform = null));
  await visit.page.keyboard.press("Enter");
  assert.match(await notice(visit), /^Sorry, Trax has stopped/);
  assert.ok(await visit.canvas.isHidden());
  assert.ok(await visit.button("Reload").isVisible());
  assert.match(visit.takeErrors().join("\n"), /panicked at/);
});

test("another script's error does not stop a running game", async () => {
  const visit = await site.open();
  await visit.page.route("**/other.js", (route) => {
    return route.fulfill({ contentType: "text/javascript", body: "throw new Error('an extension')" });
  });
  await visit.page.addScriptTag({ url: "other.js" });
  await typing(visit, "@0+");
  assert.ok(await visit.canvas.isVisible());
  assert.equal(await visit.moves(), "@0+");
  assert.deepEqual(visit.takeErrors(), ["Error: an extension"]);
});

/** A visitor to whose page the host has added a script. The wasm arrives only once that script has failed. */
async function prepareWithOtherScript(answer, wasmAnswer) {
  const visit = await site.prepare();
  visit.expectedErrors = /another script|Failed to load/;
  await visit.page.addInitScript(() => {
    for (const name of ["error", "unhandledrejection"]) addEventListener(name, () => (window.hasFailed = true), true);
  });
  const page = readFileSync(`${DIST}index.html`, "utf8").replace("</body>", '<script src="other.js"></script>$&');
  site.host.interfere = async (name) => {
    if (!/^page-.*wasm$/.test(name)) return { "index.html": { body: page }, "other.js": answer }[name];
    await visit.page.waitForFunction(() => window.hasFailed);
    return wasmAnswer;
  };
  return visit;
}

for (const [fault, answer] of [
  ["throws", { body: "throw new Error('another script')" }],
  ["traps in WebAssembly of its own", { body: "throw new WebAssembly.RuntimeError('another script')" }],
  ["does not arrive", { status: 404, body: "Not found" }],
  ["leaves a promise rejected", { body: "Promise.reject(new Error('another script'))" }],
]) {
  test(`the game runs when another script ${fault} while the page loads`, async () => {
    const visit = await prepareWithOtherScript(answer);
    await visit.arrive();
    await typing(visit, "@0+");
    assert.ok(await visit.canvas.isVisible());
    assert.deepEqual([await visit.moves(), await visit.page.getByRole("alert").count()], ["@0+", 0]);
  });
}

test("after another script's error, a missing wasm is still reported", async () => {
  const visit = await prepareWithOtherScript({ body: "throw new Error('another script')" }, { status: 404, body: "Not found" });
  await visit.page.goto(visit.url);
  assert.match(await notice(visit), /^Trax could not be loaded/);
  visit.expectedErrors = /./;
});
