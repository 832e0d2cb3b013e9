// A short visit in WebKit, the engine of Safari.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { LOOP } from "../support/games.js";
import { Host } from "../support/host.js";
import { LiveServer } from "../support/server.js";
import { DIST } from "../support/site.js";
import { ENTER, WebKit, poll } from "../support/webkit.js";

/** A move that is typed at the board brings up the move box. */
const BOARD = "canvas#board";

/** Each test has a browser and an origin of its own. */
async function start(context) {
  const [webkit, host] = [new WebKit(), await Host.start(DIST)];
  context.after(() => webkit.stop().finally(() => host.stop()));
  await webkit.start();
  return { webkit, host };
}

const says = (words) => document.querySelector('[role="status"]').textContent.includes(words);
const moves = () => document.querySelector("canvas#board").dataset.moves;

test("on a slow link the page's WebAssembly is downloaded once", async (context) => {
  const { webkit, host } = await start(context);
  const isWasm = (name) => /^page-.*wasm$/.test(name);
  // This browser has no HTTP cache on disk, so the service worker would download the file for itself.
  host.interfere = (name) => (name === "service-worker.js" ? "cut" : isWasm(name) ? sleep(1500) : undefined);
  await webkit.open(host.address());
  assert.equal(host.requests.filter(isWasm).length, 1);
});

test("a game is played and drawn, and is still there at the next visit", async (context) => {
  const { webkit, host } = await start(context);
  await webkit.open(`${host.address()}?opponent=human&lang=en`);
  await webkit.type(BOARD, LOOP.replaceAll(" ", ENTER) + ENTER);
  await webkit.until(says, "White wins by a loop");
  await webkit.until(() => {
    const canvas = document.querySelector("canvas#board");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const isGold = (red, at) => at % 4 === 0 && red === 0xff && data[at + 1] === 0xd6 && data[at + 2] === 0x66;
    return data.some(isGold);
  });
  await webkit.open(`${host.address()}?lang=en`);
  assert.equal(await webkit.evaluate(moves), LOOP);
});

test("after one visit the computer answers a click offline", async (context) => {
  const { webkit, host } = await start(context);
  await webkit.open(host.address());
  await webkit.until(() => Boolean(navigator.serviceWorker.controller));
  host.goOffline();
  await webkit.open(`${host.address()}?opponent=1&lang=en`);
  await webkit.click(BOARD);
  await webkit.until(() => document.querySelector("canvas#board").dataset.moves.includes(" "));
  await webkit.until(says, "Your turn");
  assert.match(await webkit.evaluate(moves), /^@0\S \S+$/);
});

test("the security policy lets the socket of a live game through", async (context) => {
  const [{ webkit }, server] = [await start(context), await LiveServer.start(DIST)];
  context.after(() => server.stop());
  const home = `http://127.0.0.1:${server.port}/`;
  const body = JSON.stringify({ token: "a".repeat(32), colour: "black" });
  const { id } = await (await fetch(`${home}api/games`, { method: "POST", body })).json();
  await webkit.open(`${home}?lang=en#live=${id}`);
  await webkit.until(says, "invites you");
  await webkit.click(".dock .primary");
  await webkit.until(says, "Your turn");
  await webkit.type(BOARD, `@0+${ENTER}`);
  await poll("the server has the move", async () => (await (await fetch(`${home}api/games/${id}`)).json()).moves === "@0+");
});
