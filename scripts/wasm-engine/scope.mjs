// Runs a built site's worker script, unchanged, in a stand-in for a web worker's global scope.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";

/** @typedef {{ data: string, timeStamp: number }} Input */

/**
 * The globals that the caller supplies, as src/web/worker.rs names them.
 * @typedef {object} Scope
 * @property {(line: string) => void} postMessage
 * @property {() => Input | undefined} takeMessage
 * @property {() => void} close
 */

/**
 * Starts the engine, once in a thread. Gives the function that takes its messages.
 * @param {string} site
 * @param {Scope} scope
 * @returns {Promise<(input: Input) => void>}
 */
export function startEngine(site, scope) {
  const page = path.join(site, "index.html");
  const name = /<meta name="trax-worker" content="([^"]+)"/.exec(fs.readFileSync(page, "utf8"))?.[1];
  if (!name) throw new Error(`${page} names no worker`);
  const location = pathToFileURL(path.join(site, name));
  return new Promise((resolve) => {
    Object.assign(globalThis, scope, {
      location,
      fetch: async (/** @type {URL | string} */ address) => {
        const bytes = fs.readFileSync(new URL(address, location));
        return String(address).endsWith(".wasm") ? bytes : { arrayBuffer: async () => bytes };
      },
      addEventListener: (/** @type {string} */ _kind, /** @type {(input: Input) => void} */ listener) =>
        resolve(listener),
    });
    vm.runInThisContext(fs.readFileSync(location, "utf8"), { filename: location.href });
  });
}
