// The files of a built site, as its page lists them.
import fs from "node:fs";
import path from "node:path";

/** @param {string} site */
const pageOf = (site) => fs.readFileSync(path.join(site, "index.html"), "utf8");

/**
 * The files that the page's `<meta>` tags of one name list.
 * @param {string} site
 * @param {string} name
 */
export function filesNamed(site, name) {
  const tags = pageOf(site).matchAll(new RegExp(`<meta name="${name}"[^>]* content="([^"]+)"`, "g"));
  return [...tags].flatMap(([, files]) => files.split(" "));
}

/**
 * What every visitor needs besides a language: the page, its WebAssembly and all that it links to, but for the icon
 * of a home screen.
 * @param {string} site
 */
export function firstMoveFiles(site) {
  const linking = /<(?:script|link)(?![^>]*apple-touch-icon)[^>]*?\s(?:src|href)="(?:\.\/)?([^"]+)"/g;
  const linked = Array.from(pageOf(site).matchAll(linking), ([, name]) => name);
  return ["index.html", ...new Set(linked),  ...filesNamed(site, "trax-page")];
}

