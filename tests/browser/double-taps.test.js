import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid } from "./support/grid.js";
import { card, tapCell } from "./support/hands.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const TEN_MOVES = "@0+ @1/ @1\\ A0\\ @1\\ B3\\ @2+ E4\\ F4\\ F2\\";
const LONGEST_GAP = 500;

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function doubleTap(visit, { x, y }) {
  await visit.page.touchscreen.tap(x, y);
  await visit.advance(LONGEST_GAP);
  await visit.page.touchscreen.tap(x + 4, y - 3);
  await visit.rest();
}

const openPhone = (options) => site.open({ ...PHONE, pauses: false, ...options });

test("a double tap on a card lays its tile, and leaves the win in sight", async () => {
  const visit = await openPhone({ moves: TEN_MOVES });
  await tapCell(visit, "G3");
  await doubleTap(visit, await centre(card(visit, "G3\\")));
  assert.equal(await visit.moves(), `${TEN_MOVES} G3\\`);
  assert.equal(await visit.page.locator(".graph").count(), 0);
  assert.equal(await visit.page.getByRole("status").evaluate((status) => getComputedStyle(status).opacity), "1");
});

test("a double tap deletes one game, changes the opponent once, and starts a game with no tile", async () => {
  const visit = await openPhone({ moves: "@0+ B1+" });
  await visit.load("@0/ B1/");
  await visit.button("Home").tap();
  await visit.advance(1000);
  await visit.button("Games").tap();
  await visit.advance(1000);
  await doubleTap(visit, await centre(visit.button("Delete: White – Black").first()));
  assert.equal(await visit.page.locator(".games li").count(), 1);
  await visit.page.keyboard.press("Escape");
  await doubleTap(visit, await centre(visit.way("Play the computer")));
  assert.match(await visit.page.locator(".start .link").innerText(), /Level 1/);
  assert.equal(await visit.page.locator("dialog").count(), 0);
  await visit.page.locator(".start .link").tap();
  await visit.advance(1000);
  await doubleTap(visit, await centre(visit.button("Start")));
  assert.deepEqual([await visit.moves(), await visit.page.locator("dialog").count()], ["", 0]);
});

test("a double click plays one move, and Undo can be clicked as fast as one likes", async () => {
  const visit = await site.open({ pauses: false, moves: "@0/" });
  const { x, y } = (await Grid.of(visit)).point("A0");
  await visit.page.mouse.click(x, y);
  await visit.advance(LONGEST_GAP);
  await visit.page.mouse.click(x, y);
  assert.equal(await visit.moves(), "@0/ A0+");
  await visit.button("Undo").dblclick();
  assert.equal(await visit.moves(), "");
});

test("Enter held on Start lays no tile", async () => {
  const visit = await site.open({ pauses: false });
  await visit.openNewGame();
  for (let repeat = 0; repeat < 3; repeat++) {
    await visit.page.keyboard.down("Enter");
    await visit.advance(1000);
  }
  await visit.page.keyboard.up("Enter");
  assert.equal(await visit.moves(), "");
  await visit.page.keyboard.press("Enter");
  assert.equal(await visit.moves(), "@0+");
});
