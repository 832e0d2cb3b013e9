// The real `trax serve` on a loopback port, behind a relay whose connections can be cut.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { PushService } from "./push-service.js";

/** The native tests have built it. */
const TRAX = join(process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url)), "debug/trax");

export class LiveServer {
  #folder = mkdtempSync(join(tmpdir(), "trax-"));
  /** @type {Relay[]} */
  #relays = [];
  port = 0;

  /** @param {string} site */
  static async start(site) {
    const server = new LiveServer(site, await PushService.start());
    await server.run();
    return server;
  }

  /**
   * @param {string} site
   * @param {PushService} pushService
   */
  constructor(site, pushService) {
    this.site = site;
    this.pushService = pushService;
  }

  async run() {
    const options = ["serve", "--address", "127.0.0.1:0", "--site", this.site, "--push-service", this.pushService.origin];
    this.process = spawn(TRAX, options, { cwd: this.#folder, stdio: ["ignore", "pipe", "pipe"] });
    createInterface(/** @type {import("node:stream").Readable} */ (this.process.stderr)).on("line", (line) => {
      if (!line.includes(" INFO ")) console.error(line);
    });
    const failed = once(this.process, "error").then(() => Promise.reject(new Error(`${TRAX} is missing: run cargo build`)));
    const [line] = await Promise.race([once(createInterface(this.process.stdout), "line"), failed]);
    this.port = Number(/:(\d+)\//.exec(line)?.[1]);
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }

  /** One visitor's way to the server. Its address stays the same when the server is started again. */
  async relay() {
    const relay = new Relay(this);
    await once(relay.listener.listen(0, "127.0.0.1"), "listening");
    this.#relays.push(relay);
    return relay;
  }

  async stop() {
    for (const relay of this.#relays) relay.stop();
    await this.kill();
    this.pushService.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

class Relay {
  /** @type {Set<import("node:net").Socket>} */
  #sockets = new Set();
  #isCut = false;

  /** @param {LiveServer} server */
  constructor(server) {
    this.listener = createServer((visitor) => {
      if (this.#isCut) return void visitor.destroy();
      const upstream = connect(server.port, "127.0.0.1");
      for (const [from, to] of [
        [visitor, upstream],
        [upstream, visitor],
      ]) {
        this.#sockets.add(from);
        from.on("error", () => {}).on("close", () => to.destroy());
        from.pipe(to);
      }
    });
  }

  get url() {
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.listener.address());
    return `http://127.0.0.1:${port}/`;
  }

  cut() {
    this.#isCut = true;
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  mend() {
    this.#isCut = false;
  }

  stop() {
    this.cut();
    this.listener.close();
  }
}
