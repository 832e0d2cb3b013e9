// The engine's worker, driven as any page's script could.

import assert from "node:assert/strict";
import { test } from "node:test";

import { useSite } from "./support/suite.js";

const site = useSite();

/** Runs in the page. Gives every message up to `bestmove` or an error. */
function converse(commands) {
  const worker = new Worker(document.querySelector('meta[name="trax-worker"]').content);
  const lines = [];
  return new Promise((resolve) => {
    worker.onerror = (event) => (event.preventDefault(), resolve([...lines, "error"]));
    worker.onmessage = ({ data }) => {
      lines.push(data);
      if (data === "ready") worker.postMessage(commands);
      if (data.startsWith("bestmove")) resolve(lines);
    };
  });
}

test("the worker says that it is ready, then answers UGI a line at a time", async () => {
  const visit = await site.open();
  const lines = await visit.page.evaluate(converse, "isready\nposition startpos moves @0/ B1\\ A0+\ngo movetime 50");
  assert.match(lines.join("|"), /^ready\|readyok\|info depth 1 multipv 1 score mate 1 .*\|bestmove \S+$/);
});

test("a search is stopped by a message, and the next one knows what it found", async () => {
  const visit = await site.open();
  const [first, second] = await visit.page.evaluate(async () => {
    const worker = new Worker(document.querySelector('meta[name="trax-worker"]').content);
    const nodes = [];
    const ask = (commands, isAnswer) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => {
          if (data.startsWith("info depth 6 ")) nodes.push(Number(/nodes (\d+)/.exec(data)[1]));
          if (isAnswer(data)) resolve(data);
        };
        if (commands) worker.postMessage(commands);
      });
    await ask("", (line) => line === "ready");
    // Where a stop lands depends on the machine, so the first search goes far beyond the depth that is compared.
    for (const depth of [13, 6]) {
      await ask("position startpos moves @0+ B1/\ngo infinite", (line) => line.startsWith(`info depth ${depth} `));
      await ask("stop", (line) => line.startsWith("bestmove"));
    }
    return [nodes[0], nodes.at(-1)];
  });
  // With an empty table the two differ by less than a tenth.
  assert.ok(second < first * 0.75,  `${first} nodes, then ${second}`);
});

test("the second network is fetched only for a game without a frame", async () => {
  const visit = await site.open();
  const fetched = [];
  visit.page.context().on("request", (request) => request.url().includes("network-") && fetched.push(request.url()));
  const search = "position startpos moves @0+ B1+ C1+ D1+ A2+ A3+\ngo movetime 600";
  await visit.page.evaluate(converse, search);
  assert.deepEqual(fetched, []);
  await visit.page.evaluate(converse, `setoption name Variant value unlimited\n${search}`);
  assert.equal(new Set(fetched).size, 1);
});

test("the top level fetches its book when it first needs it, and searches if it cannot", async () => {
  const visit = await site.open();
  const usesBook = async (time) => (await visit.page.evaluate(converse, `go movetime ${time}`)).at(-2).includes("nodes 0 ");
  assert.equal(await usesBook(20_000), true);
  await visit.page.context().route(/book-/, (route) => route.abort());
  assert.equal(await usesBook(400), false);
  visit.takeErrors();
});

test("a worker whose wasm is damaged raises an error", async () => {
  const visit = await site.open();
  await visit.page.context().route(/worker-[\w-]+\.wasm$/, (route) => {
    return route.fulfill({ contentType: "application/wasm", body: "damaged" });
  });
  assert.deepEqual(await visit.page.evaluate(converse, "go depth 1"), ["error"]);
  visit.takeErrors();
});

/** Runs in the page. Whether the answer to a search of this length comes from the book. */
function usesBook(worker, time) {
  let info = "";
  worker.postMessage(`go movetime ${time}`);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => (data.startsWith("bestmove") ? resolve(info.includes("nodes 0 ")) : (info = data));
  });
}

for (const [fault, answer] of [
  ["was cut off", (route) => route.abort()],
  ["was an error page", (route) => route.fulfill({ status: 503, body: "<html>Busy</html>" })],
  ["was an error with no text", (route) => route.fulfill({ status: 503 })],
]) {
  test(`a book that ${fault} is fetched again for a later search`, async () => {
    const visit = await site.open();
    visit.expectedErrors = /Failed to load/;
    const worker = await visit.page.evaluateHandle(async () => {
      const worker = new Worker(document.querySelector('meta[name="trax-worker"]').content);
      await new Promise((resolve) => (worker.onmessage = resolve));
      return worker;
    });
    let fetches = 0;
    await visit.page.context().route(/book-/, (route) => (++fetches === 1 ? answer(route) : route.continue()));
    assert.deepEqual([await worker.evaluate(usesBook, 1500), fetches], [false, 1]);
    assert.deepEqual([await worker.evaluate(usesBook, 20_000), fetches], [true, 2]);
  });
}
