// A later release, made from a built one with no compiler: it plays the same, and every file of it differs
// but the service worker, which depends on no release.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { extname, join } from "node:path";

import { filesNamed } from "../../../scripts/site/files.mjs";

/** Every file that a site's page lists. Each comes after those that it names. */
export function listedFiles(site) {
  return [...filesNamed(site, "trax-on-demand"), ...filesNamed(site, "trax-files")];
}

/** The files that are kept for a visitor who has used only English. */
export function keptFiles(site) {
  return [filesNamed(site, "trax-language")[0], ...filesNamed(site, "trax-files")];
}

export function writeRelease(from, to, mark) {
  fs.mkdirSync(to, { recursive: true });
  const hashes = new Map();
  const withNewHashes = (text) => text.replace(/[0-9a-f]{16}/g, (hash) => hashes.get(hash) ?? hash);
  for (const entry of [...listedFiles(from), "index.html"]) {
    const [name] = entry.split("?");
    const original = fs.readFileSync(join(from, name), "latin1");
    const text = /\.(html|js|json)$/.test(name) ? withNewHashes(original) : original;
    const content = Buffer.from(marked(text, extname(name), mark), "latin1");
    hashes.set(/[0-9a-f]{16}/.exec(entry)?.[0], createHash("sha256").update(content).digest("hex").slice(0, 16));
    fs.writeFileSync(join(to, withNewHashes(name)), content);
  }
  fs.copyFileSync(join(from, "service-worker.js"), join(to, "service-worker.js"));
}

function marked(text, extension, mark) {
  const section = String.fromCharCode(0, mark.length + 1, mark.length) + mark;
  if (extension === ".html") return text.replace("<title>Trax", `$& ${mark}`);
  if (extension === ".json") return text.replace("Play Trax", `$& ${mark}`);
  if (extension === ".txt") return `${text}# ${mark}\n`;
  return text + ({ ".wasm": section, ".svg": `<!--${mark}-->` }[extension] ?? `/*${mark}*/`);
}
