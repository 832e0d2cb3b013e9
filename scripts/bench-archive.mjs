// Times an archive in the built site: making it, the longest pause between frames meanwhile, and the explorer's answers.
//
//   node scripts/bench-archive.mjs FILE [COPIES...]
//
// Each number of copies, by default 1 and 10, is one run on the file repeated so often.

/* global addEventListener, document, MutationObserver, requestAnimationFrame -- some functions run in the page */

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Site } from "../tests/browser/support/site.js";

/** The explorer follows the most played move so many times. */
const POSITIONS = 12;

const [file, ...copies] = process.argv.slice(2);
if (!file) throw new Error("usage: node scripts/bench-archive.mjs FILE [COPIES...]");

/** In the page: resolves once the chosen file is an archive. */
function watchIndexing() {
  return new Promise((resolve) => {
    let [start, last, pause] = [0, 0, 0];
    addEventListener("change", () => (start = last = performance.now()), { capture: true, once: true });
    (function onFrame() {
      const now = performance.now();
      if (start) [pause, last] = [Math.max(pause, now - last), now];
      if (document.querySelector(".notice")) resolve({ seconds: (now - start) / 1000, pause });
      else requestAnimationFrame(onFrame);
    })();
  });
}

/** In the page: the milliseconds from a click on the first row until the next table is there. */
function timeNextPosition() {
  return new Promise((resolve) => {
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(".explorer .step")).click();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".explorer > :is(table, .note)")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
}

const site = await Site.start();
for (const count of (copies.length > 0 ? copies : ["1", "10"]).map(Number)) {
  const repeated = join(tmpdir(), `trax-archive-${process.pid}.txt`);
  writeFileSync(repeated, Buffer.concat(Array(count).fill(Buffer.concat([readFileSync(file), Buffer.from("\n\n")]))));
  const visit = await site.open({ realClock: true });
  await visit.openTool("Explore openings");
  await visit.button("Open an archive").click();
  const watching = visit.page.evaluate(watchIndexing);
  await visit.page.locator('input[type="file"]').setInputFiles(repeated);
  const { seconds, pause } = await watching;
  rmSync(repeated);
  await visit.page.keyboard.press("Escape");
  await visit.page.locator(".explorer .link").first().waitFor();
  const name = await visit.page.locator(".collections option:checked").textContent();
  const times = [];
  while (times.length < POSITIONS && (await visit.page.locator(".explorer .step").count()) > 0) {
    times.push(await visit.page.evaluate(timeNextPosition));
    await visit.page.waitForTimeout(1000);
  }
  times.sort((one, other) => one - other);
  console.log(
    `${/\((\d+)\)$/.exec(name ?? "")?.[1]} games: made in ${seconds.toFixed(1)} s, longest frame ${pause.toFixed(0)} ms; ` +
      `a position in ${times[times.length >> 1].toFixed(0)} ms, at worst ${times[times.length - 1].toFixed(0)} ms`,
  );
  await visit.close();
}
await site.stop();
