// A browser's "Translate this page", which rewrites the text under the page's hands.

import assert from "node:assert/strict";
import { test } from "node:test";

import { LOOP } from "./support/games.js";
import { mouse, play, touch } from "./support/hands.js";
import { DESKTOP, PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

/** Runs in the page. Like Chrome, it puts two `<font>` elements in place of each text. Its language is capitals. */
function translate() {
  document.documentElement.lang = "fr";
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => !parentElement.closest("font, script, textarea, svg"))) {
    if (!text.data) text.remove();
    if (!text.data.trim()) continue;
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    inner.textContent = text.data.toUpperCase();
    outer.append(inner);
    text.replaceWith(outer);
  }
}

/** All that the page says, whether it has been translated or not. */
const words = (visit) => visit.page.locator(".app").evaluate((app) => app.textContent.toUpperCase());
const press = (name) => (visit) => visit.page.getByRole("button", { name: new RegExp(`^${name}$`, "i") }).last().click();

for (const [hand, device] of [
  [mouse, DESKTOP],
  [touch, PHONE],
]) {
  test(`played by ${hand.name}, a translated page says all that another does, and nothing twice`, async () => {
    const [plain, translated] = [await site.open(device), await site.open(device)];
    const [first, second, last] = LOOP.split(" ").map((move) => (visit) => play(visit, hand, move));
    const dialogs = ["Rules", "Settings", "More", "New", "Share"].flatMap((name) => [press(name), press("Close")]);
    for (const step of [first, second, ...dialogs, press("Undo"), second, last]) {
      await translated.page.evaluate(translate);
      for (const visit of [plain, translated]) {
        await step(visit);
        await visit.rest();
      }
      assert.equal(await words(translated), await words(plain));
    }
    assert.match(await translated.status(), /^White wins by a loop\. 3 moves, 4 tiles\.$/i);
  });
}
