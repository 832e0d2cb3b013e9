import assert from "node:assert/strict";
import { test } from "node:test";

import { testInChromium, useSite } from "./support/suite.js";

const site = useSite();

/** Its lines mean something else if they run together. */
const NUMBERED = "1 @0+ ;not C1+\n2 B1+\n";

/** Drops a file of this text, or of so many bytes, on the board. */
async function drop(visit, contents) {
  const dataTransfer = await visit.page.evaluateHandle((contents) => {
    const data = new DataTransfer();
    data.items.add(new File([typeof contents === "number" ? new ArrayBuffer(contents) : contents], "game.txt"));
    return data;
  }, contents);
  await visit.canvas.dispatchEvent("drop", { dataTransfer });
}

testInChromium("the library's button opens a file, and the same file again", async () => {
  const visit = await site.open();
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${NUMBERED}`, "utf16le") };
  for (const inHand of ["@0/ B1/", "@0/ B1+"]) {
    await visit.load(inHand);
    const [chooser] = await Promise.all([visit.page.waitForEvent("filechooser"), visit.openTool("Open a file")]);
    await chooser.setFiles(file);
    await visit.shows("@0+ B1+");
    assert.equal(await visit.page.locator("dialog").count(), 0);
  }
});

test("a dropped file opens, and an enormous one is refused unread", async () => {
  const visit = await site.open();
  await drop(visit, NUMBERED);
  await visit.shows("@0+ B1+");
  await visit.page.evaluate(() => delete Blob.prototype.arrayBuffer);
  await drop(visit, 64_000_001);
  assert.equal(await visit.status(), "The file cannot be opened. A file can have at most 64 MB.");
  assert.equal(await visit.moves(), "@0+ B1+");
});

for (const place of ["canvas", "moveBox"]) {
  test(`a game pasted on the ${place} keeps its line breaks`, async () => {
    const visit = await site.open({ permissions: ["clipboard-read", "clipboard-write"] });
    await visit.showNotation();
    await visit[place].focus();
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), NUMBERED);
    await visit.page.keyboard.press("Control+v");
    await visit.shows("@0+ B1+");
  });
}
