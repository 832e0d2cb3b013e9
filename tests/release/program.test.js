// The program that scripts/release builds, alone in an empty folder.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { launch } from "../browser/support/browser.js";
import { ROOT, emptyFolder, run } from "../package/support.js";

const HAS_NETWORK = Object.values(networkInterfaces()).flat().some(({ family, internal }) => family === "IPv4" && !internal);
const SITE = join(ROOT, "dist");
const built = run(ROOT, "scripts/release", ["--debug"], { TRAX_SITE: SITE }).trim().split("\n").at(-1);

async function until(find) {
  for (let tries = 0; tries < 300; tries++) {
    const found = find();
    if (found) return found;
    await setTimeout(100);
  }
  throw new Error(`it never came: ${find}`);
}

/** On a desktop whose browser and terminal only note how they were called. */
function start(context, parameters, { input, environment } = {}) {
  const folder = emptyFolder();
  const [program, desktop] = [join(folder, "trax"), join(folder, "desktop")];
  copyFileSync(built, program);
  mkdirSync(desktop);
  for (const name of ["xdg-open", "open", "xterm"]) {
    writeFileSync(join(desktop, name), `#!/bin/sh\necho "$@" >"${desktop}/called"\n`, { mode: 0o755 });
  }
  const child = spawn(program, parameters, { cwd: folder, env: { HOME: folder, PATH: desktop, ...environment } });
  const exit = once(child, "exit");
  context.after(() => (child.kill(), exit));
  child.stdin.end(input);
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  const printed = (pattern) => until(() => pattern.exec(output)?.[1]);
  const called = () => until(() => existsSync(join(desktop, "called")) && readFileSync(join(desktop, "called"), "utf8").trim());
  return { program, home: folder, exit, printed, called, output: () => output };
}

const serve = (context, ...options) => start(context, ["serve", "--address", "127.0.0.1:0", ...options]).printed(/Listening on (\S+)\n/);

test("it serves every file of the site, in each encoding that a browser may ask for", async (context) => {
  const address = await serve(context);
  const files = readdirSync(SITE).filter((name) => !name.endsWith(".br") && name !== "index.html");
  for (const name of files) {
    const best = existsSync(join(SITE, `${name}.br`)) ? "br" : /\.(png|woff2)$/.test(name) ? null : "gzip";
    for (const [asked, expected] of [["identity", null], ["gzip", best && "gzip"], ["gzip, br", best]]) {
      const answer = await fetch(address + name, { headers: { "accept-encoding": asked } });
      assert.equal(answer.headers.get("content-encoding"), expected, name);
      assert.ok(readFileSync(join(SITE, name)).equals(Buffer.from(await answer.arrayBuffer())), name);
    }
  }
  assert.ok(files.length > 20);
  assert.equal((await fetch(`${address}trax.sqlite`)).status, 404);
});

test("the page plays the computer, and shows the program's version", async (context) => {
  const [address, browser] = [await serve(context), await launch()];
  context.after(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  await page.goto(address);
  await page.locator("body[data-ready]").waitFor();
  await page.locator('input[name="move"]').evaluate((box) => {
    box.value = "@0+";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.form.requestSubmit();
  });
  await page.locator('canvas[data-moves^="@0+ "]').waitFor();
  await page.getByRole("button", { name: "Settings" }).first().click();
  await page.getByText(run(ROOT, built, ["--version"]).trim().replace("trax", "Trax")).waitFor();
});

test("--site overrides the site inside", async (context) => {
  const site = emptyFolder();
  writeFileSync(join(site, "index.html"), "Another site");
  assert.equal(await (await fetch(await serve(context, "--site", site))).text(), "Another site");
});

test("with no arguments it asks, stays off the network unless told otherwise, and opens the browser", async (context) => {
  for (const [input, isShared] of [["\n", false], ["what?\nY\r\n", true]]) {
    const { printed, called, output, home } = start(context, [], { input });
    assert.ok(existsSync(await printed(/kept in (.*)\n[^]*Keep this window/)));
    const address = await called();
    assert.equal(output().includes("Others on this network"), isShared && HAS_NETWORK);
    const second = start(context, [], { environment: { HOME: home } });
    assert.deepEqual([await second.called(), await second.exit], [address, [0, null]]);
    assert.match(address, /^http:\/\/127\.0\.0\.1:/);
    const page = await (await fetch(address)).text();
    assert.equal(/"trax-network" content="(.*?)"/.exec(page)?.[1], /can open (\S+)/.exec(output())?.[1]);
  }
});

test("with nobody to ask it starts no server, and on a desktop opens a terminal", async (context) => {
  assert.deepEqual(await start(context, []).exit, [2, null]);
  const { program, called } = start(context, [], { environment: { DISPLAY: ":99" } });
  assert.equal(await called(), `-e ${program}`);
});
