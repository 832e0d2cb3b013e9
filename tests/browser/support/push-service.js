// A mock of a push service on a loopback port. It is the only one that the tests' server may send to.

import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

/** @typedef {{ path?: string, headers: import("node:http").IncomingHttpHeaders, body: Buffer, answer: (status: number) => void }} Push */

export class PushService {
  /** @type {Push[]} The messages that no test has taken yet. Each hangs until it is answered. */
  waiting = [];
  #events = new EventEmitter();
  #listener = createServer(async (request, response) => {
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    const answer = (/** @type {number} */ status) => void response.writeHead(status, { connection: "close" }).end();
    this.waiting.push({ path: request.url, headers: request.headers, body, answer });
    this.#events.emit("push");
  });

  static async start() {
    const service = new PushService();
    await once(service.#listener.listen(0, "127.0.0.1"), "listening");
    return service;
  }

  get origin() {
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#listener.address());
    return `http://127.0.0.1:${port}`;
  }

  async next() {
    const signal = AbortSignal.timeout(Number(process.env.TRAX_TIMEOUT ?? 60_000));
    if (this.waiting.length === 0) await once(this.#events, "push", { signal });
    return /** @type {Push} */ (this.waiting.shift());
  }

  stop() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }
}
