#!/usr/bin/env node
// Prints the project's licence, and those of the font and the crates that a release may hold.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const root = path.join(path.dirname(process.argv[1]), "..");
const metadata = execFileSync("cargo", ["metadata", "--locked", "--all-features", "--format-version", "1"], {
  cwd: root,
  encoding: "utf8",
  maxBuffer: Infinity,
});
/** @type {{ name: string, version: string, license: string, source: string | null, manifest_path: string }[]} */
const crates = JSON.parse(metadata).packages;

/** @param {string} folder */
function licencesIn(folder) {
  const files = fs.readdirSync(folder, { withFileTypes: true });
  const texts = files.filter((file) => file.isFile() && /licen[cs]e|^copying|^notice/i.test(file.name));
  return texts.map((file) => fs.readFileSync(path.join(folder, file.name), "utf8")).join("\n");
}

console.log(`Trax\n\n${licencesIn(root)}\n==== The font Nunito\n\n${licencesIn(path.join(root, "src/picture"))}`);
for (const { name, version, license, manifest_path: manifest } of crates.filter((crate) => crate.source)) {
  console.log(`==== ${name} ${version}: ${license}\n\n${licencesIn(path.dirname(manifest))}`);
}
