// The packed tarball, installed in an empty folder.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { Site } from "../browser/support/site.js";
import { checkBot } from "./bots.js";
import { ROOT, emptyFolder, run } from "./support.js";

const folder = emptyFolder();
const write = (name, text) => writeFileSync(join(folder, name), text);

const tarball = join(ROOT, run(ROOT, "scripts/package", []).trim());
write("package.json", '{ "type": "module" }');
run(folder, "npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);
cpSync(join(ROOT, "tests/package/user"), folder, { recursive: true });

/** The examples of a page, in which each `value; // → expected` has become a check. */
function examplesIn(path) {
  const blocks = [...readFileSync(path, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  const withChecks = (code) => code.replace(/^(.*); \/\/ → (.*)$/gm, "same($1, $2);");
  return blocks.map((code) => `${withChecks(code)}import { same } from "./check.js";\n`);
}

const examples = [join(ROOT, "docs/bots/javascript.md"), join(folder, "node_modules/libtrax/README.md")].flatMap(examplesIn);
const forBoth = ["./cases.js"];
const forBrowser = [...forBoth];
examples.forEach((code, index) => {
  if (code.startsWith("// think.js")) return write("think.js", code);
  const name = `./example-${index}.js`;
  assert.match(code, /^same\(/m, `this example shows no result:\n${code}`);
  write(name, code);
  forBrowser.push(name);
  if (!code.startsWith("// The page")) forBoth.push(name);
});

test("the package holds its licence, and has the crate's version", () => {
  const read = (name) => readFileSync(join(folder, "node_modules/libtrax", name), "utf8");
  assert.equal(read("LICENSE"), readFileSync(join(ROOT, "LICENSE"), "utf8"));
  const { version } = JSON.parse(read("package.json"));
  assert.ok(readFileSync(join(ROOT, "Cargo.toml"), "utf8").includes(`\nversion = "${version}"\n`));
});

test("the cases and the documented examples run in Node", () => {
  assert.ok(forBoth.length > 4);
  for (const name of forBoth) assert.equal(run(folder, process.execPath, [name]), "");
});

test("the cases and the documented examples run in a browser and its worker", { timeout: 300_000 }, async () => {
  const imports = { libtrax: "./node_modules/libtrax/index.js" };
  write("index.html", `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>`);
  const site = await Site.start(folder);
  after(() => site.stop());
  const page = await site.browser.newPage();
  await page.goto(site.url);
  assert.ok(forBrowser.length > forBoth.length);
  for (const name of forBrowser) await page.evaluate((name) => import(name).then(() => {}), name);
});

test("the package's element shows a game in a browser", { timeout: 300_000 }, async () => {
  const script = '<script type="module" src="./node_modules/libtrax/trax-board.js"></script>';
  write("board.html", `<!doctype html><html lang="en">${script}<trax-board game="@0/ A0\\ @1/"></trax-board>`);
  const site = await Site.start(folder);
  after(() => site.stop());
  const page = await site.browser.newPage();
  await page.goto(`${site.url}board.html`);
  await page.locator(".result", { hasText: "wins by a loop" }).waitFor();
  assert.equal(await page.getByRole("link").count(), 0);
});

function compile(...parameters) {
  const options = "--strict --target es2022 --module nodenext --lib es2022 --skipLibCheck false";
  return run(folder, join(ROOT, "node_modules/.bin/tsc"), [...options.split(" "), ...parameters]);
}

test("a strict TypeScript project accepts right uses and refuses wrong ones", () => {
  assert.equal(compile("--noEmit", "types.ts"), "");
});

test("the starter bot in JavaScript has the right types, and plays", () => {
  cpSync(join(ROOT, "examples/bot.mjs"), join(folder, "bot.mjs"));
  const node = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types"), "--skipLibCheck", "true"];
  assert.equal(compile("--noEmit", "--allowJs", "--checkJs", ...node, "bot.mjs"), "");
  checkBot(process.execPath, join(folder, "bot.mjs"));
});

test("a program that was written for the first release still compiles and runs", () => {
  cpSync(join(ROOT, "tests/released/program.ts"), join(folder, "released.ts"));
  assert.equal(compile("released.ts"), "");
  assert.equal(run(folder, process.execPath, ["released.js"]), "");
});
