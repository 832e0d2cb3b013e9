import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const ATTACKED = "@0/ B1\\";
const IGNORED = `${ATTACKED} A0+`;

const status = (visit, text) => visit.page.getByRole("status").filter({ hasText: text }).waitFor();

test("a lost game is reviewed, and tried again from its turning point", async () => {
  const visit = await site.open({ ...PHONE, realClock: true, moves: `${IGNORED} B3/` });
  await visit.button("Review").tap();
  await status(visit, /^White lost the game here. Black can now win in\s1/);
  await visit.button("Show why").tap();
  await status(visit, "Black wins like this");
  await status(visit, "Black closes the loop, and wins.");
  assert.equal((await visit.moves()).split(" ").length, 4);
  await visit.button("Back").tap();
  await visit.shows(IGNORED);
  await visit.button("Try again").tap();
  await visit.shows(ATTACKED);
  await visit.button("Hint").tap();
  await visit.button("Show the move").tap();
  await status(visit, "stops Black’s loop");
  await visit.button("Play this move").tap();
  await status(visit, "Yes, that is better!");
});

test("a loss to the computer leads to one position, and comes back as a puzzle", async () => {
  const visit = await site.open({ ...PHONE, realClock: true, parameters: { opponent: "9" }, moves: ATTACKED });
  await visit.load("A0+");
  await visit.button("See where it went wrong").tap();
  await status(visit, "Here the computer had an attack");
  await visit.button("Show me").tap();
  await status(visit, "Black closes the loop, and wins.");
  await visit.button("Back").tap();
  await visit.button("Try again").tap();
  await visit.shows(ATTACKED);
  await visit.page.evaluate(() => (location.hash = "#puzzles"));
  await visit.page.getByRole("button", { name: "From your games 1 mistake to put right" }).tap();
  await status(visit, "In your game, your move here let Black win.");
});

test("the guard shows how a move loses before it is played", async () => {
  const visit = await site.open({ realClock: true, moves: ATTACKED });
  await visit.flip("Warn me before a move that loses at once");
  await visit.moveBox.fill("A0+");
  await visit.moveBox.press("Enter");
  await status(visit, "Black could then complete a loop");
  await visit.page.keyboard.press("Enter");
  await visit.shows(ATTACKED);
});

test("the analysis lists three moves and a proven win", async () => {
  const visit = await site.open({ realClock: true, moves: IGNORED });
  await visit.button("More").click();
  await visit.button("Review").click();
  await visit.button("Engine").click();
  await visit.page.locator(".line").first().getByText(/^Black wins in\s1/).waitFor();
  await visit.page.locator(".line").nth(2).waitFor();
  assert.equal(await visit.page.locator(".line").count(), 3);
});
