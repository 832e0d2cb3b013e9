#!/usr/bin/env node
// Takes the pictures in docs/images/, and the preview card www/card.png, from the site in dist/, which scripts/build writes.

/* global document -- some functions run in the page */

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
// @ts-expect-error It has no types.
import gifenc from "gifenc";
import { PNG } from "pngjs";

import { BEFORE_THIRD_TRACK, LINE } from "../tests/browser/support/games.js";
import { hover, tapCell, typing } from "../tests/browser/support/hands.js";
import { DESKTOP, PHONE, Site } from "../tests/browser/support/site.js";

const MIDDLE_GAME = String.raw`@0/ @1/ A2/ B3+ C1/ B4/ @3\ @3\ D0+`;
const SHORT_GAME = String.raw`@0+ @1/ @1\ A0\ @1\ B3\ @2+ E4\ F4\ F2\ G3\ `.trim();
const LONG_GAME = String.raw`@0/ @1/ B0/ @2/ A3+ C0/ @3+ C5/ E1/ E0/ F1/ F0/ G1/ H2+ D8+ A7\ A8+`;

/**
 * @typedef {object} Picture
 * @property {import("../tests/browser/support/site.js").Options} options
 * @property {(visit: import("../tests/browser/support/visit.js").Visit) => Promise<void>} [pose]
 */

/** @type {Record<string, Picture>} */
const PICTURES = {
  desktop: { options: { ...DESKTOP, moves: MIDDLE_GAME }, pose: (visit) => hover(visit, "@1+") },
  cards: { options: { ...PHONE, moves: MIDDLE_GAME }, pose: (visit) => tapCell(visit, "@1") },
  chain: {
    options: { ...PHONE, moves: MIDDLE_GAME },
    async pose(visit) {
      await tapCell(visit, "@1");
      await tapCell(visit, "@1");
      await visit.advance(640);
    },
  },
  win: { options: { ...PHONE, colorScheme: "dark", moves: LONG_GAME } },
  games: {
    options: { viewport: { width: 720, height: 480 }, moves: LONG_GAME },
    async pose(visit) {
      await visit.load(LINE);
      await visit.load(MIDDLE_GAME);
      await visit.goTo("Games");
      await visit.page.mouse.move(0, 0);
    },
  },
  study: {
    options: { viewport: { width: 1280, height: 840 }, realClock: true, moves: SHORT_GAME },
    async pose(visit) {
      await visit.button("Review").click();
      await visit.button("Try again").waitFor();
      await visit.page.waitForTimeout(3000);
    },
  },
  refusal: {
    options: { ...DESKTOP, moves: BEFORE_THIRD_TRACK },
    async pose(visit) {
      await typing(visit, "C3/");
      await visit.rest();
    },
  },
};

/** @param {string} file From the project's root. */
const pathOf = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

/**
 * A game that is played move by move, as a GIF.
 * @param {Site} site
 */
async function animate(site) {
  const [width, height, frameLength] = [720, 400, 70];
  const visit = await site.open({ viewport: { width, height }, hasTouch: true, isMobile: true, moves: "@0+" });
  const gif = gifenc.GIFEncoder();
  /** @param {number} delay */
  async function addFrame(delay) {
    const { data } = PNG.sync.read(await visit.canvas.screenshot());
    const palette = gifenc.quantize(data, 64);
    gif.writeFrame(gifenc.applyPalette(data, palette), width, height, { palette, delay });
  }
  await visit.page.locator(".board").evaluate((board) => (board.style.cssText = "position: fixed; inset: 0; z-index: 1; background: var(--page)"));
  await visit.page.waitForTimeout(300);
  for (const move of SHORT_GAME.split(" ").slice(1)) {
    await visit.moveBox.evaluate((/** @type {HTMLInputElement} */ box, move) => {
      box.value = move;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      box.form?.requestSubmit();
      /** @type {HTMLElement} */ (document.activeElement).blur();
    }, move);
    for (let frame = 0; frame < 6; frame++) await visit.advance(110).then(() => addFrame(frameLength));
    await visit.rest();
    await addFrame((await visit.moves()) === SHORT_GAME ? 3000 : 450);
  }
  gif.finish();
  writeFileSync(pathOf("docs/images/game.gif"), gif.bytes());
}

/**
 * The first screen's words and tiles, at the size that chat apps ask for.
 * @param {Site} site
 */
async function takeCard(site) {
  const visit = await site.open({ viewport: { width: 800, height: 420 }, deviceScaleFactor: 1.5 });
  await visit.page.evaluate(() => {
    for (const part of document.querySelectorAll("header, nav, .dock, .move-box, .start")) {
      /** @type {HTMLElement} */ (part).style.visibility = "hidden";
    }
    /** @type {HTMLElement} */ (document.querySelector(".board")).style.cssText = "position: fixed; inset: 0 0 -80px";
    return document.fonts.ready;
  });
  await visit.page.waitForTimeout(300);
  await visit.rest();
  await visit.page.screenshot({ path: pathOf("www/card.png") });
}

const site = await Site.start();
try {
  for (const [name, { options, pose }] of Object.entries(PICTURES)) {
    const loaded = await site.open(options);
    // Loading a game counts as typing. A new tab has the same game without the notation, as on most phones.
    const visit = options.isMobile ? await loaded.newTab() : loaded;
    await pose?.(visit);
    const path = pathOf(`docs/images/${name}.png`);
    await visit.page.evaluate(() => document.fonts.ready);
    await visit.page.screenshot({ path, animations: "disabled" });
    await visit.close();
    console.log(path);
  }
  await animate(site);
  await takeCard(site);
} finally {
  await site.stop();
}
