import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { COLOURS } from "./support/colours.js";
import { BEFORE_CHAIN, row } from "./support/games.js";
import { Grid } from "./support/grid.js";
import { keyboard, mouse, touch, typing } from "./support/hands.js";
import { colourAt, tilesAt } from "./support/pixels.js";
import { DESKTOP, PHONE } from "./support/site.js";
import { testInChromium, useSite } from "./support/suite.js";

const site = useSite();

const CHAIN = ["+white", "/black", "/white"];

test("each forced tile lands after the two tracks that force it have lit up", async () => {
  const visit = await site.open({ moves: BEFORE_CHAIN });
  await typing(visit, "A2+");
  const lit = async () => [await colourAt(visit, "A2", 0.25, 0.16), await colourAt(visit, "C1", 0.16, 0.25)];

  await visit.advance(250);
  assert.deepEqual(await tilesAt(visit, "B2 C2"), [null, null]);
  assert.deepEqual(await lit(), ["gold", "tile"]);

  await visit.advance(350);
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), [CHAIN[0], CHAIN[1], null]);
  assert.deepEqual(await lit(), ["tile", "gold"]);

  await visit.rest();
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), CHAIN);
  assert.deepEqual(await lit(), ["tile", "tile"]);
});

test("a click during an animation finishes it and is not lost", async () => {
  const visit = await site.open({ moves: BEFORE_CHAIN });
  await mouse(visit, "A2+");
  await visit.advance(250);
  const { x, y } = (await Grid.of(visit)).point("D1");
  await visit.page.mouse.move(x, y);
  await visit.page.mouse.down();
  await visit.advance();
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), CHAIN);
  await visit.page.mouse.up();
  assert.equal(await visit.moves(), `${BEFORE_CHAIN} A2+ D1+`);
});

for (const [hand, device] of [
  [touch, PHONE],
  [keyboard, DESKTOP],
  [typing, DESKTOP],
]) {
  test(`a move by ${hand.name} during an animation is not lost`, async () => {
    const visit = await site.open({ ...device, moves: BEFORE_CHAIN });
    await hand(visit, "A2+");
    await visit.advance(250);
    assert.deepEqual(await tilesAt(visit, "C2"), [null]);
    await hand(visit, "D1+");
    assert.equal(await visit.moves(), `${BEFORE_CHAIN} A2+ D1+`);
  });
}

test("the view glides to make room, once the tile has landed", async () => {
  const visit = await site.open({ moves: row(6) });
  const scale = async () => (await Grid.of(visit)).scale;
  const before = await scale();
  await typing(visit, "G1+");
  await visit.advance(100);
  assert.equal(await scale(), before);
  await visit.advance(180);
  const halfWay = await scale();
  await visit.rest();
  assert.ok(before > halfWay && halfWay > (await scale()));
});

testInChromium("with reduced motion the forced tiles are there at once, and numbered", async () => {
  const visit = await site.open({ reducedMotion: "reduce", moves: BEFORE_CHAIN });
  await typing(visit, "A2+");
  await visit.advance();
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), CHAIN);
  const { letterings, paints } = await visit.drawing();
  const numbers = letterings.filter(({ colour }) => colour === COLOURS.black).sort((one, other) => one.x - other.x);
  assert.deepEqual(numbers.map(({ text }) => text), ["1", "2"]);
  await visit.rest();
  assert.equal((await visit.drawing()).paints, paints);
});

test("on the real clock an animation ends by itself, and the idle page draws nothing", async () => {
  const visit = await site.open({ realClock: true, moves: BEFORE_CHAIN });
  await mouse(visit, "A2+");
  await visit.rest();
  assert.deepEqual(await tilesAt(visit, "A2 B2 C2"), CHAIN);
  const atRest = await visit.drawing();
  assert.ok(atRest.frames > 0 && atRest.paints > 0);
  await sleep(300);
  await visit.advance();
  assert.deepEqual(await visit.drawing(), atRest);
});
