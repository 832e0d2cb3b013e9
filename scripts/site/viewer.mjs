// Makes trax-board.js: the element, its styles, its words in every language and its WebAssembly, in one file.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { buildSync, transformSync } from "esbuild";

/** Other sites name these, so their names never change. */
export const VIEWER_FILES = ["trax-board.js", "embed.html"];

const PLAIN_MESSAGES = [
  ...["viewer-board", "viewer-open", "viewer-unreadable", "viewer-failed", "moves", "variation"],
  ...["to-start", "previous-move", "play-back", "stop-playback", "next-move", "to-end"],
  ...["no-game", "several-games", "link-cut-short", "link-altered", "newer-version", "link-too-large"].map((id) => `cause-${id}`),
  ...["game-over", "not-a-first-move", "occupied", "not-touching", "mismatch"].map((id) => `refusal-${id}`),
  ...["cause-unknown-variant", "how-to-write-a-move", "study-too-large", "study-about-third-track", "viewer-other-format"],
];
const SHAPES = { "+": "cross", "/": "slash", "\\": "backslash" };

/**
 * The element has no Fluent library, so each choice of a message is formatted now.
 * @param {import("./languages.mjs").Language} language
 */
function messagesOf({ tag, source }) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const format = (/** @type {string} */ id, variables = {}) =>
    bundle.formatPattern(bundle.getMessage(id)?.value ?? id, variables);
  const words = Object.fromEntries(PLAIN_MESSAGES.map((id) => [id, format(id)]));
  // The element puts the value in place of the %.
  for (const [id, name] of [["place-line", "line"], ["place-move", "number"], ["place-text", "text"]]) {
    words[id] = format(id, { [name]: "%" });
  }
  for (const [sign, shape] of Object.entries(SHAPES)) words[`shape ${sign}`] = format("shape-name", { shape });
  for (const reason of ["no-moves", "agreement"]) words[`result draw ${reason}`] = format("result-draw", { reason });
  for (const colour of ["white", "black"]) {
    words[`player ${colour}`] = format("player", { colour });
    for (const reason of ["loop", "line", "no-moves", "resignation", "time"]) {
      words[`result ${colour} ${reason}`] = format("result-win", { colour, reason });
    }
  }
  return words;
}

/**
 * Replaces wasm-bindgen's viewer.js and viewer_bg.wasm in a folder.
 * @param {string} folder
 * @param {import("./languages.mjs").Language[]} languages
 * @param {import("esbuild").BuildOptions} options
 */
export function bundleViewer(folder, languages, options) {
  const [bindings, wasm] = ["viewer.js", "viewer_bg.wasm"].map((name) => path.resolve(folder, name));
  const messages = Object.fromEntries(languages.map((language) => [language.tag, messagesOf(language)]));
  const styles = transformSync(fs.readFileSync("www/viewer/styles.css", "utf8"), { loader: "css", minify: true }).code;
  buildSync({
    ...options,
    entryPoints: ["www/viewer/element.js"],
    outfile: path.join(folder, VIEWER_FILES[0]),
    bundle: true,
    format: "iife",
    alias: { "viewer-bindings": bindings },
    define: {
      PACKED_WASM: JSON.stringify(gzipSync(fs.readFileSync(wasm), { level: 9 }).toString("base64")),
      MESSAGES: JSON.stringify(messages),
      STYLES: JSON.stringify(styles),
      "import.meta.url": "undefined",
    },
  });
  for (const file of [bindings, wasm]) fs.rmSync(file);
}
