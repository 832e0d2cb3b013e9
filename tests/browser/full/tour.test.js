// Every screen passes axe-core in both themes, shows the focus, and fits small windows, strong zoom and large text.

import assert from "node:assert/strict";
import { test } from "node:test";

import { COLOUR_RULES, RULES, violations } from "../support/axe.js";
import { withoutRing } from "../support/focus-ring.js";
import { inspect } from "../support/inspection.js";
import { crowding, layoutFaults } from "../support/layout.js";
import { DESKTOP, PHONE } from "../support/site.js";
import { useSite } from "../support/suite.js";
import { tour } from "../support/tour.js";

const site = useSite();

// German has the longest words. A window is a width, a height and the size of text; the tour goes on in the last.
for (const [name, device, lang, windows] of [
  ["a phone in German", PHONE, "de", [[320, 553], [568, 320], [740, 360], [768, 1024], [360, 740, 200], [390, 844]]],
  ["a phone in Czech", PHONE, "cs", [[320, 553], [360, 740]]],
  ["a desktop in Polish", DESKTOP, "pl", [[320, 256], [320, 553], [640, 400], [1280, 800, 200], [1280, 800]]],
]) {
  test(`every screen is accessible and fits, on ${name}`, async () => {
    const visit = await site.open({ ...device, parameters: { lang } });
    assert.deepEqual(await tour(visit, () => inspect(visit, windows)), []);
  });
}

test("a screen that a child meets has at most 12 controls", async () => {
  const visit = await site.open(PHONE);
  assert.deepEqual(await tour(visit, (_, stop) => crowding(visit, stop)), []);
});

test("axe-core does find a nameless button and faint text", async () => {
  const visit = await site.open({ moves: "@0+" });
  await visit.page.locator(".key").first().evaluate((key) => (key.ariaLabel = key.textContent = ""));
  await visit.page.locator(".status").evaluate((status) => (status.style.color = "#ddd"));
  assert.match((await violations(visit, RULES)).join(), /button-name/);
  assert.match((await violations(visit, COLOUR_RULES)).join(), /color-contrast/);
});

test("a control with no focus ring is found", async () => {
  const visit = await site.open();
  await visit.page.keyboard.press("Tab");
  await visit.button("Rules").evaluate((button) => (button.style.outline = "none"));
  assert.equal((await visit.page.evaluate(withoutRing)).length, 1);
});

test("each kind of fault in the layout is found", async () => {
  const visit = await site.open({ ...PHONE, moves: "@0+" });
  for (const [selector, style, fault] of [
    [".status", "width: 900px", /too narrow/],
    [".status", "height: 4px; flex: none", /too low/],
    [".goals", "margin-top: -20px", /overlaps/],
    [".chooser", "pointer-events: none", /out of reach/],
    [".chooser", "width: 30px; min-width: 0; padding: 0", /is only 30×/],
  ]) {
    const restyle = (css) => visit.page.locator(selector).first().evaluate((it, css) => (it.style = css), css);
    await restyle(style);
    assert.match((await visit.page.evaluate(layoutFaults)).join("\n"), fault);
    await restyle("");
  }
});
