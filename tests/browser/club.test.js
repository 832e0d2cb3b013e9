// Clubs and their tournaments, with the real server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RULES, violations } from "./support/axe.js";
import { CLUB, TABLET, askToJoin, isInClub, join, openEntry, playLoop, reads, startClub, startRound, tap } from "./support/club.js";
import { play, touch } from "./support/hands.js";
import { follow, says, useLiveSite } from "./support/live.js";

const site = useLiveSite();

const NAMES = ["Annika", "Bartek", "Chiara", "Dmitri"];
const PUZZLE = { link: "#puzzle=zxs5jd", moves: "@0/ A0\\ A0+ @1\\", solution: "A3\\" };

const open = (options) => site.open({ ...TABLET, ...options });
const boards = (screen, count) => screen.page.waitForFunction((count) => document.querySelectorAll(".boards figure").length === count, count);
const stored = (visit) => visit.page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state]));
const keyOf = async (visit) => /key\\*":\\*"(\w{16,})/.exec(await stored(visit))[1];
const namesIn = (text) => NAMES.filter((name) => text.includes(name));

async function member(link, name) {
  const visit = await open({ link });
  await join(visit, name);
  return visit;
}

async function openBigScreen(host) {
  await host.button("More tools").tap();
  await host.way("Big screen on another computer").tap();
  const screen = await open({ link: await host.page.locator("#link").inputValue() });
  await isInClub(screen);
  await host.page.keyboard.press("Escape");
  await host.way("Big screen on another computer").waitFor();
  await host.page.keyboard.press("Escape");
  return screen;
}

/** The member goes on with another tablet, once the host has agreed. */
async function changeTablet(host, link, name) {
  const visit = await open({ link });
  await askToJoin(visit, name);
  await tap(visit, "That is me, on another device");
  await reads(visit, "host has been asked to let you in");
  assert.deepEqual(namesIn((await visit.page.content()).replaceAll(name, "")), []);
  await reads(host, "asks to go on with another device");
  await tap(host, "Let in");
  await reads(host, "the old one is shut out");
  await tap(host, "Let in");
  await visit.page.waitForURL(/#live=/);
  return visit;
}

/** Everything that the page and its connections tell someone outside the club who opens a game's link. */
async function toldToOutsider(link) {
  const visit = await open();
  const heard = [];
  visit.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(String(payload))));
  visit.page.on("response", (response) => response.url().includes("/api/") && heard.push(response.text().catch(() => "")));
  await follow(visit, link);
  await reads(visit, "You are not allowed to do that");
  const told = [await visit.page.content(), ...(await Promise.all(heard))].join("\n");
  await visit.close();
  return told;
}

async function signOutLeavesNothing(visit) {
  const [key, cookies] = [await keyOf(visit), () => visit.page.context().cookies()];
  assert.equal((await cookies()).length, 1);
  await visit.button("Sign out of this device").tap();
  await reads(visit, "This device forgets you");
  const cleared = visit.page.waitForResponse((response) => response.request().method() === "DELETE" && response.url().endsWith("/cookie/key"));
  await visit.page.locator("#club-question").getByRole("button", { name: "Sign out of this device" }).tap();
  await cleared;
  for (const isReloaded of [false, true]) {
    if (isReloaded) await visit.reload();
    await visit.way("Play a friend").waitFor();
    const kept = await stored(visit);
    assert.deepEqual(await cookies(), []);
    assert.ok(!kept.includes(key), kept);
    assert.deepEqual(namesIn(kept), [], kept);
    assert.equal(await visit.way(CLUB).count(), 0);
  }
}

/** The names on each step. */
async function podium(visit) {
  await visit.page.locator(".podium").waitFor();
  return visit.page.locator(".podium [data-rank]").evaluateAll((steps) => steps.map((step) => [...step.querySelectorAll(".name")].map((name) => name.textContent)));
}

test("a class plays a tournament to its podium, through a reload and a change of tablet", async () => {
  const host = await open();
  const { code, link } = await startClub(host);
  const screen = await openBigScreen(host);

  const members = { Annika: await open() };
  await openEntry(members.Annika);
  await members.Annika.page.getByLabel("The club’s code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await join(members.Annika, "Annika");
  for (const name of NAMES.slice(1)) members[name] = await member(link, name);
  for (const name of NAMES) await reads(screen, name);
  await follow(members.Bartek, host.relay.url + PUZZLE.link);
  await members.Bartek.shows(PUZZLE.moves);

  await host.button("New tournament").tap();
  await reads(host, /Everyone plays everyone.*Players here: 4/);
  const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
  for (const round of [1, 2, 3]) {
    const pairs = await startRound(host, round);
    assert.deepEqual(pairs.flat().sort(), NAMES);
    const playAll = (from, to) => Promise.all(pairs.map((pair) => playLoop(pair.map((name) => members[name]), from, to)));
    await playAll(0, 2);
    await boards(screen, 2);
    if (round === 1) {
      const [changes] = pairs.find((pair) => !pair.includes("Bartek"));
      assert.deepEqual(namesIn(await screen.page.locator(".boards").innerText()), NAMES);
      await members.Bartek.reload();
      const old = members[changes];
      members[changes] = await changeTablet(host, link, changes);
      await says(members[changes], "Your turn");
      await old.close();
      assert.deepEqual(namesIn(await toldToOutsider(members.Bartek.page.url())), []);
    }
    await playAll(2, 3);
    for (const [white] of pairs) points[white]++;
    await host.page.getByText("Games still undecided").waitFor({ state: "hidden" });
  }

  const steps = await podium(host);
  const best = Math.max(...Object.values(points));
  assert.ok(steps[0].length > 0 && steps[0].every((name) => points[name] === best), JSON.stringify({ steps, points }));
  await Promise.all(
    Object.entries(members).map(async ([name, visit]) => {
      await tap(visit, "Back to the club");
      assert.deepEqual(await podium(visit), steps);
      await reads(visit, new RegExp(`Your place: \\d of 4\\. Points: ${points[name]}\\.`));
    }),
  );
  assert.deepEqual(await podium(screen), steps);

  await host.button("All results").tap();
  const [games, table] = [await host.download("Save all games"), await host.download("Save the table")];
  assert.match(games.name, /\.trx$/);
  assert.equal(String(games.bytes).split("@0/ A0\\ @1/").length - 1, 6);
  assert.deepEqual(namesIn(String(games.bytes)), NAMES);
  assert.match(table.name, /\.csv$/);
  const rows = String(table.bytes).trim().split(/\r?\n/).slice(1);
  assert.equal(rows.length, 4);
  for (const name of NAMES) assert.match(rows.find((row) => row.includes(name)), new RegExp(`${name}"?,${points[name]}\\b`));

  await signOutLeavesNothing(members.Bartek);
});

test("the tablet that a member has left shows their game no more", async () => {
  const host = await open();
  const { link } = await startClub(host);
  const [old] = [await member(link, "Annika"), await member(link, "Bartek")];
  await host.page.getByRole("button", { name: /^Annika/ }).tap();
  await host.unfold("Pair for a friendly game with…");
  await host.button("Bartek").tap();
  await old.page.waitForURL(/#live=/);
  await reads(old, "Bartek");
  await says(await changeTablet(host, link, "Annika"), "Your turn");
  await old.page.waitForFunction(() => !document.body.innerText.includes("Bartek"));
  await old.reload();
  assert.doesNotMatch(await old.page.locator("body").innerText(), /Bartek/);
});

test("a wrong code and a taken name are told, and signing out leaves nothing to play with", async () => {
  const host = await open();
  const { code, link } = await startClub(host);
  await member(link, "Annika");
  const visit = await open();
  await openEntry(visit);
  for (const wrong of ["12", code === "KPX47M" ? "KPX47N" : "KPX47M"]) {
    await visit.page.getByLabel("The club’s code").fill(wrong);
    await askToJoin(visit, "Bartek");
    await reads(visit, "No club has that code");
  }
  await visit.page.getByLabel("The club’s code").fill(code);
  await askToJoin(visit, "annika");
  await reads(visit, "Someone in the club has that name");
  await reads(host, "Players here: 1");
  await join(visit, "Bartek");
  await reads(host, "Players here: 2");

  await visit.reload();
  await isInClub(visit);
  await signOutLeavesNothing(visit);
  await reads(host, "Players here: 1");
});

test("the host sends everyone to a lesson and to a puzzle, and sees who has finished", async () => {
  const host = await open();
  const { link } = await startClub(host);
  const members = [await member(link, "Annika"), await member(link, "Bartek")];
  async function chooseTask() {
    await host.button("More tools").tap();
    await host.way("Send everyone to a lesson or puzzle").tap();
  }
  await chooseTask();
  await tap(host, "Laying tiles");
  for (const visit of members) await reads(visit, "Laying tiles");
  await reads(host, "Finished by 0 of 2");

  await chooseTask();
  const field = host.page.getByLabel("Or paste a puzzle’s link");
  await field.fill("a puzzle");
  await host.button("Send").tap();
  await reads(host, "That is not the link of a puzzle");
  await field.fill(host.relay.url + PUZZLE.link);
  await host.button("Send").tap();
  for (const visit of members) await visit.shows(PUZZLE.moves);
  await members[1].rest();
  await play(members[1], touch, PUZZLE.solution);
  await says(members[1], "Solved!");
  await reads(host, "Finished by 1 of 2");
  assert.deepEqual(namesIn((await host.page.getByRole("button", { name: "Has finished" }).allInnerTexts()).join()), ["Bartek"]);
});

test("axe finds nothing on a club's screens, in a tournament at real tables", async () => {
  const found = [];
  async function check(visit, screen) {
    await visit.rest();
    found.push(...(await violations(visit, RULES)).map((violation) => `${screen}: ${violation}`));
  }
  const host = await open();
  const { link } = await startClub(host);
  const annika = await open({ link });
  await check(annika, "entry");
  await join(annika, "Annika");
  await host.button("More tools").tap();
  await host.page.getByLabel("Add someone who has no device").fill("Bartek");
  await host.button("Add").tap();
  await reads(host, "Added to the club");
  await check(host, "tools");
  await host.page.keyboard.press("Escape");
  await host.button("New tournament").tap();
  await host.page.getByRole("switch", { name: "At real tables" }).tap();
  await host.unfold("More choices");
  await check(host, "new tournament");
  await startRound(host, 1);
  await check(host, "pairings");
  await tap(host, "Annika");
  assert.deepEqual(await podium(annika), [["Annika"]]);
  await check(annika, "podium");
  await annika.button("All results").tap();
  await annika.button("Save the table").waitFor();
  await check(annika, "results");
  await host.button("Big screen").tap();
  await host.page.locator("#big-screen .podium").waitFor();
  await check(host, "big screen");
  assert.deepEqual(found, []);
});
