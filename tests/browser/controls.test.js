import assert from "node:assert/strict";
import { test } from "node:test";

import { useFingers } from "./support/fingers.js";
import { BEFORE_CHAIN, FULL_BOARD, row } from "./support/games.js";
import { Grid, canvasBox } from "./support/grid.js";
import { card, mouse, play, tapCell } from "./support/hands.js";
import { tileAt, tilesAt } from "./support/pixels.js";
import { PHONE } from "./support/site.js";
import { testInChromium, useSite } from "./support/suite.js";

const site = useSite();

const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

async function openWideGame(device, length) {
  const visit = await site.open(device);
  await visit.newGame("Unlimited");
  await visit.load(row(length));
  return visit;
}

test("undo takes back a move with its forced tiles, and redo brings them back", async () => {
  const game = `${BEFORE_CHAIN} A2+`;
  const visit = await site.open({ moves: game });
  assert.ok(await visit.button("Redo").isDisabled());
  await visit.button("Undo").click();
  await visit.rest();
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), [null, null, null]);
  await visit.button("Redo").click();
  await visit.rest();
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), ["+white", "/black", "/white"]);
  await visit.page.keyboard.press("Control+z");
  assert.equal(await visit.moves(), BEFORE_CHAIN);
  await visit.page.keyboard.press("Control+Shift+Z");
  assert.equal(await visit.moves(), game);
});

test("a second tap on the preview lays it", async () => {
  const visit = await site.open({ ...PHONE, moves: "@0/" });
  await tapCell(visit, "B1");
  assert.equal(await visit.moves(), "@0/");
  await tapCell(visit, "B1");
  assert.equal(await visit.moves(), "@0/ B1+");
});

testInChromium("a card that is held is only tried", async () => {
  const visit = await site.open({ ...PHONE, moves: "@0/" });
  await tapCell(visit, "B1");
  const fingers = await useFingers(visit);
  await fingers(centre(await card(visit, "B1/").boundingBox()));
  await visit.advance(400);
  await fingers();
  assert.equal(await tileAt(visit, "B1"), "/black");
  assert.equal(await visit.moves(), "@0/");
  await card(visit, "B1/").tap();
  assert.equal(await visit.moves(), "@0/ B1/");
});

test("a letter starts a move in the box, and a button gives the backslash", async () => {
  const visit = await site.open({ moves: "@0/" });
  await visit.page.keyboard.type("b1");
  await visit.button("\\ backslash").click();
  await visit.page.keyboard.press("Enter");
  assert.equal(await visit.moves(), "@0/ B1\\");
  assert.equal(await visit.moveBox.inputValue(), "");
});

test("the rules open with pictures, and Escape gives the focus back", async () => {
  const visit = await site.open();
  await visit.button("Rules").press("Enter");
  const dialog = visit.page.getByRole("dialog", { name: "How to play" });
  assert.ok(await dialog.locator(".picture svg").first().isVisible());
  await visit.page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.ok(await visit.button("Rules").evaluate((button) => button === document.activeElement));
});

test("a large game is zoomed by the wheel, panned by a drag and fitted by a button", async () => {
  const visit = await openWideGame({}, 30);
  const { mouse: pointer } = visit.page;
  const fitted = await Grid.of(visit);
  const start = fitted.point("O2");
  await pointer.move(start.x, start.y);
  await pointer.wheel(0, -200);
  await visit.button("Fit").waitFor();
  await visit.rest();
  const zoomed = await Grid.of(visit);
  assert.ok(zoomed.scale > 1.3 * fitted.scale);

  await pointer.down();
  await pointer.move(start.x + 100, start.y, { steps: 2 });
  await pointer.up();
  await visit.rest();
  const travel = (await Grid.of(visit)).point("O2").x - zoomed.point("O2").x;
  assert.ok(Math.abs(travel - 100) <= 1, `the board followed the mouse for ${travel} pixels`);
  assert.equal(await visit.moves(), row(30));
  await play(visit, mouse, "M2+");

  await visit.button("Fit").click();
  await visit.rest();
  assert.equal((await Grid.of(visit)).scale, fitted.scale);
});

testInChromium("two fingers zoom a large game, and lay nothing", async () => {
  const visit = await openWideGame(PHONE, 14);
  const fitted = await Grid.of(visit);
  const { x, y } = centre(await canvasBox(visit));
  const fingers = await useFingers(visit);
  for (const spread of [40, 60, 80]) await fingers({ x: x - spread, y }, { x: x + spread, y });
  await fingers();
  await visit.rest();
  assert.ok((await Grid.of(visit)).scale > 1.5 * fitted.scale);
  assert.equal(await visit.moves(), row(14));
});

for (const height of [640, 740, 900]) {
  test(`after a long game, a phone ${height} high shows whole rows of moves, and the last move`, async () => {
    const visit = await site.open({ ...PHONE, viewport: { width: 360, height }, moves: FULL_BOARD });
    await visit.showNotation();
    const shown = await visit.page.locator(".moves").evaluate((list) => {
      const { top, bottom } = list.getBoundingClientRect();
      const share = (box) => Math.max(0, Math.min(box.bottom, bottom) - Math.max(box.top, top)) / box.height;
      return [...list.children].map((move) => Math.round(20 * share(move.getBoundingClientRect())) / 20);
    });
    assert.deepEqual([...new Set(shown)], [0, 1]);
    assert.equal(shown.at(-1), 1);
  });
}

test("a selection that is let go outside a dialog leaves it open, and a click there closes it", async () => {
  const visit = await site.open();
  await visit.button("Rules").click();
  const { mouse: pointer } = visit.page;
  const dialog = visit.page.getByRole("dialog");
  const words = await dialog.locator("p").first().boundingBox();
  const outside = [(await dialog.boundingBox()).x / 2, words.y + 8];
  await pointer.move(words.x + words.width / 2, words.y + 8);
  await pointer.down();
  await pointer.move(...outside, { steps: 4 });
  await pointer.up();
  await visit.rest();
  assert.ok(await dialog.isVisible());
  assert.notEqual(await visit.page.evaluate(() => String(getSelection())), "");
  await pointer.click(...outside);
  await dialog.waitFor({ state: "detached" });
});
