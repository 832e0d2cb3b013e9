// What axe-core finds, what controls are called, and forced colours.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { BEFORE_CHAIN, LOOP, row } from "./support/games.js";
import { card, tapCell } from "./support/hands.js";
import { colourAt, tileAt } from "./support/pixels.js";
import { DESKTOP, PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";
import { tour } from "./support/tour.js";

const site = useSite();

/** Every rule, also those that are off by default, but for the contrast of 7 to 1 that level AAA asks for. */
const RULES = axe.getRules().map((rule) => rule.ruleId).filter((id) => id !== "color-contrast-enhanced");
const COLOUR_RULES = axe.getRules(["cat.color"]).map((rule) => rule.ruleId).filter((id) => RULES.includes(id));

async function violations(visit, rules) {
  if (!(await visit.page.evaluate(() => "axe" in window))) await visit.page.evaluate(axe.source);
  return visit.page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.html.slice(0, 120)}`));
  }, rules);
}

async function useTheme(visit, colorScheme) {
  await visit.page.emulateMedia({ colorScheme });
  // Only a page that has loaded follows the system.
  await visit.page.evaluate(async (theme) => {
    if ("broken" in document.body.dataset) document.documentElement.dataset.theme = theme;
  }, colorScheme);
  await visit.page.locator(`html[data-theme="${colorScheme}"]`).waitFor({ state: "attached" });
}

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const lang of ["en", "cs"]) {
    test(`axe-core finds nothing in any view or theme, on a ${name} in "${lang}"`, async () => {
      const visit = await site.open({ ...device, parameters: { lang } });
      let themes = ["light", "dark"];
      const faults = await tour(visit, async (stop) => {
        const found = await violations(visit, RULES);
        themes = themes.toReversed();
        await useTheme(visit, themes[0]);
        // A theme changes nothing but colours.
        found.push(...(await violations(visit, COLOUR_RULES)));
        const statuses = await visit.page.locator('[role="status"]').count();
        if (statuses !== (stop === "load failure" ? 0 : 1)) found.push(`there are ${statuses} statuses`);
        return found;
      });
      assert.deepEqual(faults, []);
    });
  }
}

test("axe-core does find a nameless button and faint text", async () => {
  const visit = await site.open();
  await visit.page.locator(".key").first().evaluate((key) => (key.ariaLabel = key.textContent = ""));
  await visit.page.locator(".status").evaluate((status) => (status.style.color = "#ddd"));
  assert.match((await violations(visit, RULES)).join(), /button-name/);
  assert.match((await violations(visit, COLOUR_RULES)).join(), /color-contrast/);
});

const names = (visit, selector) => visit.page.locator(selector).evaluateAll((all) => all.map((it) => it.ariaLabel));

test("moves, players and cards have names that can be understood alone", async () => {
  const visit = await site.open({ ...PHONE, moves: BEFORE_CHAIN });
  assert.deepEqual(await names(visit, ".move"), ["1 @0/ slash, White", "2 @1/ slash, Black", "3 C1+ cross, White"]);
  assert.deepEqual(await names(visit, ".player"), ["White, Person", "Black, to move"]);
  await tapCell(visit, "A2");
  assert.equal(await card(visit, "A2+").getAttribute("aria-label"), "cross: A2+ would force 2 tiles.");
});

test("the review's graph says who stood better, and from when", async () => {
  const visit = await site.open({ moves: "@0/ B1\\ A0+ B3/" });
  await visit.button("Review").click();
  await visit.page.getByRole("status").filter({ hasText: "The game had" }).waitFor();
  const [words] = await names(visit, ".graph");
  assert.match(words, /^Graph of who stood better\. From move 1: .* From move [23]: Black stands better\.$/);
});

test("a phone has a box to paste a game into", async () => {
  const visit = await site.open(PHONE);
  const paste = async (text) => {
    await visit.button("Games").tap();
    await visit.page.getByLabel("Paste a game or a link").fill(text);
    await visit.button("Open").tap();
  };
  await paste(`# Trax record, format 1\n# Title: Sunday\n${LOOP}`);
  assert.equal(await visit.moves(), LOOP);
  await paste("hello");
  assert.match(await visit.status(), /^The text cannot be opened/);
  assert.equal(await visit.moves(), LOOP);
});

for (const [colorScheme, chosenTheme, ink, playable] of [
  ["light", "Dark", "#000000", "rgba(148,148,148,255)"],
  ["dark", "Light", "#ffffff", "rgba(107,107,107,255)"],
]) {
  test(`in ${colorScheme} forced colours the board and every state can be seen, whatever the theme`, async () => {
    const visit = await site.open({ colorScheme, moves: row(7) });
    await visit.button("Attacks").click();
    await visit.button("Menu").click();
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
