// Notifications, from the real server through a mock push service to Chromium. The browser never really subscribes.

import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import ece from "http_ece";

import { OVER_DAYS, follow, invite, move, says, useLiveSite } from "../support/live.js";
import { testInChromium } from "../support/suite.js";

const site = useLiveSite();

/** Runs in the page. The player allows notifications when asked, and the subscription is the test's own. */
function stubPush(subscription) {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.getItem("permission") ?? "default" });
  window.questions = [];
  Notification.requestPermission = async () => {
    window.questions.push(window.event?.type);
    localStorage.setItem("permission", "granted");
    return "granted";
  };
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ userVisibleOnly, applicationServerKey }) => {
    window.subscribedWith = { userVisibleOnly, key: [...new Uint8Array(applicationServerKey)] };
    return subscription;
  };
}

const subscribing = (visit) => visit.page.waitForResponse((response) => response.url().endsWith("api/me/push") && response.status() === 204);

/** Ann has turned notifications on, made the first move and left the game. It is Bob's turn. */
async function start() {
  const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
  const argument = { endpoint: `${site.server.pushService.origin}/ann`, expirationTime: null, keys };
  const ann = await site.open({ reducedMotion: "reduce", serviceWorkers: "allow", permissions: ["notifications"], script: stubPush, argument });
  const link = await invite(ann, OVER_DAYS);
  const questions = () => ann.page.evaluate(() => window.questions);
  assert.deepEqual(await questions(), [], "permission is not asked before the tap");
  await Promise.all([subscribing(ann), ann.button("Tell me when it is my turn").click()]);
  assert.deepEqual(await questions(), ["click"]);

  const bob = await site.open({ reducedMotion: "reduce", link });
  await bob.page.getByLabel("Your name").fill("Bob");
  await bob.button("Join the game").click();
  await says(ann, "Your turn");
  await move(ann, "@0+");
  await ann.button("Leave").click();
  await says(bob, "Your turn");
  assert.deepEqual(site.server.pushService.waiting, [], "a player who is looking is not notified");
  const decrypt = ({ body }) => ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret }).toString();
  return { ann, bob, link, decrypt };
}

function checkToken(authorization, pushKey) {
  const [, header, claims, signature, named] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization);
  assert.equal(named, pushKey);
  const point = Buffer.from(pushKey, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert.ok(verify("sha256", Buffer.from(`${header}.${claims}`), { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url")));
  const [{ alg }, { aud, sub, exp }] = [header, claims].map((part) => JSON.parse(Buffer.from(part, "base64url").toString()));
  assert.deepEqual([alg, aud], ["ES256", site.server.pushService.origin]);
  assert.match(sub, /^(https:\/\/|mailto:)./);
  const life = exp - Date.now() / 1000;
  assert.ok(life > 0 && life < 24 * 3600, `the token lasts ${life} seconds`);
}

/** Hands a message to the service worker as a push service would, and gives the notifications that are then shown. */
async function deliver({ page }, data) {
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => registrations[0] && resolve(registrations[0])),
  );
  await session.send("ServiceWorker.enable");
  const { registrationId, scopeURL } = await registered;
  const [worker] = page.context().serviceWorkers();
  // Chromium forgets a notification that is asked for while it is still being put up.
  await worker.evaluate(() => {
    const { registration } = self;
    const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
    self.shown = new Promise((resolve) => (registration.showNotification = (...given) => (resolve(show(...given)), self.shown)));
  });
  await session.send("ServiceWorker.deliverPushMessage", { origin: new URL(scopeURL).origin, registrationId, data });
  return worker.evaluate(async () => {
    await self.shown;
    return (await self.registration.getNotifications()).map(({ title, body, lang }) => ({ title, body, lang }));
  });
}

function clickNotification({ page }) {
  return page.context().serviceWorkers()[0].evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    const event = new self.NotificationEvent("notificationclick", { notification });
    // An event that a script has made cannot be extended.
    let work;
    event.waitUntil = (promise) => (work = promise);
    self.dispatchEvent(event);
    await work;
  });
}

testInChromium("a move is pushed, signed and encrypted, in the player's language, and its notification opens the game", { timeout: 120_000 }, async () => {
  const { ann, bob, decrypt } = await start();
  const { pushKey } = await (await fetch(`http://127.0.0.1:${site.server.port}/api/health`)).json();
  assert.deepEqual(await ann.page.evaluate(() => window.subscribedWith), { userVisibleOnly: true, key: [...Buffer.from(pushKey, "base64url")] });
  await move(bob, "B1+");
  const push = await site.server.pushService.next();
  push.answer(201);
  assert.deepEqual([push.path, push.headers["content-encoding"]], ["/ann", "aes128gcm"]);
  checkToken(push.headers.authorization, pushKey);
  assert.deepEqual(await deliver(ann, decrypt(push)), [{ title: "Trax", body: "Bob has moved. It is your turn.", lang: "en" }]);
  await clickNotification(ann);
  await ann.shows("@0+ B1+");
  await says(ann, "Your turn");
  await move(ann, "C1+");
  await says(bob, "Your turn");
  await ann.button("Leave").click();

  // The subscription is renewed at each start, with the language.
  ann.url = `${ann.relay.url}?lang=cs`;
  await Promise.all([subscribing(ann), ann.arrive()]);
  assert.deepEqual(await ann.page.evaluate(() => window.questions), []);
  await move(bob, "D1+");
  const second = await site.server.pushService.next();
  second.answer(201);
  assert.match(second.headers.topic, /^[\w-]{1,32}$/);
  assert.equal(second.headers.topic, push.headers.topic);
  assert.deepEqual(await deliver(ann, decrypt(second)), [{ title: "Trax", body: "Jsi na tahu. Čeká na tebe Bob.", lang: "cs" }]);
});

testInChromium("moves arrive while the push service hangs or fails, and 410 ends the subscription", async () => {
  const { ann, bob, link, decrypt } = await start();
  const service = site.server.pushService;
  /** Ann comes back for Bob's move, answers it and leaves again. */
  const reply = async (text) => {
    await follow(ann, link);
    await says(ann, "Your turn");
    await move(ann, text);
    await ann.button("Leave").click();
    await says(bob, "Your turn");
  };
  await move(bob, "B1+");
  const hanging = await service.next();
  await reply("C1+");
  await move(bob, "D1+");
  const failing = await service.next();
  failing.answer(503);
  const retried = await service.next();
  assert.equal(decrypt(retried), decrypt(failing));
  hanging.answer(201);
  retried.answer(410);
  await reply("E1+");
  await move(bob, "F1+");
  await reply("G1+");
  await sleep(300);
  assert.deepEqual(service.waiting, []);
});
