// The built site on a loopback port, and a browser to visit it with.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

import { installProbe } from "./probe.js";
import { Visit } from "./visit.js";

const DIST = fileURLToPath(new URL("../../../dist/", import.meta.url));
/** Not the root, so that any absolute address in the site fails. */
const SUB_PATH = "/games/trax/";
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/**
 * @typedef {object} OwnOptions
 * @property {Record<string, string>} [parameters] Added to the URL.
 * @property {string} [moves] A game to load once the page is ready.
 * @property {boolean} [realClock] Otherwise the page's clock moves only when it is told to.
 * @typedef {import("playwright-core").BrowserContextOptions & OwnOptions} Options
 */

export class Site {
  /** @param {string} folder */
  static async start(folder = DIST) {
    if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} holds no site: run scripts/build`);
    const browser = await chromium.launch({ executablePath: findChromium() });
    return new Site(await serve(folder), browser);
  }

  /**
   * @param {import("node:http").Server} server
   * @param {import("playwright-core").Browser} browser
   */
  constructor(server, browser) {
    this.server = server;
    this.browser = browser;
    const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    this.url = `http://127.0.0.1:${port}${SUB_PATH}`;
  }

  /**
   * A new visitor who has not loaded the page yet.
   * @param {Options} options
   */
  async prepare({ parameters, realClock = false, ...device } = {}) {
    const context = await this.browser.newContext({ ...DESKTOP, locale: "en-GB", ...device });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(installProbe, realClock);
    const query = new URLSearchParams({ opponent: "human", ...parameters });
    return new Visit(await context.newPage(), `${this.url}?${query}`);
  }

  /**
   * A new visitor, with the page ready and at rest.
   * @param {Options} options
   */
  async open({ moves, ...options } = {}) {
    const visit = await this.prepare(options);
    await visit.arrive();
    if (moves) await visit.load(moves);
    return visit;
  }

  async stop() {
    await this.browser.close();
    this.server.closeAllConnections();
    this.server.close();
  }
}

function findChromium() {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  if (!found) throw new Error("there is no chromium on PATH: scripts/test installs one");
  return found;
}

/**
 * @param {string} folder
 * @returns {Promise<import("node:http").Server>}
 */
function serve(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = join(folder, pathname.slice(SUB_PATH.length) || "index.html");
    const body = pathname.startsWith(SUB_PATH) ? await readFile(file).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(body);
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}
