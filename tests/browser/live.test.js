// Two browsers play through the real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";

import { HOME_NETWORK } from "./support/browser.js";
import { FULL_BOARD, LINE, LOOP } from "./support/games.js";
import { keyboard, mouse, touch, typing } from "./support/hands.js";
import { invite, noticed, says, useLiveSite } from "./support/live.js";
import { PHONE } from "./support/site.js";
import { testInChromium } from "./support/suite.js";

const site = useLiveSite();

/** Ann has White on a desktop, and Bob Black on a phone. */
async function start(choices) {
  const ann = await site.open({ reducedMotion: "reduce" });
  const bob = await site.open({ ...PHONE, reducedMotion: "reduce", link: await invite(ann, choices) });
  await bob.button("Join the game").tap();
  await says(ann, "Your turn");
  return [ann, bob];
}

/** Plays on from the position shown, each player with their hand, up to the end of `game`. */
async function play(players, hands, game) {
  const moves = game.toUpperCase().split(" ");
  for (let ply = (await players[0].moves()).split(" ").filter(Boolean).length; ply < moves.length; ply++) {
    await says(players[ply % 2], "Your turn");
    await players[ply % 2].rest();
    await hands[ply % 2](players[ply % 2], moves[ply]);
    await Promise.all(players.map((player) => player.shows(moves.slice(0, ply + 1).join(" "))));
  }
}

const firstMoves = (game, count) => game.split(" ").slice(0, count).join(" ");
const bothSay = (players, words) => Promise.all(players.map((player) => says(player, words)));

/** The phone's box is hidden. */
async function entering(visit, move) {
  await visit.moveBox.evaluate((box, move) => {
    box.value = move;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.form.requestSubmit();
  }, move);
}

async function rematch([asker, other]) {
  await asker.button("Rematch").click();
  await (await noticed(other, "Accept")).click();
  await Promise.all([asker, other].map((player) => player.shows("")));
}

test("the QR code holds the invitation, a name stays text, and a third person watches", async () => {
  const ann = await site.open(PHONE);
  const link = await invite(ann, { name: "<img src=x>" });
  const code = await ann.page.getByRole("img", { name: "QR code" }).evaluate((svg) => {
    const size = svg.viewBox.baseVal.width * 4;
    const context = new OffscreenCanvas(size, size).getContext("2d");
    context.fillStyle = getComputedStyle(svg).backgroundColor;
    context.fillRect(0, 0, size, size);
    context.fillStyle = getComputedStyle(svg).fill;
    context.scale(4, 4);
    context.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return { size, pixels: [...context.getImageData(0, 0, size, size).data] };
  });
  assert.equal(jsQR(Uint8ClampedArray.from(code.pixels), code.size, code.size)?.data, link);
  const [bob, third] = [await site.open({ link }), await site.open({ link })];
  await says(bob, "<img src=x> invites you");
  await bob.button("Join the game").dblclick();
  await says(third, "You are watching");
  await touch(ann, "@0+");
  await third.shows("@0+");
  assert.equal(await bob.page.title(), "Your turn · Trax");
});

test("a match goes to a loop, a line and a resignation, through a reload, a cut and a restart", async () => {
  const [ann, bob] = await start({ clock: /^10\s\+\s5$/ });
  await play([ann, bob], [mouse, touch], firstMoves(LOOP, 2));
  await bob.reload();
  await play([ann, bob], [mouse, touch], LOOP);
  await bothSay([ann, bob], "wins by a loop");

  await rematch([bob, ann]);
  await play([bob, ann], [entering, keyboard], firstMoves(LINE, 3));
  ann.relay.cut();
  await Promise.all([says(ann, "You are disconnected"), says(bob, "Ann is disconnected")]);
  await typing(ann, LINE.split(" ")[3]);
  ann.relay.mend();
  await bob.shows(firstMoves(LINE, 4));
  await site.server.kill();
  await bothSay([ann, bob], "You are disconnected");
  await site.server.run();
  await play([bob, ann], [touch, typing], LINE);
  await bothSay([ann, bob], "wins by a line");

  await rematch([ann, bob]);
  await play([ann, bob], [typing, entering], "@0+ B1+");
  await (await noticed(bob, "Resign")).tap();
  await bob.page.locator(".dock").getByRole("button", { name: "Resign" }).tap();
  await bothSay([ann, bob], "White wins by resignation");
  const points = (visit) => visit.page.locator(".tally").evaluateAll((all) => all.map((it) => it.dataset.points));
  assert.deepEqual([await points(ann), await points(bob)], [["1", "2"], ["2", "1"]]);
  await ann.button("Review").click();
  await ann.page.locator(".graph").waitFor();
  await ann.button("Close").click();
  await ann.button("Rematch").waitFor();
  await ann.button("Games").click();
  assert.equal(await ann.page.locator("#library li").count(), 3);
});

test("a game is drawn when no move is left, and another by agreement after a takeback", async () => {
  const players = await start();
  const [ann, bob] = players;
  await play(players, [typing, entering], FULL_BOARD);
  await bothSay(players, "Draw: no move is left");
  await rematch(players);
  await play([bob, ann], [entering, typing], "@0+ B1+");
  await ann.button("Take back").click();
  await bob.button("Accept").tap();
  await Promise.all(players.map((player) => player.shows("@0+")));
  await bob.button("Draw").tap();
  await ann.button("Accept").click();
  await bothSay(players, "Draw by agreement");
});

test("a game is lost on time, and a second tab shows the same", async () => {
  const body = JSON.stringify({ token: "a".repeat(32), colour: "white", clock: { seconds: 2 } });
  const { id } = await (await fetch(`http://127.0.0.1:${site.server.port}/api/games`, { method: "POST", body })).json();
  const ann = await site.open({ link: `http://127.0.0.1/#live=${id}&seat=${"a".repeat(32)}` });
  const bob = await site.open({ link: `http://127.0.0.1/#live=${id}` });
  await bob.button("Join the game").click();
  await says(bob, "White to move");
  const tab = await bob.newTab();
  await play([ann, tab], [typing, typing], "@0+ B1+");
  await bothSay([ann, bob, tab], "Black wins on time");
  assert.ok(!ann.page.url().includes("seat"));
});

test("the service worker never answers for the API", async () => {
  const visit = await site.open({ serviceWorkers: "allow" });
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller);
  await invite(visit);
  const asked = () => visit.page.evaluate(() => fetch("api/lobby").then(({ ok }) => ok, () => "failed"));
  assert.equal(await asked(), true);
  visit.relay.cut();
  assert.equal(await asked(), "failed");
});

testInChromium("on a home network, with no clipboard, the invitation is offered for copying and the game plays", async () => {
  const ann = await site.open({ host: HOME_NETWORK });
  assert.equal(await ann.page.evaluate(() => isSecureContext), false);
  const link = await invite(ann);
  await ann.button("Copy the invitation").click();
  await ann.page.getByText("Copy the link from the box").waitFor();
  assert.equal(await ann.page.evaluate(() => getSelection().toString()), link);
  const bob = await site.open({ host: HOME_NETWORK, link });
  await bob.button("Join the game").click();
  await play([ann, bob], [typing, typing], "@0+ B1+");
});
