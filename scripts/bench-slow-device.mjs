#!/usr/bin/env node
// Plays a whole game on the site in dist/ with the processor slowed four times, and times what a player sees.

/* global addEventListener, document, window */

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

import { FULL_BOARD } from "../tests/browser/support/games.js";
import { mouse, play, touch } from "../tests/browser/support/hands.js";
import { DESKTOP, PHONE, Site } from "../tests/browser/support/site.js";

const SLOWDOWN = 4;
/** Milliseconds. At 60 frames a second, a longer gap means that one was missed. */
const LATE = 25;
/** Milliseconds for which a quick tap touches the screen. */
const PRESS = 80;

/**
 * @typedef {{ inputs: { duration: number, isMove: boolean }[], gaps: number[] }} Timings
 * @typedef {Window & typeof globalThis & { timings: Timings }} Timed
 */

/**
 * Runs in the page. A gap is the time between two frames of one animation. An input is timed by the browser, from the
 * release of finger or button until the next frame is on the screen, in steps of 8 ms; one that takes under 16 ms is not reported.
 */
function startTiming() {
  /** @type {Timings} */
  const timings = { inputs: [], gaps: [] };
  Object.assign(window, { timings });
  const moves = () => document.getElementById("board")?.dataset.moves;
  /** @type {Set<number>} When each click that ended a move was made. */
  const moveClicks = new Set();
  let before = moves();
  addEventListener("click", (event) => {
    if (before !== moves()) moveClicks.add(event.timeStamp);
    before = moves();
  });
  const note = (/** @type {PerformanceEntry} */ { name, duration, startTime }) => {
    if (name === "click") timings.inputs.push({ duration, isMove: moveClicks.has(startTime) });
  };
  const everyInput = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(everyInput);

  /** @type {number | null} */
  let running = null;
  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const previous = running;
    return requestFrame((at) => {
      if (previous !== null) timings.gaps.push(at - previous);
      running = at;
      callback(at);
      running = null;
    });
  };
}

/**
 * Playwright lifts a finger in the instant that it lands, so the work of both would count towards the lifting.
 * @param {import("playwright-core").Page} page
 * @param {import("playwright-core").CDPSession} devTools
 */
function useHumanTaps(page, devTools) {
  page.touchscreen.tap = async (x, y) => {
    await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(PRESS);
    await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** @param {Timings["inputs"]} inputs */
function latency(inputs) {
  const sorted = inputs.map((input) => input.duration).sort((one, other) => one - other);
  return `after ${sorted[sorted.length >> 1]} ms (median of ${sorted.length}), at worst ${sorted.at(-1)} ms`;
}

/** @param {Timings} timings */
function summary({ inputs, gaps }) {
  const [moves, others] = [true, false].map((isMove) => inputs.filter((input) => input.isMove === isMove));
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  return [
    `a move shows ${latency(moves)}`,
    ...(others.length ? [`a cell's cards show ${latency(others)}`] : []),
    `${rate.toFixed(1)} frames a second, ${gaps.filter((gap) => gap > LATE).length} of ${gaps.length} late`,
  ].join("\n  ");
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
    useHumanTaps(visit.page, devTools);
    await visit.page.evaluate(startTiming);
    await play(visit, hand, FULL_BOARD);
    console.log(`${name}:\n  ${summary(await visit.page.evaluate(() => /** @type {Timed} */ (window).timings))}`);
    await visit.close();
  }
} finally {
  await site.stop();
}
