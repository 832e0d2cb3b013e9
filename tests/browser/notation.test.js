// The move box, the coordinates and the list of moves are for those who ask.

import assert from "node:assert/strict";
import { test } from "node:test";

import { row } from "./support/games.js";
import { mouse, play, touch } from "./support/hands.js";
import { invite, says, useLiveSite } from "./support/live.js";
import { DESKTOP, PHONE } from "./support/site.js";

const site = useLiveSite();

const TWO_PLAYERS = { parameters: { opponent: "human" }, reducedMotion: "reduce" };
const TABLET = { ...PHONE, viewport: { width: 1024, height: 768 } };
const ALL = ["box", "coordinates", "list"];

/** Runs in the page. What is there only for a screen reader cannot be pointed at. */
function isInSight(elements) {
  return elements.some((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return width > 1 && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

/** Which parts of the notation can be seen. */
async function notation(visit) {
  await visit.rest();
  const shown = {
    box: await visit.moveBox.evaluateAll(isInSight),
    coordinates: (await visit.drawing()).letterings.some(({ text }) => /^[@A-Z]+$/.test(text)),
    list: await visit.page.locator(".move").evaluateAll(isInSight),
  };
  return ALL.filter((part) => shown[part]);
}

for (const [name, device, hand] of [
  ["desktop", DESKTOP, mouse],
  ["tablet", TABLET, touch],
  ["phone", PHONE, touch],
]) {
  test(`a ${name} has no notation on the first screen or in a game, until the setting asks for it`, async () => {
    const visit = await site.open({ ...device, ...TWO_PLAYERS });
    assert.deepEqual(await notation(visit), []);
    // A phone shows the ways to win in place of the first few moves.
    await play(visit, hand, row(3));
    assert.deepEqual(await notation(visit), []);
    await visit.showNotation();
    assert.deepEqual(await notation(visit), ALL);
  });

  test(`a lesson on a ${name} has no notation`, async () => {
    const visit = await site.open({ ...device, ...TWO_PLAYERS });
    await visit.way("New to Trax?").click();
    await visit.button("Restart").waitFor();
    await visit.rest();
    await play(visit, hand, "@0+");
    await visit.button("Continue").click();
    assert.deepEqual(await notation(visit), []);
  });
}

test("the keyboard brings the notation, and so does a review while it is open", async () => {
  const visit = await site.open(TWO_PLAYERS);
  await play(visit, mouse, "@0+ B1/");
  for (const name of ["More", "Review"]) await visit.button(name).click();
  assert.deepEqual(await notation(visit), ALL);
  await visit.button("Close").click();
  assert.deepEqual(await notation(visit), []);
  await visit.page.keyboard.press("ArrowDown");
  assert.deepEqual(await notation(visit), ALL);
});

test("a watcher of a live game has no notation", async () => {
  const ann = await site.open();
  const link = await invite(ann);
  const bob = await site.open({ link });
  await bob.button("Join the game").click();
  await says(ann, "Your turn");
  const watcher = await site.open({ link });
  await says(watcher, "You are watching");
  await mouse(ann, "@0+");
  await watcher.shows("@0+");
  assert.deepEqual(await notation(watcher), []);
});
