// A club's host and members, each on a tablet of their own.

import { LOOP } from "./games.js";
import { move, noticed, says } from "./live.js";

export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, reducedMotion: "reduce" };
export const CLUB = "Class 4b";

export const reads = (visit, words) => visit.page.getByText(words).filter({ visible: true }).first().waitFor();
export const tap = async (visit, name) => (await noticed(visit, name)).tap();
export const isInClub = (visit) => visit.page.getByRole("heading", { name: CLUB }).waitFor();

export async function openEntry(visit) {
  await visit.way("Play a friend").tap();
  await visit.way("A club or a class").tap();
}

/** Gives its code, and its link. */
export async function startClub(host) {
  await openEntry(host);
  await host.button("Start a club").tap();
  await host.page.getByLabel("The name of the club or class").fill(CLUB);
  await host.button("Start a club").tap();
  await isInClub(host);
  const code = (await host.page.locator(".club-code .code").textContent()).replace(/\s/g, "");
  return { code, link: `${host.relay.url}#club=${code}` };
}

export async function askToJoin(visit, name) {
  await visit.page.getByLabel("Your name").fill(name);
  await visit.button("Join the club").tap();
}

export async function join(visit, name) {
  await askToJoin(visit, name);
  await isInClub(visit);
}

/** Gives the names of White and Black in each game of the round that it starts. */
export async function startRound(host, round) {
  await host.button(round === 1 ? "Start the tournament" : `Start round ${round}`).tap();
  await reads(host, `Round ${round} of`);
  return host.page
    .locator(".pairings li")
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll("[data-colour]")].map((side) => side.textContent)));
}

/** Plays the moves of `LOOP` from one index up to another. */
export async function playLoop(players, from = 0, to = 3) {
  const moves = LOOP.split(" ");
  for (let index = from; index < to; index++) {
    const player = players[index % 2];
    await player.shows(moves.slice(0, index).join(" "));
    await says(player, "Your turn");
    await move(player, moves[index]);
  }
}
