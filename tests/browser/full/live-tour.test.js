// The tour's checks, on the screens of live games.

import assert from "node:assert/strict";
import { test } from "node:test";

import { clubStops } from "../support/club-tour.js";
import { inspect } from "../support/inspection.js";
import { crowding } from "../support/layout.js";
import { liveStops } from "../support/live-tour.js";
import { useLiveSite } from "../support/live.js";
import { PHONE } from "../support/site.js";
import { tour } from "../support/tour.js";

const site = useLiveSite();

test("every screen of a live game is accessible and fits, in Czech", { timeout: 600_000 }, async () => {
  const windows = [[320, 553], [568, 320], [1280, 800], [360, 740, 200], [360, 740]];
  const visit = await site.open({ ...PHONE, parameters: { lang: "cs" }, reducedMotion: "reduce" });
  const faultsAt = async (_, stop) => [...(await inspect(visit, windows)), ...(await crowding(visit, stop))];
  assert.deepEqual(await tour(visit, faultsAt, liveStops(site.open)), []);
});

test("every screen of a club is accessible and fits, in German", { timeout: 600_000 }, async () => {
  const windows = [[320, 553], [568, 320], [1280, 800], [360, 740, 200], [360, 740]];
  const visit = await site.open({ ...PHONE, parameters: { lang: "de" }, reducedMotion: "reduce" });
  assert.deepEqual(await tour(visit, () => inspect(visit, windows), clubStops(site.open)), []);
});
