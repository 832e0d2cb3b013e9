// <trax-board> and embed.html, on a site of another origin.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { RULES, violations } from "./support/axe.js";
import { LINE } from "./support/games.js";
import { Host } from "./support/host.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const MARKUP = '<img src=x onerror="document.title=1"><b>bold</b> &amp; </trax-board>';
const HOSTILE_STYLE = "body { font: italic 40px serif; color: red; letter-spacing: 9px } button, p { display: none }";

let blog;
before(async () => (blog = await Host.start("none")));
after(() => blog.stop());

/** A reader of a page on the other site. */
async function read(visit, html) {
  const head = `<meta charset="utf-8"><title>Blog</title><style>${HOSTILE_STYLE}</style>`;
  const body = `<!doctype html><html lang="en">${head}<main>${html}<div style="height: 3000px"></div></main>`;
  blog.interfere = () => ({ body });
  const page = await visit.page.context().newPage();
  await page.goto(blog.address());
  return page;
}

async function copied(visit, button) {
  await visit.page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await visit.button(button).click();
  return visit.page.evaluate(() => window.copied);
}

test("a reviewed game with markup in a comment is embedded in another site, where it reads as text", async () => {
  const visit = await site.open({ realClock: true, moves: "@0/ B1\\ A0+ B3/" });
  await visit.button("Review").click();
  await visit.button("Save as notes").click();
  await visit.button("Notes").click();
  await visit.page.locator(".pane textarea").press("Control+End");
  await visit.page.keyboard.insertText(MARKUP);
  await visit.openExport();
  await visit.button("Publish with names and notes…").click();
  const [script, frame] = [await copied(visit, "Copy the code"), await copied(visit, "Copy as an iframe")];
  const page = await read(visit, script + frame);
  for (const board of [page.locator("trax-board"), page.frameLocator("iframe").locator("trax-board")]) {
    await board.locator(".comment", { hasText: MARKUP }).waitFor();
    assert.match(await board.getByRole("status").textContent(), /^3 A0\+ cross, White. \[Trax] White lost the game here/);
    assert.deepEqual([await board.locator("img, b").count(), await board.locator(".variation").count()], [0, 1]);
  }
  assert.equal(await page.title(), "Blog");

  await page.locator("trax-board .variation .move").first().click();
  await visit.page.goto(await page.locator("trax-board a").getAttribute("href"));
  await visit.page.locator(".variation [aria-current]").waitFor();
});

test("several boards work by keyboard, keep their own style, store nothing and let the page scroll", async () => {
  const visit = await site.prepare({ realClock: true });
  const boards = `<trax-board>${LINE}</trax-board><trax-board lang="cs" game="@0+ B1/"></trax-board>`;
  const page = await read(visit, `<script src="${visit.url.split("?")[0]}trax-board.js"></script><h1>Blog</h1>${boards}`);
  const [first, second] = [0, 1].map((index) => page.locator("trax-board").nth(index));
  await first.locator(".result", { hasText: "wins by a line" }).waitFor();
  const picture = () => first.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const atEnd = await picture();
  await first.locator("canvas").press("Home");
  await page.keyboard.press("ArrowRight");
  await first.getByRole("button", { name: "Play back" }).press("Enter");
  await first.locator('[aria-current][aria-label^="3 "]').waitFor();
  assert.notEqual(await picture(), atEnd);
  assert.match(await second.locator("[aria-current]").getAttribute("aria-label"), /^2 B1\/ .*Černý$/);

  const styleOf = (part) => ["fontStyle", "letterSpacing", "display"].map((name) => getComputedStyle(part)[name]);
  assert.deepEqual(await first.getByRole("status").evaluate(styleOf), ["normal", "normal", "block"]);
  const faults = await violations({ page }, RULES);
  assert.deepEqual(faults.filter((fault) => !fault.includes("<h1>") && !fault.startsWith("hidden-content")), []);
  await first.locator("canvas").hover();
  await page.mouse.wheel(0, 500);
  await page.waitForFunction(() => scrollY > 0);
  const stored = async () => [localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases()];
  assert.deepEqual(await page.evaluate(stored), [0, 0, "", []]);
});

test("a board that is given a damaged link says why, and shows the next game that it is given", async () => {
  const visit = await site.prepare({ realClock: true });
  await visit.page.goto(`${visit.url.split("?")[0]}embed.html#study=1eNpT`);
  await visit.page.getByRole("alert").filter({ hasText: "cut short" }).waitFor();
  await visit.page.evaluate(() => (location.hash = "#study=2AAAA"));
  await visit.page.getByRole("alert").filter({ hasText: "newer version" }).waitFor();
  await visit.page.locator("trax-board").evaluate((board) => {
    board.removeAttribute("data-from-address");
    board.setAttribute("game", "@0+ B1/ Z9+");
  });
  await visit.page.getByRole("alert").filter({ hasText: "Line 1, move 3, “Z9+”: A tile must touch another" }).waitFor();
});

/** A board with this markup in it, on the other site. */
async function boardWith(markup) {
  const visit = await site.prepare({ realClock: true });
  const page = await read(visit, `<script src="${site.host.address()}trax-board.js"></script><trax-board>${markup}</trax-board>`);
  return page.locator("trax-board");
}

const HEADER = "# Trax record, format 1";

for (const [layout, markup, moves, comment] of [
  ["a line break between moves", "@0/ B1\\<br>A0+ B3/", 4],
  ["paragraphs", "<p>@0/ B1\\</p><p>A0+ B3/</p>", 4],
  ["spaces that do not break", "@0/&nbsp;B1\\&nbsp; A0+&nbsp;B3/", 4],
  ["a line break after a comment", `${HEADER}\n@0/ B1\\\n# Comment: Two ends.<br>A2\\\n`, 3, "Two ends."],
  ["a record in paragraphs", `<p>${HEADER}</p><p>@0/ B1\\</p><p>#&nbsp;Comment:&nbsp;Two ends.</p><p>A2\\</p>`, 3, "Two ends."],
  ["a line break at the end of each line", `${HEADER}<br>\n@0/ B1\\<br>\nA0+ B3/<br>\n`, 4],
]) {
  test(`a board reads the game that a blog's editor has written with ${layout}`, async () => {
    const board = await boardWith(markup);
    await board.locator(".result", { hasText: "Black wins by a loop" }).waitFor();
    assert.equal(await board.locator(".move").count(), moves);
    if (!comment) return;
    await board.locator(".move").nth(1).click();
    assert.equal(await board.locator(".comment").textContent(), comment);
  });
}

test("a board that is given two games says so", async () => {
  const board = await boardWith(`${HEADER}\n@0+ B1+\n\n${HEADER}\n@0/ B1/\n`);
  assert.match(await board.getByRole("alert").filter({ hasText: /\S/ }).textContent(), /It holds more than one game/);
});
