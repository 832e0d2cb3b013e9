// What controls are called, and forced colours.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BEFORE_CHAIN, LOOP, row } from "./support/games.js";
import { card, tapCell } from "./support/hands.js";
import { colourAt, tileAt } from "./support/pixels.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";
import { useTheme } from "./support/theme.js";

const site = useSite();

const names = (visit, selector) => visit.page.locator(selector).evaluateAll((all) => all.map((it) => it.ariaLabel));

test("moves, players and cards have names that can be understood alone", async () => {
  const visit = await site.open({ ...PHONE, moves: BEFORE_CHAIN });
  await visit.showNotation();
  assert.deepEqual(await names(visit, ".move"), ["1 @0/ slash, White", "2 @1/ slash, Black", "3 C1+ cross, White"]);
  assert.deepEqual(await names(visit, ".player .chooser"), ["White", "Black, to move"]);
  assert.deepEqual(await names(visit, ".player .name"), ["White’s name", "Black’s name"]);
  await tapCell(visit, "A2");
  assert.equal(await card(visit, "A2+").getAttribute("aria-label"), "cross: A2+ would force 2 tiles.");
});

test("the review's graph says who was ahead, and from when", async () => {
  const visit = await site.open({ moves: "@0/ B1\\ A0+ B3/" });
  await visit.button("Review").click();
  await visit.page.getByRole("status").filter({ hasText: "lost the game here" }).waitFor();
  const [words] = await names(visit, ".graph");
  assert.match(words, /^Graph of who was ahead\. From move 1: .* From move [23]: Black is ahead\.$/);
});

test("a phone has a box to paste a game into", async () => {
  const visit = await site.open(PHONE);
  const box = visit.page.getByRole("textbox", { name: "Paste a game or a link" });
  const paste = async (text) => {
    await visit.openTool("Paste a game or a link");
    await box.fill(text);
    await visit.button("Open").tap();
  };
  await paste(`# Trax record, format 1\n# Title: Sunday\n${LOOP}`);
  await visit.shows(LOOP);
  await paste("hello");
  await visit.page.locator("#paste-report[data-error]").waitFor();
  assert.equal(await box.inputValue(), "hello");
  assert.match(await visit.status(), /^The text cannot be opened/);
  for (const dialog of ["#paste", "#game-tools"]) await visit.page.locator(dialog).getByRole("button", { name: /^(Close|Back)$/ }).tap();
  // The way to the box has left the game, which is still the only one.
  assert.deepEqual([await visit.moves(), await visit.page.locator(".games .title").allTextContents()], ["", ["Sunday"]]);
  await visit.page.getByText("Sunday", { exact: true }).tap();
  assert.equal(await visit.moves(), LOOP);
});

for (const [colorScheme, chosenTheme, ink, playable] of [
  ["light", "Dark", "#000000", "rgba(148,148,148,255)"],
  ["dark", "Light", "#ffffff", "rgba(107,107,107,255)"],
]) {
  test(`in ${colorScheme} forced colours the board and every state can be seen, whatever the theme`, async () => {
    const visit = await site.open({ colorScheme, moves: row(7) });
    await visit.button("Attacks").click();
    await visit.button("Settings").click();
    await visit.page.getByText(chosenTheme, { exact: true }).click();
    await visit.page.emulateMedia({ forcedColors: "active" });
    await useTheme(visit, colorScheme);
    await visit.rest();
    const { letterings } = await visit.drawing();
    assert.deepEqual([...new Set(letterings.map((it) => it.colour))], [ink]);
    assert.deepEqual([await colourAt(visit, "B2"), await tileAt(visit, "G1")], [playable, "/white"]);

    const looks = (selector) =>
      visit.page.locator(selector).first().evaluate((element) => {
        const { backgroundColor, borderColor } = getComputedStyle(element);
        const plain = getComputedStyle(document.body).backgroundColor;
        // The system keeps a background's transparency, so only the three channels count.
        const channels = (colour) => colour.match(/\d+/g).slice(0, 3).join();
        const border = element.clientLeft > 0 ? borderColor : plain;
        return [channels(backgroundColor), channels(border)].join(" ");
      });
    for (const [one, other] of [
      [".choices :checked + span", ".choices :not(:checked) + span"],
      [".player[data-active]", ".player:not([data-active])"],
      [".move[aria-current]", ".move:not([aria-current])"],
      ['.buttons [aria-pressed="true"]', ".buttons :not([aria-pressed])"],
      ['.disc[data-colour="white"]', '.disc[data-colour="black"]'],
    ]) {
      assert.notEqual(await looks(one), await looks(other), one);
    }
  });
}
