#!/usr/bin/env node
// Takes the pictures in docs/images/, and the preview card www/card.png, from the site in dist/, which scripts/build writes.
// The tournament's needs target/debug/trax too.

/* global document -- some functions run in the page */

import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
// @ts-expect-error It has no types.
import gifenc from "gifenc";
import { PNG } from "pngjs";

import { HOME_NETWORK } from "../tests/browser/support/browser.js";
import { BEFORE_THIRD_TRACK, LINE } from "../tests/browser/support/games.js";
import { hover, tapCell, typing } from "../tests/browser/support/hands.js";
import { LiveServer } from "../tests/browser/support/server.js";
import { DESKTOP, DIST, PHONE, Site } from "../tests/browser/support/site.js";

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
 * The big screen in a class's second round. The children are clients of the server's API.
 * @param {Site} site
 */
async function takeTournament(site) {
  const server = await LiveServer.start(DIST);
  const address = `http://127.0.0.1:${server.port}/`;
  const newKey = () => randomBytes(16).toString("hex");
  /** @type {(key: string, path: string, body: object) => Promise<any>} */
  async function post(key, path, body) {
    const headers = { authorization: `Bearer ${key}` };
    return (await fetch(`${address}api/${path}`, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
  const [host, screen] = [newKey(), newKey()];
  const club = `clubs/${(await post(host, "clubs", { name: "Class 4B" })).code}`;
  await post(host, `${club}/screens`, { key: screen });
  const cup = { name: "Winter cup", format: "swiss", rounds: 4, clock: { seconds: 300, increment: 3 } };
  const tournament = `tournaments/${(await post(host, `${club}/tournaments`, cup)).id}`;
  /** @type {Record<string, string>} */
  const keys = {};
  for (const name of "Fox Owl Hare Lynx Otter Wren Deer Mole Swan Bear Crow Frog".split(" ")) {
    const key = newKey();
    keys[(await post(key, `${club}/join`, { name })).members.at(-1).id] = key;
    await post(key, `${tournament}/join`, {});
  }
  for (const [table, { white }] of (await post(host, `${tournament}/next`, { round: 1 })).pairings.entries()) {
    await post(host, `${tournament}/result`, { round: 1, white, result: ["white", "black", "white", "draw"][table % 4] });
  }
  const visit = await site.prepare({ viewport: { width: 1280, height: 720 }, realClock: true });
  visit.url = `${address.replace("127.0.0.1", HOME_NETWORK)}#screen=${screen}`;
  await visit.arrive();
  const { pairings } = await post(host, `${tournament}/next`, { round: 2 });
  for (const [table, { game, white, black }] of pairings.slice(-6).entries()) {
    const moves = [MIDDLE_GAME, SHORT_GAME, LONG_GAME][table % 3].split(" ").slice(0, table < 3 ? -1 : -4);
    await visit.page.evaluate(playMoves, { game, moves, keys: [keys[white], keys[black]] });
  }
  await visit.page.waitForTimeout(3000);
  await visit.page.screenshot({ path: pathOf("docs/images/tournament.png") });
  await visit.close();
  await server.stop();
}

/**
 * Runs in the page, which has WebSockets.
 * @param {{ game: string, moves: string[], keys: string[] }} table
 */
async function playMoves({ game, moves, keys }) {
  const socket = new WebSocket(`ws://${document.location.host}/api/games/${game}/socket`);
  await new Promise((resolve) => (socket.onopen = resolve));
  for (const [ply, move] of moves.entries()) {
    socket.send(JSON.stringify({ type: "hello", player: keys[ply % 2] }));
    socket.send(JSON.stringify({ type: "move", ply, move }));
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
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
  await takeTournament(site);
} finally {
  await site.stop();
}
