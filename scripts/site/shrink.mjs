// Makes built files smaller, with no package to install. Trunk's own minifier can turn ES5 into later syntax.
import fs from "node:fs";

/**
 * Drops indentation, blank lines and comments that start a line, from CSS, HTML, JavaScript or JSON in which no
 * string spans lines.
 * @param {string} text
 */
export function trim(text) {
  return text.replace(/^\s*(\/\*[^]*?\*\/|<!--[^]*?-->|\/\/.*)/gm, "").replace(/^\s+/gm, "");
}

/**
 * wasm-bindgen ends each import's name with a hash, which gzip cannot shrink. This puts in its place a count of the
 * imports of that name. The length stays, and so the module's layout does too.
 * @param {string} script
 * @param {string} wasm
 */
export function numberImports(script, wasm) {
  const imported = /(__wbg_\w+?_)[0-9a-f]{16}/g;
  const names = [...new Set(fs.readFileSync(script, "latin1").match(imported))];
  const numbered = (/** @type {string} */ name, /** @type {string} */ stem) => {
    const number = names.filter((other) => other.slice(0, -16) === stem).indexOf(name);
    return number < 0 ? name : stem + String(number).padStart(16, "0");
  };
  for (const file of [script, wasm]) {
    fs.writeFileSync(file, fs.readFileSync(file, "latin1").replace(imported, numbered), "latin1");
  }
}
