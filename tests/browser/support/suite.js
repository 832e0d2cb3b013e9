// One browser for a file of tests, and a new visitor for each test.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";

import { IS_FIREFOX } from "./browser.js";
import { Site } from "./site.js";

/** For what the driver can do only there: several fingers, media features and the file chooser. */
export const testInChromium = IS_FIREFOX ? () => {} : test;

/** Call once at the top of a file. A test fails if one of its pages reports an error that it did not take. */
export function useSite() {
  let site;
  const visits = [];
  const keep = (visit) => (visits.push(visit), visit);
  before(async () => (site = await Site.start()));
  after(() => site?.stop());
  afterEach(async () => {
    const ended = visits.splice(0);
    const errors = ended.flatMap((visit) => visit.takeErrors());
    await Promise.all(ended.map((visit) => visit.close()));
    site.host.reset();
    assert.deepEqual(errors, []);
  });
  return {
    get host() {
      return site.host;
    },
    open: async (options) => keep(await site.open(options)),
    prepare: async (options) => keep(await site.prepare(options)),
  };
}
