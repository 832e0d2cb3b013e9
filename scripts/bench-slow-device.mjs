#!/usr/bin/env node
// Plays a whole game on the site in dist/ with the processor slowed four times, and times what a player sees.

/* global addEventListener, document, window */

import { cpus } from "node:os";

import { FULL_BOARD } from "../tests/browser/support/games.js";
import { mouse, play, touch } from "../tests/browser/support/hands.js";
import { DESKTOP, PHONE, Site } from "../tests/browser/support/site.js";

const SLOWDOWN = 4;
/** Milliseconds. At 60 frames a second, a longer gap means that one was missed. */
const LATE = 25;

/** @typedef {Window & typeof globalThis & { timings: { moves: number[], gaps: number[] } }} Timed */

/**
 * Runs in the page. A move is timed from the release of the pointer until the frame that shows it has been
 * handed over. A gap is the time between two frames of one animation.
 */
function startTiming() {
  /** @type {Timed["timings"]} */
  const timings = { moves: [], gaps: [] };
  Object.assign(window, { timings });
  const moves = () => document.getElementById("board")?.dataset.moves;
  let [shown, released] = [moves(), 0];
  /** @type {number | null} */
  let running = null;
  addEventListener("pointerup", (event) => (released = event.timeStamp), true);

  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const previous = running;
    return requestFrame((at) => {
      if (previous !== null) timings.gaps.push(at - previous);
      running = at;
      callback(at);
      running = null;
      if (shown === moves()) return;
      shown = moves();
      // A task that is queued during a frame runs once the frame is done.
      setTimeout(() => timings.moves.push(performance.now() - released));
    });
  };
}

/** @param {Timed["timings"]} timings */
function summary({ moves, gaps }) {
  const sorted = moves.toSorted((one, other) => one - other).map(Math.round);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const late = gaps.filter((gap) => gap > LATE).length;
  return (
    `a move shows after ${sorted[sorted.length >> 1]} ms (median of ${sorted.length}), at worst ${sorted.at(-1)} ms; ` +
    `${rate.toFixed(1)} frames a second, ${late} of ${gaps.length} late`
  );
}

const site = await Site.start();
try {
  console.log(`Chromium ${site.browser.version()}, ${cpus()[0]?.model}, slowed ${SLOWDOWN} times`);
  for (const [name, device, hand] of /** @type {const} */ ([
    ["phone", PHONE, touch],
    ["desktop", DESKTOP, mouse],
  ])) {
    const visit = await site.open({ ...device, realClock: true });
    const devTools = await visit.page.context().newCDPSession(visit.page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await visit.page.evaluate(startTiming);
    await play(visit, hand, FULL_BOARD);
    console.log(`${name}: ${summary(await visit.page.evaluate(() => /** @type {Timed} */ (window).timings))}`);
    await visit.close();
  }
} finally {
  await site.stop();
}
