// Copying a position, exploring an archive, and pictures.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FULL_BOARD, LINE, LOOP } from "./support/games.js";
import { canvasBox } from "./support/grid.js";
import { PHONE } from "./support/site.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const status = (visit, text) => visit.page.getByRole("status").filter({ hasText: text }).waitFor();

/** Taps the cell so many columns and rows from the middle of the seven that the editor starts with. */
async function tapInEditor(visit, column, row) {
  const { x, y, width, height } = await canvasBox(visit);
  const padding = 3;
  const size = (Math.min(width, height) - 2 * padding) / 7;
  await visit.page.touchscreen.tap(x + width / 2 + column * size, y + height / 2 + row * size);
}

test("a position is copied by touch, through a mistake and a reload, and analysed", async () => {
  const visit = await site.open({ ...PHONE, realClock: true });
  await visit.way("Who won?").tap();
  const lay = async (column, row, tile) => {
    await tapInEditor(visit, column, row);
    await visit.page.locator(".pick").nth(tile).tap();
  };
  await lay(0, 0, 2);
  await lay(1, 0, 1);
  await status(visit, "The tracks do not match");
  await visit.page.locator(".pick").nth(4).tap();
  await lay(0, -1, 3);
  await status(visit, "A forced tile is missing");
  await visit.reload();
  await visit.button("Add the forced tiles (1)").tap();
  await visit.button("Black to move").tap();
  await status(visit, "Nobody has won yet");
  await visit.button("Review").tap();
  await status(visit, /^Black wins in\s1/);
  await visit.page.getByText(/^Depth [1-9]/).waitFor();
  assert.equal(await visit.page.locator(".move").count(), 0);
});

test("an archive is opened, explored, kept through a reload, searched and removed", async () => {
  const visit = await site.open({ realClock: true });
  await visit.openTool("Explore openings");
  await visit.page.locator(".explorer .standing").first().waitFor();
  await visit.button("Open an archive").click();
  await visit.openFile(`White: Ann\n${LOOP}\n\nWhite: Bob\n${LINE}\n\n${FULL_BOARD}\n\n@0+ B1+\n`);
  await visit.page.getByText("The archive is kept").waitFor();
  await visit.reload();
  await visit.page.keyboard.press("Escape");
  await visit.page.getByLabel("Games from").selectOption({ label: "games.trx (4)" });
  await visit.button("@0/ slash").click();
  await visit.shows("@0/");
  await visit.page.locator(".explorer .link").first().waitFor();
  await visit.button("Previous move").first().click();
  await visit.page.locator(".explorer").getByRole("button", { name: "3", exact: true }).click();
  await visit.page.getByText("3 games.").waitFor();
  await visit.page.getByLabel("Name or title").fill("bob");
  await visit.page.getByText("1 game.").waitFor();
  await visit.page.locator("button.game").click();
  assert.equal(await visit.page.locator(".move").count(), LINE.split(" ").length);
  await visit.page.goBack();
  await visit.page.getByText("1 game.").waitFor();
  await visit.page.goBack();
  await visit.page.locator("dialog").waitFor({ state: "detached" });
  await visit.page.locator(".explorer .link").first().waitFor();
  await visit.goTo("Games");
  await visit.button("Search").click();
  await visit.button("Remove this archive").click();
  await visit.button("Remove").click();
  await visit.page.locator("dialog option", { hasText: "games.trx" }).waitFor({ state: "detached" });
});

test("a game is saved as a GIF, whose encoder is fetched only then", async () => {
  const visit = await site.open({ realClock: true, moves: LOOP });
  await visit.openExport();
  const isFetched = () => site.host.requests.some((name) => name.startsWith("animator"));
  assert.ok(!isFetched());
  const { name, bytes } = await visit.download("GIF");
  assert.ok(isFetched() && name.endsWith(".gif"));
  assert.equal(bytes.toString("latin1", 0, 6), "GIF89a");
});
