import assert from "node:assert/strict";
import { test } from "node:test";

import { touch, typing } from "./support/hands.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const FIRST_VISIT = { parameters: { opponent: "" }, realClock: true };
const WORKER = "**/worker*";

const status = (visit, text) => visit.page.getByRole("status").filter({ hasText: text }).waitFor();
const moveCount = async (visit) => (await visit.moves()).split(" ").filter(Boolean).length;

/** Serves a script in place of the worker's own. */
const replaceWorker = (visit, body) =>
  visit.page.context().route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body }));

test("a first visit is answered by the computer, and undo takes back both moves", async () => {
  const visit = await site.open({ ...PHONE, ...FIRST_VISIT });
  assert.equal(await visit.page.locator(".start .link").innerText(), "You are White · Level 1");
  await touch(visit, "@0+");
  await visit.page.locator('canvas[data-moves*=" "]').waitFor();
  await status(visit, /^Your turn, White/);
  assert.deepEqual(await visit.players(), ["White You", "Computer Level 1"]);
  assert.equal(await moveCount(visit), 2);
  await visit.button("Undo").tap();
  assert.equal(await visit.moves(), "");
});

test("a friend is played at this screen, and the choice outlasts a reload", async () => {
  const visit = await site.open({ ...PHONE, ...FIRST_VISIT });
  await visit.way("Play a friend").tap();
  await visit.page.getByRole("button", { name: /^At this screen/ }).tap();
  await visit.button("Start").tap();
  await visit.arrive();
  assert.equal(await visit.moves(), "");
  await touch(visit, "@0+");
  assert.deepEqual(await visit.players(), ["White Type a name", "Black to move"]);
  await visit.button("Home").tap();
  assert.equal(await visit.page.locator(".start .link").innerText(), "Two players");
});

test("the page works while the top level thinks, and another opponent takes over at once", async () => {
  const visit = await site.open(FIRST_VISIT);
  // The book would answer at once.
  await visit.page.context().route(/book-/, (route) => route.fulfill({ body: "" }));
  await visit.newGame();
  await visit.button("Black, Computer, Level 1").click();
  for (const words of ["10 · Full strength", "60 s", "Done"]) await visit.page.getByText(words).click();
  await visit.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (commands) {
      window.isSearching ||= /^go /m.test(commands);
      postMessage.call(this, commands);
    };
  });
  await visit.load("@0+ B1/ A2+");
  await status(visit, "Black is thinking. The last move");
  // A worker that is still loading has no search to stop.
  await visit.page.waitForFunction(() => window.isSearching);
  const [searching] = visit.page.workers();
  await visit.button("Black, Computer, Level 10, to move").click();
  for (const words of ["1 · First steps", "Done"]) await visit.page.getByText(words).click();
  await status(visit, "Your turn");
  assert.equal(await moveCount(visit), 4);
  assert.deepEqual(visit.page.workers(), [searching]);
});

test("the computer plays itself until it is paused", async () => {
  const visit = await site.open(FIRST_VISIT);
  await visit.openNewGame();
  await visit.page.getByLabel("White player").selectOption({ label: "3 · Relaxed" });
  await visit.button("Start").click();
  await visit.page.locator('canvas[data-moves*=" "]').waitFor();
  await visit.button("Pause").click();
  await status(visit, "The computer is paused");
  await visit.openNewGame();
  assert.equal(await visit.page.getByLabel("White player").locator("option:checked").textContent(), "3 · Relaxed");
});

test("a worker that cannot be loaded is reported, and Try again goes on with the game", async () => {
  const visit = await site.prepare(FIRST_VISIT);
  await visit.page.context().route(WORKER, (route) => route.abort());
  await visit.arrive();
  await typing(visit, "@0+");
  await status(visit, "The computer cannot play");
  await visit.page.context().unroute(WORKER);
  await visit.button("Try again").click();
  await status(visit, "Your turn");
  assert.match(await visit.moves(), /^@0\+ \S+$/);
  visit.takeErrors();
});

test("a worker that panics is started again, and the game is kept", async () => {
  const visit = await site.prepare({ parameters: { opponent: "10" }, realClock: true });
  await replaceWorker(visit, `onmessage = () => { throw new WebAssembly.RuntimeError() }; postMessage("ready");`);
  await visit.arrive();
  await typing(visit, "@0+");
  await status(visit, "The computer has stopped");
  await visit.page.context().unroute(WORKER);
  await status(visit, "Your turn");
  assert.match(await visit.moves(), /^@0\+ \S+$/);
});
