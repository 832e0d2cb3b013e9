import assert from "node:assert/strict";
import { test } from "node:test";

import { BOTH_COLOURS, LINE, LOOP } from "../support/games.js";
import { useSite } from "../support/suite.js";

const site = useSite();

/** Each game stays in the library, and in the storage's copy of it. */
const BYTES_FOR_A_SAVED_GAME = 1500;

function keepWasmMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.wasmMemory = made.instance.exports.memory;
    return made;
  };
}

/** Runs in the page: each game is entered move by move, drawn, and left by "Play again". */
async function playGames({ games, count }) {
  const box = document.querySelector('input[name="move"]');
  for (let game = 0; game < count; game++) {
    for (const move of games[game % games.length].split(" ")) {
      box.value = move;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      box.form.requestSubmit();
    }
    await window.probe.advance(300);
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Play again").click();
  }
}

async function measure(visit, devTools) {
  await visit.rest();
  await devTools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devTools.send("Memory.getDOMCounters");
  const { usedSize: script } = await devTools.send("Runtime.getHeapUsage");
  return { nodes, listeners, script, wasm: await visit.page.evaluate(() => window.wasmMemory.buffer.byteLength) };
}

test("memory stays flat over 200 games", async (context) => {
  const visit = await site.prepare({ viewport: { width: 360, height: 740 } });
  await visit.page.addInitScript(keepWasmMemory);
  await visit.arrive();
  const devTools = await visit.page.context().newCDPSession(visit.page);
  const after = async (count) => {
    await visit.page.evaluate(playGames, { games: [LOOP, LINE, BOTH_COLOURS], count });
    return measure(visit, devTools);
  };
  const [before, later] = [await after(30), await after(201)];
  context.diagnostic(JSON.stringify({ before, later }));
  assert.ok(later.nodes <= before.nodes && later.listeners <= before.listeners);
  assert.ok(later.wasm - before.wasm <= 200 * BYTES_FOR_A_SAVED_GAME);
  assert.ok(later.script - before.script <= 200 * BYTES_FOR_A_SAVED_GAME);
});
