// Trunk's hook after a build: adds the languages, bundles, names the files by their hashes and lists them in the page.
// It is one hook, because Trunk would run several side by side.
import fs from "node:fs";
import path from "node:path";

import { engineFilesIn, bundle } from "./bundle.mjs";
import { addBrotliCopies } from "./compress.mjs";
import { fileOf, metaTagOf, readLanguages } from "./languages.mjs";
import { stamp } from "./stamp.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("TRUNK_STAGING_DIR is not set: this script is for Trunk to run");
const isRelease = process.env.TRUNK_PROFILE === "release";
const page = path.join(site, "index.html");
const isServedByTrunk = fs.readFileSync(page, "utf8").includes(".well-known/trunk/ws");

/** @param {(html: string) => string} change */
function editPage(change) {
  fs.writeFileSync(page, change(fs.readFileSync(page, "utf8")));
}

/** @param {string[]} tags */
function addToHead(tags) {
  editPage((html) => html.replace("</head>", (end) => [...tags, end].join("\n")));
}

/**
 * Tells the service worker which files to keep at once, and which only once they have been used.
 * @param {Map<string, string>} addresses
 * @param {string[]} onDemand
 */
function listFiles(addresses, onDemand) {
  const always = [...addresses.keys()].filter((name) => !onDemand.includes(name));
  const list = (/** @type {string[]} */ names) => names.map((name) => addresses.get(name)).join(" ");
  addToHead([
    `<meta name="trax-files" content="${list(always)}" />`,
    `<meta name="trax-on-demand" content="${list(onDemand)}" />`,
  ]);
}

/** `trunk serve` adds an inline script, and writes its own address into it as it serves it, so it has no fixed hash. */
function allowAutoReload() {
  editPage((html) => html.replace("script-src", "$& 'nonce-trunk-serve'"));
  editPage((html) => html.replace("<script>", '<script nonce="trunk-serve">'));
}

/**
 * Tells the page where the server of live games is, and lets it connect there.
 * @param {string} server An address, which may be relative to the page.
 */
function nameServer(server) {
  const folder = server.endsWith("/") ? server : `${server}/`;
  if (!/^(\.{0,2}\/|https?:\/\/)[\w.:/~%[\]-]*$/.test(folder)) {
    throw new Error(`TRAX_SERVER is ${server}, and not an address such as ./ or https://example.org/trax/`);
  }
  addToHead([`<meta name="trax-server" content="${folder}" />`]);
  if (isServedByTrunk) addToHead(['<meta name="trax-sockets" content="/sockets/" />']);
  if (!URL.canParse(folder)) return;
  const { origin } = new URL(folder);
  editPage((html) => html.replace("connect-src 'self'", `$& ${origin} ${origin.replace("http", "ws")}`));
}

/**
 * Most chat apps show a link's picture only if its address is whole.
 * @param {string} address The site's.
 */
function placeCard(address) {
  if (!URL.canParse(address)) throw new Error(`TRAX_URL is ${address}, and not an address such as https://example.org/`);
  const folder = address.endsWith("/") ? address : `${address}/`;
  editPage((html) => html.replace(/(?<="og:image" content=")[^"]+/, (file) => new URL(file, folder).href));
}

if (process.env.TRAX_SERVER) nameServer(process.env.TRAX_SERVER);
const languages = readLanguages("www/languages");
for (const language of languages) fs.writeFileSync(path.join(site, fileOf(language)), language.source);
addToHead(languages.map(metaTagOf));
bundle(site, languages, isRelease);
const onDemand = [...languages.map(fileOf), ...engineFilesIn(site), "card.png", "animator.js", "animator_bg.wasm"];
const addresses = stamp(site, isRelease);
if (process.env.TRAX_URL) placeCard(process.env.TRAX_URL);
if (isServedByTrunk) allowAutoReload();
else listFiles(addresses, onDemand);
if (isRelease && !isServedByTrunk) addBrotliCopies([...addresses.values()].map((name) => path.join(site, name)));
