// A walk through every view and dialog of the page, in any language.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { BEFORE_CHAIN, BEFORE_THIRD_TRACK, BOTH_COLOURS, FULL_BOARD, LINE, LOOP, row, splitLast } from "./games.js";
import { mouse, tapCell, touch } from "./hands.js";

const ATTACKED = "@0/ B1\\";
const LOST = `${ATTACKED} A0+ B3/`;
const record = (moves, ...headers) => ["# Trax record, format 1", ...headers, moves, ""].join("\n");
const ARCHIVE = [
  record(BOTH_COLOURS, "# Title: The club’s long winter tournament", "# White: Alexandra", "# Black: Bartholomew"),
  record(LINE),
  record("@0+ A1+"),
  `${row(9)}\n`,
  record(FULL_BOARD),
].join("\n");

/** The dialog if one is open, and else the page. */
async function front(visit) {
  const dialog = visit.page.locator("dialog");
  return (await dialog.count()) ? dialog : visit.page;
}

/** Presses the first button in sight whose name starts with the message of this id, in the page's language. */
export async function press(visit, id) {
  const language = await visit.page.locator("html").getAttribute("lang");
  const messages = readFileSync(new URL(`../../../www/languages/${language}.ftl`, import.meta.url), "utf8");
  const [, words] = new RegExp(`^${id} = ([^{\\n]+)`, "m").exec(messages);
  await (await front(visit)).getByRole("button", { name: new RegExp(`^${words.trim()}`) }).first().click();
}

/** The tabs give way to a game's buttons on a phone, and come back on the first screen. */
export async function goHome(visit) {
  await (await front(visit)).locator("header > .tool:visible, nav .tool:visible").first().click();
}

/** With the dialog's own button, or the Play tab, since a key would tell the page that there is a keyboard. */
export async function close(visit) {
  await visit.page.locator("dialog :is(.heading .tool, nav .tool)").first().click();
}

export async function closeAll(visit) {
  while (await visit.page.locator("dialog").count()) await close(visit);
}

async function backToGames(visit) {
  while (!(await visit.page.locator("#library").count())) await close(visit);
}

async function openTool(visit, id) {
  await backToGames(visit);
  await press(visit, "more");
  await press(visit, id);
}

async function flip(visit, setting) {
  await press(visit, "settings");
  await visit.page.locator(`[name="${setting}"]`).click();
  await close(visit);
}

export const unfold = (visit) => visit.page.locator("dialog summary").click();

const hasTouch = (visit) => visit.page.evaluate(() => navigator.maxTouchPoints > 0);

/** Makes moves on the board itself, as someone does who knows no notation. */
async function lay(visit, ...moves) {
  const hand = (await hasTouch(visit)) ? touch : mouse;
  for (const move of moves) {
    await hand(visit, move);
    await visit.rest();
  }
}

export async function enter(visit, move) {
  await visit.moveBox.evaluate((box, move) => {
    box.value = move;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.form.requestSubmit();
  }, move);
}

/** Marks a screen that is reached only by asking for more. */
export const ASKED_FOR = { isAskedFor: true };

/**
 * Each stop has a name, what shows that it has been reached, and the way there from the one before. Typing a move
 * brings the notation for good, so the stops without it come first.
 */
const STOPS = [
  ["first screen", ".welcome", () => {}],
  ["rules", "#help", (visit) => press(visit, "rules")],
  ["more rules", "#help [open]", unfold, ASKED_FOR],
  ["empty library", "#library", async (visit) => {
    await close(visit);
    await press(visit, "games");
  }],
  ["friend", "#friend", async (visit) => {
    await close(visit);
    await press(visit, "play-a-friend");
  }],
  ["friend far away", "#invitation", (visit) => press(visit, "live-far-away")],
  ["friend at this screen", "#invitation .time", async (visit) => {
    await close(visit);
    await press(visit, "live-at-this-screen");
  }],
  ["settings", "#settings", async (visit) => {
    await press(visit, "start");
    await press(visit, "settings");
    await visit.page.locator('[name="guard"]').click();
  }],
  ["tapped game", ".dock", async (visit) => {
    await close(visit);
    await lay(visit, "@0/", "B1\\");
  }],
  ["guard", "#return", async (visit) => {
    await lay(visit, "A0+");
    await visit.page.locator("#return").waitFor();
    await visit.advance(5000);
  }],
  ["tapped game’s end", '[data-tone="result"]', async (visit) => {
    await press(visit, "advice-play-anyway");
    await visit.rest();
    await lay(visit, "B3/");
  }],
  ["lessons", ".lesson", async (visit) => {
    await flip(visit, "guard");
    await goHome(visit);
    await press(visit, "training-learn");
  }],
  ["lesson", ".pips", (visit) => visit.page.locator(".lesson").nth(1).click()],
  ["lesson’s link", "#link", (visit) => press(visit, "share")],
  ["lesson with cards", ".card", async (visit) => {
    await close(visit);
    await visit.page.locator("#proceed").click();
    await visit.rest();
    await tapCell(visit, "A0");
  }, { needsTouch: true }],
  ["puzzles", ".daily", async (visit) => {
    await closeAll(visit);
    await press(visit, "training-lessons");
    await press(visit, "training-puzzles");
  }],
  ["progress", "#progress", (visit) => press(visit, "training-progress")],
  ["puzzle", ".score", async (visit) => {
    await close(visit);
    await press(visit, "training-rated");
  }],
  ["puzzle’s hint", ".score", (visit) => press(visit, "training-hint")],
  ["solved puzzle", "#proceed", async (visit) => {
    while (!(await visit.page.locator("#proceed").count())) {
      await press(visit, "training-solution");
      await visit.advance(5000);
      await visit.rest();
    }
  }],
  ["run", ".banner .clock", async (visit) => {
    await visit.page.locator(".buttons .tool").nth(1).click();
    await press(visit, "training-run");
  }],
  ["end of a run", "#proceed", (visit) => visit.advance(200_000)],
  ["new game", "#new-game", async (visit) => {
    await visit.page.locator(".buttons .tool").first().click();
    await closeAll(visit);
    await goHome(visit);
    await visit.page.locator(".start .link").click();
  }],
  ["more choices", "#new-game [open]", unfold, ASKED_FOR],
  ["player", "#player", async (visit) => {
    await press(visit, "start");
    await visit.page.locator(".chooser").last().click();
    await visit.page.locator(".who-plays label", { hasText: /^1 / }).click();
  }],
  ["computer", ".goals", close],
  ["win", ".rung[data-beaten]", async (visit) => {
    await visit.load("@0/ A0\\");
    await enter(visit, "@1/");
  }],
  ["sharing a result", "#share", (visit) => press(visit, "share-result")],
  ["loss", ".ladder", async (visit) => {
    await close(visit);
    await visit.load(ATTACKED);
    await enter(visit, "A2\\");
  }],
  ["where it turned", "[data-brief] .dock > .row", (visit) => press(visit, "where-it-went-wrong")],
  ["a line with its words", "#return", (visit) => press(visit, "advice-show-me")],
  ["loss again", ".ladder", async (visit) => {
    await press(visit, "back");
    await press(visit, "close");
  }],
  ["first screen with a game", ".way:nth-child(5)", async (visit) => {
    await visit.load("@0+ B1+");
    await goHome(visit);
  }],
  ["typed refusal", '[data-tone="refusal"]', async (visit) => {
    await press(visit, "play-a-friend");
    await press(visit, "live-at-this-screen");
    await press(visit, "start");
    await visit.load(BEFORE_THIRD_TRACK);
    await enter(visit, "C3/");
  }, ASKED_FOR],
  ["cards", ".card[data-refused]", async (visit) => {
    await visit.load(BEFORE_THIRD_TRACK);
    await tapCell(visit, "C3");
  }, { needsTouch: true }],
  ["long game", ".dock", (visit) => visit.load(splitLast(FULL_BOARD)[0])],
  ["this game", "#study", async (visit) => {
    await visit.load(`${BEFORE_CHAIN} D1+`);
    await press(visit, "undo");
    await enter(visit, "A2+");
    await press(visit, "more");
    await visit.page.locator("dialog textarea").fill("This forces two tiles, and leaves a corner.");
  }, ASKED_FOR],
  ["variation", ".variation", close, ASKED_FOR],
  ["share", "#share", (visit) => press(visit, "share")],
  ["export", "#share [open]", unfold, ASKED_FOR],
  ["notice", ".dock .notice", async (visit) => {
    await close(visit);
    await visit.page.locator(".variation .move").dispatchEvent("click");
    await press(visit, "more");
    await press(visit, "promote");
  }, ASKED_FOR],
  ["hint", ".dock > .row .pill", async (visit) => {
    await visit.load(ATTACKED);
    await press(visit, "advice-attacks");
    await press(visit, "advice-hint");
  }],
  ["engine", ".line:nth-child(4)", async (visit) => {
    await press(visit, "more");
    await press(visit, "advice-review");
    await press(visit, "study-engine");
  }, ASKED_FOR],
  ["explorer", ".explorer .standing", (visit) => press(visit, "study-explorer"), ASKED_FOR],
  ["notes", ".pane textarea", (visit) => press(visit, "study-notes"), ASKED_FOR],
  ["publishing", ".snippet", async (visit) => {
    await press(visit, "share");
    await unfold(visit);
    await press(visit, "study-publish-with-notes");
  }, ASKED_FOR],
  ["editor", ".palette", async (visit) => {
    await closeAll(visit);
    await press(visit, "more");
    await press(visit, "study-set-up");
  }, ASKED_FOR],
  ["editor with a fault", '[data-tone="refusal"]', async (visit) => {
    await visit.canvas.press("ArrowUp");
    await visit.page.locator(".pick:not([data-fits])").first().click();
  }, ASKED_FOR],
  ["finished game", '[data-tone="result"]', async (visit) => {
    await press(visit, "close");
    await press(visit, "close");
    await visit.load(LOST);
  }],
  ["review", ".point[aria-current]", async (visit) => {
    await press(visit, "advice-review");
    await visit.page.locator(".point", { hasText: "A0+" }).waitFor();
    await visit.page.locator(".dock progress").waitFor({ state: "detached" });
    await visit.page.locator(".point", { hasText: "A0+" }).click();
  }, ASKED_FOR],
  ["import", "#import .fault", async (visit) => {
    await press(visit, "close");
    await visit.load(LOOP);
    await visit.openFile(ARCHIVE);
  }],
  ["library", "#library .notice", (visit) => press(visit, "add-all")],
  ["renaming", "#rename", (visit) => press(visit, "rename")],
  ["tools for games", "#game-tools", async (visit) => {
    await press(visit, "done");
    await press(visit, "delete");
    await press(visit, "more");
  }],
  ["mistyped paste", "#paste-report[data-error]", async (visit) => {
    await press(visit, "paste-a-game");
    await visit.page.locator(".paste textarea").fill("@0+ A1+");
    await visit.page.locator(".paste button").click();
  }],
  ["bin", "#bin article.game", (visit) => openTool(visit, "bin")],
  ["emptying the bin", "#bin .link + .link", (visit) => press(visit, "empty-the-bin")],
  ["search", "#search .game", async (visit) => {
    await backToGames(visit);
    await press(visit, "study-search");
  }, ASKED_FOR],
  ["openings", ".other-variants", (visit) => openTool(visit, "study-openings"), ASKED_FOR],
  ["who won", ".palette", async (visit) => {
    await press(visit, "close");
    await closeAll(visit);
    await goHome(visit);
    await press(visit, "study-who-won");
  }, ASKED_FOR],
  ["notation", "[data-move-box] .moves", async (visit) => {
    await press(visit, "close");
    await flip(visit, "typing");
    await visit.load(splitLast(FULL_BOARD)[0]);
  }, ASKED_FOR],
  ["game by links", ".dock > .row .pill", async (visit) => {
    await flip(visit, "typing");
    await visit.load("@0+ B1+ C1+");
    await visit.page.locator(".chooser").last().click();
    await visit.page.locator(".who-plays label").last().click();
    await close(visit);
  }],
  ["load failure", '#notice [role="alert"]', async (visit) => {
    // The browser may log this after the alert has appeared.
    visit.expectedErrors = /BufferSource argument is empty/;
    await visit.page.route("**/page*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "" }));
    await visit.page.reload();
    await visit.page.getByRole("alert").waitFor();
    visit.takeErrors();
  }],
];

/** Milliseconds for which the page drops a press on a button that the server has just changed. */
const REACTION_TIME = 500;

/** Goes to every stop, and returns the faults that `inspect` lists there, each with the stop's name. */
export async function tour(visit, inspect, stops = STOPS) {
  const faults = [];
  for (const [name, sign, go, { needsTouch, isAskedFor } = {}] of stops) {
    if (needsTouch && !(await hasTouch(visit))) continue;
    await go(visit);
    await visit.page.locator(sign).first().waitFor({ state: "attached" });
    await visit.rest();
    const [found] = await Promise.all([inspect(name, { isAskedFor }), setTimeout(REACTION_TIME)]);
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  return faults;
}
