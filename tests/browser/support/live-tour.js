// The stops of the tour that need a server. The opponent is another page.

import { ASKED_FOR, close, enter, goHome, press, unfold } from "./tour.js";

const NAME = "Bartholomew Alexander Featherstonehaugh";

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
      await press(visit, "live-call-off");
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
      await visit.page.goto(visit.url + new URL(await other.page.locator("#link").inputValue()).hash);
    }],
    ["live game", ".seat .clock[data-running]", async (visit) => {
      await press(visit, "live-join");
      await visit.page.locator(".seat").first().waitFor();
      await move(visit, "@0/", "@0/");
      await move(other, "B1\\", "@0/ B1\\");
    }],
    ["phrases", "#phrases", (visit) => press(visit, "live-say")],
    ["other device", "#share .qr-code svg", async (visit) => {
      await close(visit);
      await press(visit, "more");
    }],
    ["offer", ".dock .row .pill + .pill", async (visit) => {
      await close(visit);
      await press(other, "live-draw");
    }],
    ["waiting game", ".way:nth-child(5)", (visit) => press(visit, "live-leave")],
    ["called", ".call", async (visit) => {
      await press(visit, "training-learn");
      await press(other, "live-take-back");
    }],
    ["live games", "[data-your-turn]", (visit) => press(visit, "games")],
    ["rematch", ".dock .row .pill:nth-child(3)", async (visit) => {
      await visit.page.locator("[data-your-turn] button").click();
      await move(visit, "A0+", "@0/ B1\\ A0+");
      await move(other, "B3/", "@0/ B1\\ A0+ B3/");
      await press(other, "live-rematch");
    }],
    ["match at one screen", ".player .clock", async (visit) => {
      await press(visit, "live-leave");
      await goHome(visit);
      await press(visit, "play-a-friend");
      await press(visit, "live-at-this-screen");
      await visit.page.locator(".time label").nth(1).click();
      await press(visit, "start");
      for (const text of ["@0/", "B1\\", "A0+", "B3/"]) await enter(visit, text);
    }],
  ];
}
