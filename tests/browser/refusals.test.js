import assert from "node:assert/strict";
import { test } from "node:test";

import { BEFORE_THIRD_TRACK, row } from "./support/games.js";
import { Grid } from "./support/grid.js";
import { keyboard, mouse, play, touch, typing } from "./support/hands.js";
import { colourAt } from "./support/pixels.js";
import { DESKTOP, PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

for (const [hand, device] of [
  [mouse, DESKTOP],
  [touch, PHONE],
  [keyboard, DESKTOP],
  [typing, DESKTOP],
]) {
  test(`a third track by ${hand.name} is refused in words and on the board`, async () => {
    const visit = await site.open({ ...device, moves: BEFORE_THIRD_TRACK });
    await hand(visit, "C3/");
    await visit.rest();
    const status = await visit.status();
    const [, cell] = /^Not allowed\. Three \w+ tracks would enter (\w+),/.exec(status) ?? assert.fail(status);
    assert.equal(await colourAt(visit, cell), "red");
    assert.equal(await visit.moves(), BEFORE_THIRD_TRACK);
  });
}

test("a click past the frame turns that rail red, and the game goes on", async () => {
  const visit = await site.open({ moves: row(8) });
  const { x, y } = (await Grid.of(visit)).point("H1", 0.7, 0);
  await visit.page.mouse.click(x, y);
  await visit.rest();
  assert.equal(await visit.status(), "Not allowed. That is outside the frame. The game has 8 columns already.");
  assert.equal(await colourAt(visit, "H1", 0.66, 0.2), "red");
  assert.equal(await colourAt(visit, "A1", -0.645, 0.2), "frame");
  assert.equal(await visit.moves(), row(8));
  await play(visit, mouse, "A2+");
});

test("text that is no move stays in the box, and is quoted as text", async () => {
  const visit = await site.open({ moves: "@0+" });
  await typing(visit, "<b>B1</b>");
  assert.match(await visit.status(), /^“<b>B1<\/b>” is not a move\. A move is a column, a row and a shape/);
  assert.equal(await visit.moveBox.inputValue(), "<b>B1</b>");
  assert.equal(await visit.moves(), "@0+");
});

test("a pasted game with a bad move names it, and changes nothing", async () => {
  const visit = await site.open({ moves: "@0+ B1+" });
  await visit.moveBox.fill("@0/ B1+ A1+");
  await visit.moveBox.press("Enter");
  assert.equal(await visit.status(), "Move 3, “A1+”, cannot be played. There is a tile there already.");
  assert.equal(await visit.moves(), "@0+ B1+");
});
