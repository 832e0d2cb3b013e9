// The content security policy. Besides these, every test fails if its page breaks it or asks another origin for a file.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BEFORE_CHAIN } from "../support/games.js";
import { typing } from "../support/hands.js";
import { Host } from "../support/host.js";
import { until } from "../support/offline.js";
import { DIST } from "../support/site.js";
import { useSite } from "../support/suite.js";

const site = useSite();

/** Runs a function in the page, and gives the directives that refused it, once there are so many. */
async function refusals(visit, count, attempt, argument) {
  await visit.page.evaluate(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
  });
  await visit.page.evaluate(attempt, argument);
  await until(visit, (count) => window.refused.length >= count, count);
  assert.notDeepEqual(visit.takeErrors(), []);
  visit.expectedErrors = /Content.Security.Policy|^refused/;
  return visit.page.evaluate(() => [...new Set(window.refused)].sort());
}

test("the policy comes before anything that loads, and allows only the site's own files", async () => {
  const visit = await site.open();
  const tag = visit.page.locator('meta[charset] + meta[http-equiv="Content-Security-Policy"]');
  const policy = await tag.getAttribute("content");
  assert.match(policy, /^default-src 'none';.*base-uri 'none'; form-action 'none'/s);
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(/\s+/).slice(1));
  assert.deepEqual([...new Set(sources)].sort(), ["'none'", "'self'", "'wasm-unsafe-eval'"]);
});

test("inline scripts, handlers and styles, and text run as code, are refused", async () => {
  const visit = await site.open();
  const refused = await refusals(visit, 4, () => {
    const code = "window.ran = true";
    document.body.append(Object.assign(document.createElement("script"), { textContent: code }));
    document.body.setAttribute("onclick", code);
    document.body.click();
    document.body.setAttribute("style", "display: none");
    setTimeout(code);
  });
  assert.deepEqual(refused, ["script-src", "script-src-attr", "script-src-elem", "style-src-attr"]);
  assert.equal(await visit.page.evaluate(() => window.ran), undefined);
  assert.ok(await visit.canvas.isVisible());
});

test("no request reaches another origin", async (context) => {
  const other = await Host.start(DIST);
  context.after(() => other.stop());
  const visit = await site.open();
  const ask = (address) => {
    fetch(address).catch(() => {});
    new Image().src = address;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: address }));
    document.head.append(Object.assign(document.createElement("script"), { src: address }));
  };
  const refused = await refusals(visit, 4, ask, other.address());
  assert.deepEqual(refused, ["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
  assert.deepEqual(other.requests, []);
});

test("the page's own styles still apply, and its files still save", async () => {
  const visit = await site.open({ moves: `${BEFORE_CHAIN} D1+` });
  await visit.button("Previous move").click();
  await typing(visit, "A2+");
  const variation = visit.page.getByRole("group", { name: "Variation" });
  assert.equal(await variation.evaluate((group) => getComputedStyle(group).getPropertyValue("--depth")), "1");
  await visit.openExport();
  assert.match(String((await visit.download("SVG")).bytes), /<svg /);
  assert.equal((await visit.download("PNG")).bytes.toString("latin1", 1, 4), "PNG");
});
