// Trunk's hook after a build. Trunk gives the worker's files fixed names, by which a cached old worker could
// meet a new page. This names them by their content, makes the script start itself, and tells the page its name.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("TRUNK_STAGING_DIR is not set: this script is for Trunk to run");
const [page, script, wasm] = ["index.html", "worker.js", "worker_bg.wasm"].map((name) => path.join(site, name));

/**
 * A rejected promise would not reach the page; an exception raises the worker's `error` event.
 * @param {string} name
 */
const loader = (name) => `
wasm_bindgen({ module_or_path: new URL("${name}.wasm", location.href) }).catch((error) =>
  setTimeout(() => {
    throw error;
  }),
);
`;

const bindings = fs.readFileSync(script, "utf8");
const content = createHash("sha256").update(bindings).update(loader("")).update(fs.readFileSync(wasm));
// The mark tells scripts/engine-wasm that this is not the build to measure.
const mark = process.env.TRUNK_PROFILE === "release" ? "" : "debug-";
const name = `worker-${mark}${content.digest("hex").slice(0, 16)}`;

const html = fs.readFileSync(page, "utf8");
const placeholder = 'content="worker.js"';
if (!html.includes(placeholder)) throw new Error(`index.html has no <meta name="trax-worker" ${placeholder}>`);

fs.writeFileSync(page, html.replace(placeholder, `content="${name}.js"`));
fs.writeFileSync(path.join(site, `${name}.js`), bindings + loader(name));
fs.rmSync(script);
fs.renameSync(wasm, path.join(site, `${name}.wasm`));
