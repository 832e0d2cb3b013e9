// The links in the manual, and the references to it in the code.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { ROOT } from "./support.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => ending.test(file))
    .map((file) => join(folder, file));
const proseOf = (page) => read(page).replace(/```[^]*?```/g, "");
const anchorOf = (heading) => heading.toLowerCase().replace(/[^\p{L}\p{N} -]/gu, "").replaceAll(" ", "-");
const anchorsOf = (page) => Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => anchorOf(heading));

function isBroken(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test("every link leads to a file and a heading, and the README leads to every page", () => {
  const pages = filesIn("docs", /\.md$/);
  const broken = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", ...pages].flatMap((page) => {
    const links = Array.from(proseOf(page).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g), ([, link]) => link);
    return links.filter((link) => isBroken(page, link)).map((link) => `${page}: ${link}`);
  });
  assert.deepEqual(broken, []);
  assert.deepEqual(pages.filter((page) => !read("README.md").includes(`(${page})`)), []);
});

test("the pages that the code names exist", () => {
  const files = ["src", "www", "examples"].flatMap((folder) => filesIn(folder, /\.(rs|ftl|mjs|py)$/));
  const named = files.flatMap((file) => read(file).match(/docs\/[\w/-]+\.md/g) ?? []);
  assert.ok(named.length > 0);
  assert.deepEqual(named.filter((page) => !existsSync(join(ROOT, page))), []);
});
