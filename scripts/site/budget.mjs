// What a built site weighs, and what it may.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/**
 * The page and all that it links to, but for the icon of a home screen.
 * @param {string} site
 */
export function firstMoveFiles(site) {
  const page = fs.readFileSync(path.join(site, "index.html"), "utf8");
  const links = page.matchAll(/<(?:script|link)(?![^>]*apple-touch-icon)[^>]*?\s(?:src|href)="(?:\.\/)?([^"]+)"/g);
  return ["index.html", ...Array.from(links, ([, name]) => name)];
}

/**
 * Sizes in bytes, with each file in gzip at the usual level, 6.
 * @param {string} site
 */
export function budgets(site) {
  const weigh = (/** @type {string[]} */ names) =>
    names.reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(site, name))).length, 0);
  return [
    { name: "Before the first move", size: weigh(firstMoveFiles(site)), most: 250_000 },
    { name: "The engine", size: weigh(fs.readdirSync(site).filter((name) => /^worker-/.test(name))), most: 700_000 },
    { name: "The whole site", size: weigh(fs.readdirSync(site)), most: 1_000_000 },
  ];
}
