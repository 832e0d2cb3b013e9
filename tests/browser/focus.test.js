// The focus comes back, and is never lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BEFORE_CHAIN, row } from "./support/games.js";
import { Grid } from "./support/grid.js";
import { play, touch } from "./support/hands.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

/** The name of what has the focus. */
const focused = (visit) =>
  visit.page.evaluate(() => {
    const { id, localName, ariaLabel, textContent } = document.activeElement;
    return localName === "body" ? "nothing" : (localName === "button" && ariaLabel) || id || ariaLabel || textContent;
  });

async function pressKeys(visit, ...keys) {
  for (const key of keys) await visit.page.keyboard.press(key);
  return focused(visit);
}

async function choose(visit, ...buttons) {
  for (const name of buttons) await visit.button(name).last().press("Enter");
  return focused(visit);
}

test("a dialog gives the focus back to its opener", async () => {
  const visit = await site.open({ moves: BEFORE_CHAIN });
  for (const buttons of [["New"], ["More"], ["Share"], ["Black, to move"], ["Settings"]]) {
    await choose(visit, ...buttons);
    assert.equal(await choose(visit, "Close"), buttons[0]);
  }
});

test("a place gives the focus back to its tab, also through another place or a dialog", async () => {
  const visit = await site.open({ moves: BEFORE_CHAIN });
  for (const buttons of [["Games"], ["Learn", "Puzzles"]]) {
    await choose(visit, ...buttons);
    assert.equal(await pressKeys(visit, "Escape"), buttons[0]);
  }
  await choose(visit, "Games");
  await visit.openFile("@0+ B1+\n\n@0/ B1/\n");
  await choose(visit, "Add all");
  await visit.page.getByText("2 games added.").waitFor();
  assert.equal(await pressKeys(visit, "Escape"), "Games");
});

test("Undo keeps the focus at the first move, and then does nothing", async () => {
  const visit = await site.open({ moves: "@0+" });
  assert.equal(await choose(visit, "Undo"), "Undo");
  assert.ok(await visit.button("Undo").isDisabled());
  assert.equal(await pressKeys(visit, "Enter", "Tab", "Enter"), "Redo");
  assert.equal(await visit.moves(), "@0+");
});

test("when a notice, the review or a lesson is closed, the focus is still on the page", async () => {
  const visit = await site.open({ moves: BEFORE_CHAIN });
  assert.equal(await choose(visit, "More", "Delete from here", "Dismiss"), "board");
  await visit.rest();
  assert.equal((await Grid.of(visit)).aimed(), null, "no cursor has been asked for");
  assert.equal(await choose(visit, "More", "Review", "Close"), "board");
  await visit.rest();
  assert.equal((await Grid.of(visit)).aimed(), null, "closing the review asks for no cursor");
  assert.equal(await choose(visit, "Learn", "1 Laying tiles", "My game"), "board");
});

test("the board takes the focus from a card that is laid, and from Fit", async () => {
  const visit = await site.open({ ...PHONE, moves: "@0/" });
  await play(visit, touch, "B1/");
  assert.equal(await focused(visit), "board");
  await visit.newGame("Unlimited");
  await visit.load(row(30));
  await visit.canvas.dispatchEvent("wheel", { deltaY: -200 });
  assert.equal(await choose(visit, "Fit"), "board");
});

test("the focus follows the arrow keys through the list of moves", async () => {
  const visit = await site.open({ moves: BEFORE_CHAIN });
  await visit.page.locator(".move[aria-current]").focus();
  assert.equal(await pressKeys(visit, "ArrowLeft"), "2 @1/ slash, Black");
  assert.equal(await pressKeys(visit, "End"), "3 C1+ cross, White");
});

async function openLibrary(count) {
  const visit = await site.open();
  const game = (_, index) => `# Trax record, format 1\n# Title: Game ${count - index}\n@0+ B1+\n`;
  await visit.openFile(Array.from({ length: count }, game).join("\n"));
  await choose(visit, "Add all");
  await visit.page.getByText(`${count} games added.`).waitFor();
  return visit;
}

test("in the library the focus stays near a game that is renamed or deleted", async () => {
  const visit = await openLibrary(3);
  assert.equal(await choose(visit, "Rename: Game 2"), "rename");
  assert.match(await pressKeys(visit, "X", "Enter"), /^X/);
  assert.equal(await choose(visit, "Delete: X"), "Delete: Game 3");
  assert.match(await choose(visit, "Delete: Game 3"), /^Game 1/);
  assert.equal(await choose(visit, "Dismiss"), "Search");
  assert.equal(await choose(visit, "Delete: Game 1"), "Search");
});

test("keys go through a long list of games, and Tab leaves it after one row", async () => {
  const visit = await openLibrary(300);
  await visit.button("Rename: Game 1").focus();
  assert.equal(await pressKeys(visit, ...Array(30).fill("ArrowDown")), "Rename: Game 31");
  assert.equal(await pressKeys(visit, "PageDown", "ArrowUp"), "Rename: Game 35");
  assert.equal(await pressKeys(visit, "End", "ArrowDown"), "Rename: Game 300");
  assert.equal(await pressKeys(visit, "Home", "Tab"), "Delete: Game 1");
  assert.equal(await pressKeys(visit, "Tab"), "Undo that");
  await visit.button("Rename: Game 3").focus();
  assert.equal(await pressKeys(visit, "Shift+Tab", "Shift+Tab"), "More");
});

const hasRing = (visit) =>
  visit.page.evaluate(() => {
    const { outlineStyle, outlineWidth } = getComputedStyle(document.activeElement);
    return outlineStyle !== "none" && parseFloat(outlineWidth) > 0;
  });

test("touch shows no ring round the focus, and the keyboard does", async () => {
  const visit = await site.open(PHONE);
  await play(visit, touch, "@0/ B1/");
  assert.deepEqual([await focused(visit), await hasRing(visit)], ["board", false]);
  for (const name of ["Rules", "Close", "New"]) {
    await visit.button(name).tap();
    assert.equal(await hasRing(visit), false, name);
  }
  assert.equal(await pressKeys(visit, "Shift+Tab", "Tab"), "Start");
  assert.equal(await hasRing(visit), true);
  for (const name of ["Close", "New"]) await visit.button(name).tap();
  assert.deepEqual([await focused(visit), await hasRing(visit)], ["Start", false]);
});

test("a dialog that a reload brings back has no ring on a phone", async () => {
  const visit = await site.open(PHONE);
  await visit.page.locator(".start .link").tap();
  await visit.reload();
  await visit.button("Start").waitFor();
  assert.equal(await hasRing(visit), false);
});
