#!/usr/bin/env node
// Times the start of the page on a slow phone with a slow link, beside another release of it.
// Usage: scripts/bench-start.mjs OTHER_TRAX OTHER_SITE [RUNS]
// This site is the one in dist/, served by target/debug/trax.

/* global document, MutationObserver, window */

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { findProgram } from "../tests/browser/support/browser.js";

const SLOWDOWN = 4;
const LINK = { bytesASecond: 200_000, roundTrip: 150 };

/**
 * @param {string} program
 * @param {string} site
 */
async function serve(program, site, more = /** @type {string[]} */ ([])) {
  const folder = fs.mkdtempSync(join(tmpdir(), "trax-"));
  const options = ["serve", "--address", "127.0.0.1:0", "--site", resolve(site), ...more];
  const server = spawn(resolve(program), options, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(server.stdout, "data");
  const link = await slowLink(Number(/127\.0\.0\.1:(\d+)/.exec(String(line))?.[1]));
  const stop = async () => {
    link.close();
    server.kill();
    await once(server, "exit");
    fs.rmSync(folder, { recursive: true });
  };
  return { url: `http://127.0.0.1:${/** @type {net.AddressInfo} */ (link.address()).port}/`, stop };
}

/**
 * A relay whose connections share one link. The browser's own throttling would leave the service worker out.
 * @param {number} port
 */
async function slowLink(port) {
  const PACKET = 4000;
  let freeAt = 0;
  const relay = net.createServer((browser) => {
    const server = net.connect(port, "127.0.0.1");
    let sent = Promise.resolve();
    browser.setNoDelay().pipe(server);
    server.on("data", (data) => {
      for (let start = 0; start < data.length; start += PACKET) {
        const [packet, ready] = [data.subarray(start, start + PACKET), performance.now() + LINK.roundTrip];
        sent = sent.then(async () => {
          if (ready > performance.now()) await sleep(ready - performance.now());
          // A timer fires a little late, which must not count as time in which the link was idle.
          freeAt = Math.max(freeAt, performance.now() - 5) + (1000 * packet.length) / LINK.bytesASecond;
          await sleep(Math.max(0, freeAt - performance.now()));
          browser.write(packet);
        });
      }
    });
    for (const socket of [browser, server]) socket.on("error", () => browser.destroy());
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return relay;
}

function noteReadiness() {
  const note = () => Object.assign(window, { readyAt: performance.now() });
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
}

/**
 * Milliseconds until the page is ready. The visit then lasts until the site is kept for offline use.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 */
async function visit(context, url) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(noteReadiness);
  await page.goto(url, { waitUntil: "commit" });
  const time = await (await page.waitForFunction(() => Reflect.get(window, "readyAt"), null, { polling: 250 })).jsonValue();
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 250, timeout: 120_000 });
  await sleep(1000);
  await page.close();
  return Number(time);
}

/**
 * The first visit and the next, in a new profile on disk: a private window would keep no compiled code.
 * @param {string} url
 */
async function twoVisits(url) {
  const profile = fs.mkdtempSync(join(tmpdir(), "trax-"));
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
  const context = await chromium.launchPersistentContext(profile, { executablePath: findProgram("chromium"), ...phone });
  const times = [await visit(context, url), await visit(context, url)];
  await context.close();
  fs.rmSync(profile, { recursive: true });
  return times;
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.sort((one, other) => one - other)[numbers.length >> 1];

const [otherProgram, otherSite, runs = "5"] = process.argv.slice(2);
if (!otherSite) throw new Error("usage: scripts/bench-start.mjs OTHER_TRAX OTHER_SITE [RUNS]");
const noPushService = ["--push-service", "http://127.0.0.1:9"];
const servers = [await serve("target/debug/trax", "dist", noPushService), await serve(otherProgram, otherSite)];
try {
  /** @type {number[][][]} By server and by run. */
  const times = [[], []];
  for (let run = 0; run < Number(runs); run++) {
    for (const [index, { url }] of servers.entries()) times[index].push(await twoVisits(url));
  }
  console.log(`${cpus()[0]?.model}, slowed ${SLOWDOWN} times; the median of ${runs} runs`);
  for (const [index, name] of ["The first visit", "A later visit"].entries()) {
    const [own, other] = times.map((ofServer) => median(ofServer.map((ofRun) => ofRun[index])));
    console.log(`${name}: ${own.toFixed(0)} ms, ${(own / other).toFixed(2)} times the other's ${other.toFixed(0)} ms`);
  }
} finally {
  for (const server of servers) await server.stop();
}
