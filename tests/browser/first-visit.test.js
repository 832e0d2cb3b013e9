// A newcomer with a phone and a blank browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { play, touch } from "./support/hands.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const NEWCOMER = { ...PHONE, viewport: { width: 390, height: 844 }, parameters: { opponent: "" } };
const PUZZLES = readFileSync(new URL("../../www/puzzles.txt", import.meta.url), "utf8").split("\n");

const says = (visit, words) => visit.page.getByRole("status").filter({ hasText: words }).waitFor();

async function tap(visit, control) {
  await (typeof control === "string" ? visit.button(control) : control).tap();
  await visit.rest();
}

/** Runs in the page. The computer always plays alike, it is a Monday with its win in 1, and there is a share sheet. */
function fixSurroundings() {
  const monday = new Date(2026, 0, 5, 12).getTime();
  window.Date = class extends Date {
    static now = () => monday;
    constructor(...given) {
      super(...(given.length > 0 ? given : [monday]));
    }
  };
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  navigator.share = async ({ text }) => void (window.shared = text);
}

/** Runs in the page. A good move, from a worker of the test's own. */
function goodMove(moves) {
  const worker = new Worker(document.querySelector('meta[name="trax-worker"]').content);
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data === "ready") worker.postMessage(`position startpos moves ${moves}\ngo depth 5`);
      if (data.startsWith("bestmove")) resolve(data.split(" ")[1]);
    };
  }).finally(() => worker.terminate());
}

async function takeFirstLesson(visit) {
  await tap(visit, visit.way("New to Trax?"));
  await visit.button("Restart").waitFor();
  await visit.rest();
  for (const move of ["@0+", "B1/"]) {
    await play(visit, touch, move);
    await tap(visit, "Continue");
  }
  await play(visit, touch, "B3+");
  await says(visit, /^Lesson finished!/);
  await tap(visit, "Home");
  await visit.way("Keep learning").waitFor();
}

async function beatLevelOne(visit) {
  assert.equal(await visit.page.locator(".start .link").innerText(), "You are White · Level 1");
  await touch(visit, "@0/");
  for (let turns = 0; ; turns++) {
    assert.ok(turns < 32, "the game never ends");
    // The computer's reply waits for the page's clock.
    for (let tries = 0; !/^(Your turn|White wins|Black wins|Draw)/.test(await visit.status()); tries++) {
      assert.ok(tries < 3000, await visit.status());
      await visit.advance(20);
    }
    await visit.rest();
    if (!(await visit.status()).startsWith("Your turn")) break;
    await touch(visit, await visit.page.evaluate(goodMove, await visit.moves()));
  }
  assert.equal(await visit.page.locator(".verdict").innerText(), "You win!");
  assert.deepEqual(await visit.page.locator(".rung[data-beaten]").allTextContents(), ["1"]);
  await tap(visit, "Try level 2");
  assert.deepEqual([await visit.moves(), await visit.players()], ["", ["White You", "Computer Level 2"]]);
  await tap(visit, "Home");
}

async function solveDailyPuzzle(visit) {
  await tap(visit, visit.way("Puzzle of the day #5"));
  await says(visit, /^Win in\s1/);
  await visit.rest();
  const position = await visit.moves();
  const [id, , , , solutions] = PUZZLES.map((line) => line.split(", ")).find((fields) => fields[3] === position);
  await play(visit, touch, solutions.split(" ")[0]);
  await says(visit, /^Solved!/);
  await tap(visit, "Share the result");
  const shared = await visit.page.evaluate(() => window.shared);
  assert.equal(shared, `Trax · Puzzle of the day #5\n🟩\n${site.host.address()}#puzzle=${id}`);
}

test("by touch, a newcomer takes a lesson, beats level 1, and solves and shares the puzzle of the day", async () => {
  const visit = await site.prepare(NEWCOMER);
  await visit.page.addInitScript(fixSurroundings);
  await visit.arrive();
  await takeFirstLesson(visit);
  await beatLevelOne(visit);
  await solveDailyPuzzle(visit);
});

test("a name that is typed in a chip is saved", async () => {
  const visit = await site.open({ ...NEWCOMER, parameters: { opponent: "human" } });
  await play(visit, touch, "@0+");
  const name = visit.page.getByLabel("White’s name");
  await name.tap();
  await visit.page.keyboard.type("Ann\n");
  await visit.reload();
  assert.deepEqual([await name.inputValue(), await visit.moves()], ["Ann", "@0+"]);
});

test("the font is not asked for until the page is ready", async () => {
  const visit = await site.prepare(NEWCOMER);
  const fonts = [];
  visit.page.on("request", (request) => request.url().endsWith(".woff2") && fonts.push(request.url()));
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.host.interfere = (name) => (/^page-.*wasm$/.test(name) ? released : undefined);
  await visit.page.goto(visit.url, { waitUntil: "commit" });
  await visit.page.getByText("Loading Trax…").waitFor();
  await visit.advance();
  await visit.advance();
  assert.deepEqual(fonts, []);
  const font = visit.page.waitForResponse(/\.woff2$/);
  release();
  assert.ok((await font).ok());
  assert.equal(await visit.page.locator("body[data-ready]").count(), 1);
});

test("the picture for a link's preview exists", async () => {
  const visit = await site.open(NEWCOMER);
  const width = await visit.page.locator('meta[property="og:image"]').evaluate(async ({ content }) => {
    const image = Object.assign(new Image(), { src: content });
    await image.decode();
    return image.width;
  });
  assert.ok(width >= 200, `it is ${width} pixels wide`);
});
