import assert from "node:assert/strict";
import { test } from "node:test";

import { FULL_BOARD } from "./support/games.js";
import { typing } from "./support/hands.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copyLink(visit, button) {
  await visit.button(button).click();
  await visit.button("Copy the link").click();
  await visit.page.getByText("The link is copied.").waitFor();
  const link = await visit.page.evaluate(() => navigator.clipboard.readText());
  await visit.button("Close").click();
  return link;
}

test("two friends play by links, in a new page or in the one that is open", async () => {
  const [first, second] = [await site.open({ ...CLIPBOARD, moves: "@0+" }), await site.prepare(CLIPBOARD)];
  second.url = await copyLink(first, "Share");
  assert.match(second.url, /\/games\/trax\/#game=[0-9a-z]+$/);
  await second.arrive();
  await typing(second, "B1/");
  await first.page.goto(await copyLink(second, "Send your move"));
  await first.shows("@0+ B1/");
  await typing(first, "C1+");
  await second.page.goto(await copyLink(first, "Send your move"));
  await second.shows("@0+ B1/ C1+");
  await typing(second, "D1+");
  await second.reload();
  assert.equal(await second.moves(), "@0+ B1/ C1+ D1+");
  await second.button("Games").click();
  assert.equal(await second.page.locator(".games li").count(), 1);
});

test("the share sheet gets the link where there is one", async () => {
  const visit = await site.prepare();
  await visit.page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
  await visit.arrive();
  await visit.load(FULL_BOARD);
  await visit.button("Share").click();
  await visit.button("Send the link").click();
  assert.equal(await visit.page.evaluate(() => window.shared), await visit.page.locator("#link").inputValue());
});

test("with neither a share sheet nor a clipboard, the link is selected for copying", async () => {
  const visit = await site.open({ moves: "@0+" });
  await visit.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await visit.button("Share").click();
  await visit.button("Copy the link").click();
  await visit.page.getByText("Copy the link from the box above.").waitFor();
  assert.match(await visit.page.evaluate(() => String(getSelection())), /^http.*#game=\w+$/);
});

test("the PNG is the SVG's picture at twice its size", async () => {
  const visit = await site.open({ moves: "@0+ B1/" });
  await visit.openExport();
  const [svg, png] = [await visit.download("SVG"), await visit.download("PNG")];
  assert.match(png.name, /^trax-\d{4}-\d\d-\d\d\.png$/);
  const addresses = [`image/svg+xml;base64,${svg.bytes.toString("base64")}`, `;base64,${png.bytes.toString("base64")}`];
  // The site's own policy allows no such addresses.
  const blank = await visit.page.context().newPage();
  const [vector, raster] = await blank.evaluate((addresses) => {
    const look = async (address, index) => {
      const image = Object.assign(new Image(), { src: `data:${address}` });
      await image.decode();
      const [width, height] = [image.width, image.height].map((length) => length / (index + 1));
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0, width, height);
      const colourAt = (across) => [...context.getImageData(across * width, height / 3, 1, 1).data];
      return { width, height, colours: [0.02, 0.15, 0.29].map(colourAt) };
    };
    return Promise.all(addresses.map(look));
  }, addresses);
  assert.deepEqual(raster, vector);
  assert.equal(new Set(raster.colours.map(String)).size, 3);
});
