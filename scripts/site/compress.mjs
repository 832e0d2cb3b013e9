// Puts a Brotli copy beside each file, for `trax serve` and any other host that looks for one.

import fs from "node:fs";
import { brotliCompressSync } from "node:zlib";

/** @param {string} file */
export const compressed = (file) => brotliCompressSync(fs.readFileSync(file));

/**
 * Only files that are named by their hash get a copy: a host may edit the others, and the copy would then be stale.
 * @param {string[]} files
 */
export function addBrotliCopies(files) {
  for (const file of files.filter((file) => /-[0-9a-f]{16}\.(wasm|js|css|txt|svg|bin)$/.test(file))) {
    fs.writeFileSync(`${file}.br`, compressed(file));
  }
}
