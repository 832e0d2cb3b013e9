// Lessons and puzzles, from their places and by their links.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { mouse, play, touch } from "./support/hands.js";
import { DESKTOP, PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();
const PUZZLE = "@0/ A0\\ A0+ @1\\";

async function openPuzzle(name = "zxs5jd") {
  const visit = await site.prepare();
  visit.url += `#puzzle=${name}`;
  await visit.arrive();
  await visit.shows(PUZZLE);
  await visit.rest();
  return visit;
}

/** A rated puzzle is chosen for the player, so the list that is served has only this one and some far harder. */
function openRatedPuzzle() {
  const lines = readFileSync(new URL("../../www/puzzles.txt", import.meta.url), "utf8").split("\n");
  const isServed = ([id, , difficulty, , , themes]) => id === "zxs5jd" || (Number(difficulty) > 1900 && themes !== "defence");
  const body = lines.filter((line) => isServed(line.split(", "))).join("\n");
  site.host.interfere = (name) => (name.startsWith("puzzles-") ? { body } : undefined);
  return openPuzzle("rated");
}

const plain = (text) => text.replace(/\s/g, " ");
/** The worker judges a move, so the verdict comes a moment later. */
const says = (visit, words) => visit.page.getByRole("status").filter({ hasText: words }).waitFor();

async function press(visit, name) {
  await visit.button(name).click();
  await visit.rest();
}

test("a lesson is finished by touch and remembered, and the game is as it was", async () => {
  // Only a wide window has the lessons beside a game. first-visit.test.js takes one on a phone.
  const visit = await site.open({ ...PHONE, ...DESKTOP, moves: "@0/ B1+" });
  await press(visit, "Learn");
  await press(visit, "1 Laying tiles");
  await play(visit, touch, "@0+");
  await press(visit, "Continue");
  await play(visit, touch, "B1/");
  await press(visit, "Continue");
  await play(visit, touch, "A0+");
  assert.match(await visit.status(), /try again, in the cell with the purple ring/);
  await press(visit, "Try again");
  await play(visit, touch, "B3+");
  assert.match(await visit.status(), /^Lesson finished!/);
  await press(visit, "My game");
  assert.equal(await visit.moves(), "@0/ B1+");
  await visit.reload();
  await press(visit, "Learn");
  await visit.button("Finished Laying tiles").waitFor();
});

test("a puzzle tells its task in whole sentences, and the player's colour", async () => {
  const visit = await openPuzzle();
  assert.equal(await visit.page.locator(".banner .words .note").innerText(), "You are White");
  assert.equal((await visit.status()).trim(), "Win in 1 move. Make a white loop or line.");
});

test("a puzzle is solved from its link, and is not rated", async () => {
  const visit = await openPuzzle();
  await play(visit, mouse, "A3\\");
  await says(visit, /^Solved! White wins/);
  assert.equal(await visit.page.locator(".score").count(), 0);
});

test("a rated puzzle is solved, and the rating rises", async () => {
  const visit = await openRatedPuzzle();
  await play(visit, mouse, "A3\\");
  await says(visit, /^Solved! White wins/);
  assert.match(await visit.page.locator(".score").innerText(), / 916 \+316$/);
  await press(visit, "Next puzzle");
  assert.match(await visit.status(), /^Win in/);
});

test("a wrong try is refuted, lowers the rating and can be taken back", async () => {
  const visit = await openRatedPuzzle();
  await mouse(visit, "B0+");
  await says(visit, /See how Black/);
  await visit.advance(5000);
  await visit.page.locator(`canvas[data-moves^=${JSON.stringify(`${PUZZLE} B0+ `)}]`).waitFor();
  assert.match(await visit.page.locator(".score").innerText(), /−\d+$/);
  await press(visit, "Try again");
  assert.equal(await visit.moves(), PUZZLE);
});

test("puzzles that cannot be fetched say so, and can be tried again", async () => {
  const visit = await site.open();
  await visit.page.route(/puzzles-[\w-]+\.txt/, (route) => route.abort(), { times: 1 });
  await press(visit, "Puzzles");
  await visit.page.getByText("could not be loaded").waitFor();
  visit.expectedErrors = /Failed to load/;
  await press(visit, "Try again");
  const [task] = /Win in \d moves?/.exec(await visit.page.locator(".daily").innerText().then(plain));
  await press(visit, "Solve");
  assert.ok(plain(await visit.status()).startsWith(task));
});
