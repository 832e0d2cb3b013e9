// Joins and minifies the site's styles and scripts with esbuild.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

import { bundleViewer } from "./viewer.mjs";

/** The oldest browsers that the page supports. */
const BROWSERS = ["chrome108", "firefox121", "safari16.4"];
/** @type {import("esbuild").BuildOptions} */
export const COMMON = { target: BROWSERS, tsconfigRaw: {}, logLevel: "warning" };
const FLUENT_NOTICE =
  "/*! Includes Mozilla's @fluent/bundle, under the Apache License 2.0: https://www.apache.org/licenses/LICENSE-2.0 */";

/** @param {string} name */
const licenceOf = (name) => `/*! Includes ${name}.\n${fs.readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`;

/**
 * Starts a worker's WebAssembly. A rejected promise would not reach the page; an exception raises the worker's
 * `error` event.
 * @param {string} worker
 */
const workerLoader = (worker) => `
wasm_bindgen({ module_or_path: new URL("${worker}_bg.wasm", location.href) }).catch((error) =>
  setTimeout(() => {
    throw error;
  }),
);
`;

/**
 * The opening books and the second network, which a worker fetches when it first needs them.
 * @param {string} site
 */
export const engineFilesIn = (site) => fs.readdirSync(site).filter((file) => /^(book|network)-/.test(file));

/**
 * The names of the workers that Trunk has built: every binary but the page.
 * @param {string} site
 */
export function workersIn(site) {
  const binaries = fs.readdirSync(site).flatMap((file) => /^(.+)_bg\.wasm$/.exec(file)?.[1] ?? []);
  return binaries.filter((name) => name !== "page");
}

/**
 * @param {string} site The folder that Trunk has written.
 * @param {import("./languages.mjs").Language[]} languages
 * @param {boolean} minify
 */
export function bundle(site, languages, minify) {
  /**
   * @param {string} name
   * @param {import("esbuild").BuildOptions} options
   */
  function build(name, options) {
    const file = path.join(site, name);
    buildSync({ ...COMMON, entryPoints: [file], outfile: file, allowOverwrite: true, minify, ...options });
  }

  const bootMessages = Object.fromEntries(languages.map(({ tag, bootMessages }) => [tag, bootMessages]));
  build("styles.css", { entryPoints: ["styles.css"], bundle: true, loader: { ".woff2": "file" }, assetNames: "[name]" });
  fs.copyFileSync("node_modules/@fontsource-variable/nunito/LICENSE", path.join(site, "nunito-licence.txt"));
  build("boot.js", { target: "es5", format: "iife", define: { BOOT_MESSAGES: JSON.stringify(bootMessages) } });
  build("service-worker.js", {});
  build("qr.js", { bundle: true, nodePaths: ["node_modules"], banner: { js: licenceOf("uqr") } });
  build("start.js", { bundle: true, format: "esm", nodePaths: ["node_modules"], banner: { js: FLUENT_NOTICE } });
  // These are now part of start.js.
  for (const name of ["page.js", "snippets"]) fs.rmSync(path.join(site, name), { recursive: true, force: true });
  bundleViewer(site, languages, { ...COMMON, minify });
  for (const script of ["worker.js", "reader.js"]) {
    fs.appendFileSync(path.join(site, script), `\nglobalThis.traxEngineFiles = ${JSON.stringify(engineFilesIn(site))};`);
  }
  for (const worker of workersIn(site)) {
    fs.appendFileSync(path.join(site, `${worker}.js`), workerLoader(worker));
    build(`${worker}.js`, {});
  }
}
