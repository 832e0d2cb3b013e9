// The stops of the tour that need a server. The opponent is another page.

import { ASKED_FOR, close, closeAll, enter, goHome, press, unfold } from "./tour.js";

const NAME = "Bartholomew Alexander Featherstonehaugh";

const linkOf = (visit) => visit.page.locator("#link").inputValue();
const follow = (visit, link) => visit.page.goto(visit.url + new URL(link).hash);

async function leave(visit) {
  await press(visit, "live-leave");
  await closeAll(visit);
  if (!(await visit.page.locator("[data-home]").count())) await goHome(visit);
}

/** `openOther` opens the opponent's page, in English. */
export function liveStops(openOther) {
  let own, other;
  const move = async (visit, text, moves) => {
    await enter(visit, text);
    await Promise.all([own, other].map((player) => player.shows(moves)));
  };
  return [
    ["friend", "#friend .way:nth-child(3)", (visit) => press(visit, "play-a-friend")],
    ["far away", "#invitation .footer", (visit) => press(visit, "live-far-away")],
    ["more choices", "#invitation .numbers-row", async (visit) => {
      await visit.page.locator(".time label").last().click();
      await unfold(visit);
      await visit.page.locator(".colour label").nth(1).click();
    }, ASKED_FOR],
    ["lobby", "#lobby", async (visit) => {
      await close(visit);
      await press(visit, "live-anyone");
    }],
    ["in the lobby", ".first-tiles", (visit) => press(visit, "live-wait-for-opponent")],
    ["invitation", ".qr-code svg", async (visit) => {
      await press(visit, "live-leave");
      await press(visit, "play-a-friend");
      await press(visit, "live-far-away");
      await press(visit, "live-invite");
    }],
    ["greeting", ".cover .goals", async (visit) => {
      await press(visit, "live-call-off");
      [own, other] = [visit, await openOther()];
      await press(other, "play-a-friend");
      await press(other, "live-far-away");
      await other.page.getByLabel("Your name").fill(NAME);
      await other.page.locator(".time label").last().click();
      await unfold(other);
      await other.page.locator(".colour label").last().click();
      await other.page.locator('select[name="handicap"]').selectOption("Only my friend");
      await press(other, "live-invite");
      await follow(visit, await linkOf(other));
    }],
    ["live game", ".seat .clock[data-running]", async (visit) => {
      await press(visit, "live-join");
      await visit.page.locator(".seat").first().waitFor();
      await move(visit, "@0/", "@0/");
      await move(other, "B1\\", "@0/ B1\\");
    }],
    ["phrases", "#phrases", (visit) => press(visit, "live-say")],
    ["this game", "#live-more", async (visit) => {
      await close(visit);
      await press(visit, "more");
    }],
    ["player card", "#player-card .qr-code svg", (visit) => press(visit, "live-player-card")],
    ["lost device", "#card-question", (visit) => press(visit, "live-lost-device")],
    ["forgetting", "#card-question", async (visit) => {
      await press(visit, "live-keep-this-card");
      await press(visit, "live-forget-me");
    }],
    ["offer", ".dock .row .pill + .pill", async (visit) => {
      await closeAll(visit);
      await press(other, "live-draw");
    }],
    ["waiting game", ".way:nth-child(5)", (visit) => press(visit, "live-leave")],
    ["called", ".call", async (visit) => {
      await press(visit, "training-learn");
      await press(other, "live-take-back");
    }],
    ["live games", "[data-your-turn]", (visit) => press(visit, "games")],
    ["queued move", ".dock > .row .pill:only-child", async (visit) => {
      await visit.page.locator("[data-your-turn] button").click();
      await press(visit, "more");
      await visit.page.locator('[name="queue"]').click();
      await close(visit);
      await move(visit, "A0+", "@0/ B1\\ A0+");
      await enter(visit, "C2+");
    }],
    ["rematch", ".dock .row .pill:nth-child(3)", async () => {
      await move(other, "B3/", "@0/ B1\\ A0+ B3/");
      await press(other, "live-rematch");
    }],
    ["past opponents", ".opponents", async (visit) => {
      await leave(visit);
      await press(visit, "play-a-friend");
    }],
    ["over days", "#days", async (visit) => {
      await press(visit, "live-far-away");
      await visit.page.locator(".pace label").last().click();
      await visit.page.locator("#days label").nth(2).click();
    }],
    ["invitation over days", ".cover .qr-code svg", async (visit) => {
      await unfold(visit);
      await visit.page.locator(".colour label").nth(1).click();
      await press(visit, "live-invite");
    }],
    ["game over days", ".seat .clock", async (visit) => {
      await follow(other, await linkOf(visit));
      await press(other, "live-join");
      await visit.page.locator(".seat").first().waitFor();
      await move(visit, "@0+", "@0+");
    }],
    ["next game", ".dock .row .primary", async () => {
      await leave(other);
      await press(other, "play-a-friend");
      await other.page.locator(".opponents .way").click();
    }],
    ["putting away", "#live-more .way:nth-child(3)", (visit) => press(visit, "more")],
    ["challenge", ".cover .goals", async (visit) => {
      await close(visit);
      await press(visit, "live-next-game");
    }],
    ["games over days", "[data-your-turn]", async (visit) => {
      await leave(visit);
      await press(visit, "games");
    }],
    ["another’s card", "#open-card .primary:not([aria-disabled])", async (visit) => {
      await closeAll(visit);
      await press(other, "settings");
      await press(other, "live-player-card");
      await follow(visit, await other.page.locator("dialog #link").inputValue());
    }],
    ["match at one screen", ".player .clock", async (visit) => {
      await closeAll(visit);
      await press(visit, "play-a-friend");
      await press(visit, "live-at-this-screen");
      await visit.page.locator(".time label").nth(1).click();
      await press(visit, "start");
      for (const text of ["@0/", "B1\\", "A0+", "B3/"]) await enter(visit, text);
    }],
    ["editor with an invitation", "[data-editor] .dock > .row .pill:nth-child(4)", async (visit) => {
      await press(visit, "undo");
      await press(visit, "more");
      await press(visit, "study-set-up");
    }, ASKED_FOR],
  ];
}
