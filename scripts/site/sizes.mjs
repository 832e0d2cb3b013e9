// Prints a built site's sizes.
// Usage: node sizes.mjs SITE

import fs from "node:fs";
import path from "node:path";

import { compressed } from "./compress.mjs";
import { filesNamed, firstMoveFiles } from "./files.mjs";
import { VIEWER_FILES } from "./viewer.mjs";

const site = process.argv[2];

/** @param {string} name */
function sizeOf(name) {
  const file = path.join(site, name.split("?")[0]);
  return fs.existsSync(`${file}.br`) ? fs.statSync(`${file}.br`).size : compressed(file).length;
}

const [english] = filesNamed(site, "trax-language");
const kept = filesNamed(site, "trax-files");
const groups = {
  "Before the first move": [...firstMoveFiles(site), english],
  "The engine": kept.filter((name) => name.startsWith("worker-")),
  "Kept for offline use": ["index.html", english, ...kept],
  "The embedded viewer": VIEWER_FILES,
};
for (const [name, files] of Object.entries(groups)) {
  const size = files.reduce((sum, file) => sum + sizeOf(file), 0);
  console.log(`${name}: ${Math.round(size / 1000)} KB in Brotli`);
}
