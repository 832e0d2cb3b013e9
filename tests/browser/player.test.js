// One player in several browsers and tabs, and what the page asks of the device, with the real server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { HOME_NETWORK } from "./support/browser.js";
import { OVER_DAYS, follow, invite, move, noticed, says, useLiveSite } from "./support/live.js";
import { PHONE } from "./support/site.js";
import { testInChromium } from "./support/suite.js";

const site = useLiveSite();

const open = (options) => site.open({ reducedMotion: "reduce", ...options });
const reads = (visit, words) => visit.page.getByText(words).first().waitFor();
const waitingGames = (visit) => visit.page.locator("#library [data-your-turn]");

/** Waits until a stub has left this value in the window. */
const holds = (visit, name, value) => visit.page.waitForFunction(([name, value]) => window[name] === value, [name, value]);

async function join(visit, link) {
  await follow(visit, link);
  await visit.button("Join the game").click();
  await says(visit, "Ann to move");
}

async function openCard(visit, from = "Settings") {
  await visit.button(from).click();
  await visit.way("Your player card").click();
  return visit.page.locator("#player-card #link").inputValue();
}

async function closeCard(visit) {
  await visit.page.locator("#player-card").getByRole("button", { name: "Close", exact: true }).click();
  await visit.button("Close").click();
}

async function listsWaiting(visit, count) {
  await waitingGames(visit).nth(count - 1).waitFor();
  assert.equal(await waitingGames(visit).count(), count);
}

function stubBadge() {
  navigator.setAppBadge = async (count) => void (window.badge = count);
}

test("three games over days go to a new browser by the card, outlive its storage, and a new card shuts out the old browser", async () => {
  const [old, bob] = [await open(), await open()];
  const games = [];
  for (const first of ["@0+", "@0/", "@0+"]) {
    const link = await invite(old, OVER_DAYS);
    await join(bob, link);
    await says(old, "Your turn");
    await move(old, first);
    await says(bob, "Your turn");
    await move(bob, "B1+");
    await says(old, "Your turn");
    await old.button("Leave").click();
    games.push(link);
  }
  await follow(old, games[0]);
  const card = await openCard(old, "More");
  await old.page.keyboard.press("Escape");

  const ann = await open({ link: card, script: stubBadge });
  await reads(ann, "Play on this device as Ann?");
  assert.equal(new URL(ann.page.url()).hash, "", "the key does not stay in the address");
  await ann.button("Use this card").click();
  await listsWaiting(ann, 3);
  await holds(ann, "badge", 3);
  await waitingGames(ann).first().locator("button.game").click();
  await says(ann, "Your turn");
  await move(ann, "C1+");
  await holds(ann, "badge", 2);
  await ann.button("Next game").click();
  await says(ann, "Your turn");

  // From an address that runs no script, so that the page cannot save anything as it goes.
  await ann.page.goto(`${ann.relay.url}manifest.json`);
  await ann.page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  assert.equal(await ann.page.evaluate(() => document.cookie), "", "no script can read the cookie");
  ann.url = ann.url.split("#")[0];
  await ann.arrive();
  await holds(ann, "badge", 2);
  assert.equal(new URL(await openCard(ann)).hash, new URL(card).hash);

  await ann.button("I have lost a device").click();
  await ann.button("Make a new card").click();
  await reads(ann, "This is your new card");
  assert.notEqual(new URL(await ann.page.locator("#link").inputValue()).hash, new URL(card).hash);
  await closeCard(ann);
  await reads(old, "This device has been shut out");
  await old.reload();
  await follow(old, games[0]);
  await says(old, "You are watching");
  await follow(old, card);
  await reads(old, "This card has been replaced by a newer one");

  await ann.goTo("Games");
  await listsWaiting(ann, 2);
  await waitingGames(ann).first().locator("button.game").click();
  for (const left of [1, 0]) {
    await says(ann, "Your turn");
    await move(ann, "C1+");
    await holds(ann, "badge", left);
    if (left) await ann.button("Next game").click();
  }
  await bob.goTo("Games");
  await listsWaiting(bob, 3);
});

test("five invitations in five tabs hold one socket each at most, and each hears of its guest", async () => {
  const script = () => {
    const sockets = [];
    window.openSockets = () => sockets.filter((socket) => socket.readyState <= WebSocket.OPEN).map(({ url }) => url);
    window.WebSocket = class extends WebSocket {
      constructor(...given) {
        super(...given);
        sockets.push(this);
      }
    };
  };
  const tabs = [await open({ script })];
  while (tabs.length < 5) tabs.push(await tabs[0].newTab());
  const links = [];
  for (const tab of tabs) {
    await tab.page.bringToFront();
    links.push(await invite(tab));
  }
  assert.equal(new Set(links).size, 5);
  for (const [index, tab] of tabs.entries()) {
    const id = new URLSearchParams(new URL(links[index]).hash.slice(1)).get("live");
    const body = JSON.stringify({ token: String(index).repeat(32) });
    await fetch(`http://127.0.0.1:${site.server.port}/api/games/${id}/join`, { method: "POST", body });
    await says(tab, "Your turn");
  }
  const sockets = (await Promise.all(tabs.map((tab) => tab.page.evaluate(() => window.openSockets())))).flat();
  assert.ok(sockets.length <= 5, sockets.join(" "));
  assert.deepEqual([...new Set(sockets.map((url) => new URL(url).pathname))], ["/api/me/socket"]);
});

function stubWakeLock() {
  window.locks = 0;
  const request = async (kind) => {
    if (kind !== "screen") throw new TypeError(kind);
    window.locks++;
    return { release: async () => void window.locks-- };
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

test("the screen stays awake while a clock runs, and no longer", async () => {
  const [ann, bob] = [await open({ script: stubWakeLock }), await open()];
  assert.equal(await ann.page.evaluate(() => window.locks), 0);
  await join(bob, await invite(ann, { clock: /^10\s\+\s5$/ }));
  await says(ann, "Your turn");
  await move(ann, "@0+");
  await says(bob, "Your turn");
  await bob.button("Cancel").waitFor();
  await move(bob, "B1+");
  await holds(ann, "locks", 1);
  await (await noticed(bob, "Resign")).click();
  await bob.page.locator(".dock").getByRole("button", { name: "Resign" }).click();
  await says(ann, "White wins by resignation");
  await holds(ann, "locks", 0);
});

async function waitInLobby(script) {
  const visit = await open({ ...PHONE, script });
  await visit.way("Play a friend").tap();
  await visit.way("Anyone").tap();
  await visit.page.getByRole("button", { name: /^Wait for an opponent/ }).tap();
  await says(visit, "Waiting for an opponent");
  return visit;
}

test("the screen stays awake in the lobby until the player leaves", async () => {
  const visit = await waitInLobby(stubWakeLock);
  await holds(visit, "locks", 1);
  await visit.button("Leave").tap();
  await holds(visit, "locks", 0);
});

/** As in Safari, sound starts only while a tap is being handled. */
function stubSound() {
  window.sound = "suspended";
  window.AudioContext = class extends AudioContext {
    get state() {
      return window.sound;
    }
    async resume() {
      if (["pointerup", "click"].includes(window.event?.type)) window.sound = "running";
    }
  };
}

test("any tap wakes the sound that will call a waiting player, and again after the device has slept", async () => {
  const visit = await waitInLobby(stubSound);
  await holds(visit, "sound", "running");
  await visit.page.evaluate(() => (window.sound = "suspended"));
  await visit.page.getByRole("status").tap();
  await holds(visit, "sound", "running");
  await visit.button("Leave").tap();
});

const WITHOUT_NOTIFICATIONS = [
  [test, "This browser cannot show notifications", { script: () => void delete window.PushManager }],
  [test, "add Trax to your Home Screen", { script: () => void (delete window.PushManager, (navigator.standalone = false)) }],
  [test, "Notifications are blocked for this site", { script: () => void Object.defineProperty(Notification, "permission", { value: "denied" }) }],
  [testInChromium, "because it does not use HTTPS", { host: HOME_NETWORK }],
];

for (const [testWherePossible, why, options] of WITHOUT_NOTIFICATIONS) {
  testWherePossible(`where notifications cannot work, an invitation over days says why: ${why}`, async () => {
    const visit = await open(options);
    await invite(visit, OVER_DAYS);
    await reads(visit, why);
    assert.equal(await visit.button("Tell me when it is my turn").count(), 0);
  });
}
