// Small windows, strong zoom and large text.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FULL_BOARD, splitLast } from "./support/games.js";
import { resize } from "./support/layout.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

test("the computer's chip has room for its name", async () => {
  const visit = await site.open({ ...PHONE, parameters: { opponent: "2" } });
  await visit.newGame();
  for (const window of [[320, 568], [360, 740], [390, 844], [740, 360], [1280, 800]]) {
    await resize(visit, ...window);
    const name = visit.page.getByText("Computer", { exact: true });
    const isCut = await name.evaluate((name) => {
      const letters = new Range();
      letters.selectNodeContents(name);
      return name.scrollWidth > name.clientWidth || letters.getBoundingClientRect().width > name.offsetWidth + 0.5;
    });
    assert.equal(isCut, false, String(window));
  }
});

test("a phone shows the heading over the ways to win", async () => {
  const visit = await site.open({ ...PHONE, viewport: { width: 320, height: 568 } });
  await visit.newGame();
  assert.ok(await visit.page.getByRole("heading", { name: "Two ways to win" }).isVisible());
});

for (const [panel, device, button, sign] of [
  ["a hint on a phone", PHONE, ["Hint"], ".dock > .row"],
  ["the review on a desktop", { viewport: { width: 1280, height: 640 } }, ["More", "Review"], ".graph"],
]) {
  test(`the current move stays in sight when ${panel} takes some of the list's room`, async () => {
    const visit = await site.open({ ...device, moves: splitLast(FULL_BOARD)[0] });
    if (device === PHONE) await visit.showNotation();
    for (const name of button) await visit.button(name).click();
    await visit.page.locator(sign).first().waitFor();
    await visit.advance();
    await visit.advance();
    const [list, move] = await visit.page
      .locator(".moves, .move[aria-current]")
      .evaluateAll((both) => both.map((it) => it.getBoundingClientRect().toJSON()));
    assert.ok(move.top >= list.top - 1 && move.bottom <= list.bottom + 1, JSON.stringify({ list, move }));
  });
}

test("with large text, a long list of games draws the rows that it is scrolled to", async () => {
  const visit = await site.open(PHONE);
  await resize(visit, 360, 740, 200);
  await visit.openFile("# Trax record, format 1\n@0+ B1+\n\n".repeat(200));
  await visit.page.getByText("200 games.").waitFor();
  await visit.page.locator(".games").evaluate((list) => (list.scrollTop = list.scrollHeight / 2));
  const [row, list] = ['[aria-posinset="101"]', ".games"].map((selector) => visit.page.locator(selector));
  assert.ok(Math.abs((await row.boundingBox()).y - (await list.boundingBox()).y) < 3);
});

test("a phone's puzzle gives the board the room, and the board keeps its size", async () => {
  const visit = await site.open(PHONE);
  await visit.way("Puzzle of the day").click();
  await visit.page.locator("[data-puzzle]").waitFor();
  const before = await visit.canvas.boundingBox();
  assert.ok(before.height > 0.58 * PHONE.viewport.height, String(before.height));
  while (!(await visit.page.locator("#proceed").count())) {
    await visit.button("Show me").click();
    await visit.advance(5000);
    await visit.rest();
    assert.deepEqual(await visit.canvas.boundingBox(), before);
  }
});

test("the focus has a ring after a key, and none after a touch", async () => {
  const visit = await site.open(PHONE);
  const ring = () => visit.page.locator(":focus").evaluate((it) => {
    it.blur();
    it.focus({ focusVisible: true });
    return it.ownerDocument.defaultView.getComputedStyle(it).outlineWidth;
  });
  await visit.page.keyboard.press("Tab");
  assert.equal(await ring(), "3px");
  await visit.page.locator(".start .link").tap();
  assert.equal(await ring(), "0px");
});
