// Visitors of a site that `trax serve` serves.

import { after, before } from "node:test";

import { LiveServer } from "./server.js";
import { DIST } from "./site.js";
import { useSite } from "./suite.js";

/** A browser logs each connection that fails. */
const CONNECTION_ERRORS = /WebSocket|Failed to load resource|establish a connection|was interrupted/;

/** Call once at the top of a file, in place of `useSite`. */
export function useLiveSite() {
  const site = useSite();
  let server;
  before(async () => (server = await LiveServer.start(DIST)));
  after(() => server.stop());
  return {
    get server() {
      return server;
    },
    /** A new visitor with a relay of their own, at the first screen or at a link's fragment. */
    async open({ link = "", parameters = {}, host = "127.0.0.1", ...options } = {}) {
      const visit = await site.prepare({ realClock: true, ...options });
      visit.relay = await server.relay();
      visit.url = `${visit.relay.url.replace("127.0.0.1", host)}?${new URLSearchParams(parameters)}${link && new URL(link).hash}`;
      visit.expectedErrors = CONNECTION_ERRORS;
      await visit.arrive();
      return visit;
    },
  };
}

export const says = (visit, words) => visit.page.getByRole("status").filter({ hasText: words }).waitFor();

/** Makes an invitation as White, and gives its link. */
export async function invite(visit, { name = "Ann", clock = "No clock" } = {}) {
  const dialog = visit.page.locator("dialog");
  await visit.way("Play a friend").click();
  await dialog.getByRole("button", { name: /^Far away/ }).click();
  await dialog.getByText(clock, { exact: true }).click();
  await dialog.getByLabel("Your name").fill(name);
  await visit.unfold("More choices");
  await dialog.getByText("White", { exact: true }).click();
  await visit.button("Make the invitation").click();
  await says(visit, "Waiting for your friend");
  return visit.page.locator("#link").inputValue();
}
