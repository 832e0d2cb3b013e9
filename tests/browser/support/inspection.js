// Every check that the tour makes at one screen.

import { COLOUR_RULES, RULES, violations } from "./axe.js";
import { withoutRing } from "./focus-ring.js";
import { layoutFaults, resize } from "./layout.js";
import { useTheme } from "./theme.js";

/**
 * The faults in the screen that is shown.
 * @param {import("./visit.js").Visit} visit
 * @param {number[][]} windows Width, height and the size of text. The window is left in the last size.
 */
export async function inspect(visit, windows) {
  const faults = [...(await axeFaults(visit)), ...(await statusFaults(visit)), ...(await focusFaults(visit))];
  for (const window of windows) {
    await resize(visit, ...window);
    faults.push(...(await visit.page.evaluate(layoutFaults)).map((fault) => `at ${window}: ${fault}`));
  }
  return faults;
}

/** Leaves the page in the other theme, which changes nothing but colours. */
async function axeFaults(visit) {
  const faults = await violations(visit, RULES);
  const theme = await visit.page.locator("html").getAttribute("data-theme");
  await useTheme(visit, theme === "light" ? "dark" : "light");
  return [...faults, ...(await violations(visit, COLOUR_RULES))];
}

async function statusFaults(visit) {
  const count = (selector) => visit.page.locator(selector).count();
  const [statuses, isBroken] = [await count('[role="status"]'), await count("body[data-broken]")];
  return statuses === (isBroken ? 0 : 1) ? [] : [`there are ${statuses} statuses`];
}

async function focusFaults(visit) {
  const faults = [];
  // A real key press would also bring the notation, and so change the screen.
  const markKeyboard = (isUsed) => document.documentElement.toggleAttribute("data-keyboard", isUsed);
  const wasUsed = (await visit.page.locator("html[data-keyboard]").count()) > 0;
  await visit.page.evaluate(markKeyboard, true);
  for (const forcedColors of ["active", "none"]) {
    await visit.page.emulateMedia({ forcedColors });
    const controls = await visit.page.evaluate(withoutRing);
    faults.push(...controls.map((control) => `no focus ring with forced colours "${forcedColors}" on ${control}`));
  }
  await visit.page.evaluate(markKeyboard, wasUsed);
  return faults;
}
