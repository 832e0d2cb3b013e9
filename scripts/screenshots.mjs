#!/usr/bin/env node
// Takes the pictures in docs/images/ from the site in dist/, which scripts/build writes.

import { fileURLToPath } from "node:url";

import { BEFORE_THIRD_TRACK, LINE } from "../tests/browser/support/games.js";
import { hover, tapCell, typing } from "../tests/browser/support/hands.js";
import { DESKTOP, PHONE, Site } from "../tests/browser/support/site.js";

const MIDDLE_GAME = String.raw`@0/ @1/ A2/ B3+ C1/ B4/ @3\ @3\ D0+`;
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
      await visit.button("Games").click();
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

const site = await Site.start();
try {
  for (const [name, { options, pose }] of Object.entries(PICTURES)) {
    const visit = await site.open(options);
    await pose?.(visit);
    const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
    await visit.page.screenshot({ path, animations: "disabled" });
    await visit.close();
    console.log(path);
  }
} finally {
  await site.stop();
}
