// Visitors of a site that `trax serve` serves.

import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { typing } from "./hands.js";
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
    /**
     * A new visitor with a relay of their own, at the first screen or at a link's fragment.
     * `script` runs in each of their pages before its own, with `argument`.
     */
    async open({ link = "", parameters = {}, host = "127.0.0.1", script, argument, ...options } = {}) {
      const visit = await site.prepare({ realClock: true, ...options });
      if (script) await visit.page.context().addInitScript(script, argument);
      visit.relay = await server.relay();
      visit.url = `${visit.relay.url.replace("127.0.0.1", host)}?${new URLSearchParams(parameters)}${link && new URL(link).hash}`;
      visit.expectedErrors = CONNECTION_ERRORS;
      await visit.arrive();
      return visit;
    },
  };
}

export const says = (visit, words) => visit.page.getByRole("status").filter({ hasText: words }).waitFor();

/** A button, once a person could have read it. The page drops a press on one that has only just taken another's place. */
export async function noticed(visit, name) {
  await visit.button(name).waitFor();
  await sleep(550);
  return visit.button(name);
}

export const OVER_DAYS = { when: "Over days", clock: "3 days" };

/** Makes an invitation as White, and gives its link. */
export async function invite(visit, { name = "Ann", clock = "No clock", when = "Now" } = {}) {
  const dialog = visit.page.locator("dialog");
  await visit.way("Play a friend").click();
  await dialog.getByRole("button", { name: /^Far away/ }).click();
  await dialog.getByText(when, { exact: true }).click();
  await dialog.getByText(clock, { exact: true }).click();
  await dialog.getByLabel("Your name").fill(name);
  if (await dialog.getByText("White", { exact: true }).isHidden()) await visit.unfold("More choices");
  await dialog.getByText("White", { exact: true }).click();
  await visit.button("Make the invitation").click();
  await says(visit, "Waiting for your friend");
  return visit.page.locator("#link").inputValue();
}

/** Follows a link's fragment in the page that is open. */
export const follow = (visit, link) => visit.page.goto(visit.url.split("#")[0] + new URL(link).hash);

/** Plays a move, in any language, and waits until the board shows it. */
export async function move(visit, text) {
  const moves = `${await visit.moves()} ${text}`.trim();
  await typing(visit, text);
  await visit.shows(moves);
}
