// Trunk's hook after a build: names each file by its content, and lists them in the page for the service worker,
// which checks the names. It is one hook, because Trunk would run several side by side.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

import { numberImports, trim } from "./shrink.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("TRUNK_STAGING_DIR is not set: this script is for Trunk to run");
const isRelease = process.env.TRUNK_PROFILE === "release";

const PAGE = "index.html";
/** Browsers look for updates to these two at the addresses that they know, so their names stay. */
const [SERVICE_WORKER, MANIFEST] = ["service-worker.js", "manifest.json"];
/** Text that may name other files. Each comes after those that it names; any other file names none. */
const REFERRING = ["worker.js", "page.js", "start.js", MANIFEST];

/** Starts the engine. A rejected promise would not reach the page; an exception raises the worker's `error` event. */
const WORKER_LOADER = `
wasm_bindgen({ module_or_path: new URL("worker_bg.wasm", location.href) }).catch((error) =>
  setTimeout(() => {
    throw error;
  }),
);
`;

/** @type {Map<string, string>} What each file was called, and what it is called now. */
const names = new Map();

/** @param {string} name */
const within = (name) => path.join(site, name);

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function edit(name, change) {
  fs.writeFileSync(within(name), change(fs.readFileSync(within(name), "utf8")));
}

/** @param {string} name */
function hashOf(name) {
  return createHash("sha256").update(fs.readFileSync(within(name))).digest("hex").slice(0, 16);
}

/** @param {string} name */
function rename(name) {
  const { name: stem, ext } = path.parse(name.replace("_bg", ""));
  // The mark tells scripts/engine-wasm that this is not the build to measure.
  const stamped = `${stem}-${isRelease ? "" : "debug-"}${hashOf(name)}${ext}`;
  fs.renameSync(within(name), within(stamped));
  names.set(name, stamped);
}

/**
 * Puts in the new name wherever an old one is in quotes, unless it is a tag's `name`.
 * @param {string} text
 */
function withNewNames(text) {
  const quoted = /(?<=(?<!name=)["'](?:\.\/)?)[\w.-]+(?=["'])/g;
  return text.replace(quoted, (name) => names.get(name) ?? name);
}

/** @param {string} page */
function withFileList(page) {
  const files = [...names.values(), `${MANIFEST}?${hashOf(MANIFEST)}`];
  return page.replace("</head>", `<meta name="trax-files" content="${files.join(" ")}" />\n$&`);
}

/**
 * `trunk serve` adds an inline script, and writes its own address into it as it serves it, so it has no fixed hash.
 * @param {string} page
 */
function withAutoReload(page) {
  return page.replace("script-src", "$& 'nonce-trunk-serve'").replace("<script>", '<script nonce="trunk-serve">');
}

edit("worker.js", (bindings) => bindings + WORKER_LOADER);
const built = fs.readdirSync(site).sort();
if (isRelease) {
  for (const name of built.filter((name) => /\.(css|html|js|json)$/.test(name))) edit(name, trim);
  numberImports(within("page.js"), within("page_bg.wasm"));
}
built.filter((name) => ![PAGE, SERVICE_WORKER, ...REFERRING].includes(name)).forEach(rename);
for (const name of REFERRING) {
  edit(name, withNewNames);
  if (name !== MANIFEST) rename(name);
}
edit(PAGE, withNewNames);
edit(PAGE, (page) => (page.includes(".well-known/trunk/ws") ? withAutoReload(page) : withFileList(page)));
