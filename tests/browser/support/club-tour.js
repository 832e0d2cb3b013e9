// The stops of the tour through a club, as its host. One member is another page.

import { ASKED_FOR, close, press, unfold } from "./tour.js";

const NAME = "Bartholomew Alexander Featherstonehaugh";

const type = (visit, field, text) => visit.page.locator(`dialog input[name="${field}"]`).fill(text);

/** `openOther` opens the member's page, in English. */
export function clubStops(openOther) {
  return [
    ["joining a club", '#club-entry [name="code"]', async (visit) => {
      await press(visit, "play-a-friend");
      await press(visit, "club-clubs");
    }],
    ["starting a club", '#club-entry [name="club"]', (visit) => press(visit, "club-start-club")],
    ["club", "#club .members li + li", async (visit) => {
      await type(visit, "club", "Class 4B");
      await press(visit, "club-start-club");
      const [code, other] = [await visit.page.locator(".club-code .code").textContent(), await openOther()];
      await press(other, "play-a-friend");
      await press(other, "club-clubs");
      await type(other, "code", code);
      await type(other, "member", NAME);
      await press(other, "club-join");
    }],
    ["member", "#club-member", (visit) => visit.page.locator(".member").first().click()],
    ["removing a member", "#club-question", (visit) => press(visit, "club-remove")],
    ["host’s tools", "#club-manage", async (visit) => {
      await close(visit);
      await close(visit);
      await press(visit, "club-manage");
    }],
    ["sending everyone", "#club-task .row .pill + .pill", (visit) => press(visit, "club-send-everyone"), ASKED_FOR],
    ["big screen’s link", "#club-screen-link", async (visit) => {
      await close(visit);
      await press(visit, "club-screen-elsewhere");
    }],
    ["new tournament", "#club-new", async (visit) => {
      await close(visit);
      await type(visit, "member", "Ida");
      await visit.page.locator(".with-button .pill").click();
      await close(visit);
      await press(visit, "club-new-tournament");
    }],
    ["tournament’s choices", "#club-new details[open]", async (visit) => {
      await visit.page.locator('[name="tables"]').click();
      await unfold(visit);
    }, ASKED_FOR],
    ["pairings", "#club .pairings", (visit) => press(visit, "club-start"), ASKED_FOR],
    ["podium", "#club .podium", (visit) => visit.page.locator(".pairings button").first().click()],
    ["crosstable", "#club-results .crosstable", (visit) => press(visit, "club-all-results")],
  ];
}
