// Joins standard input and output to the engine, whose own thread lets `stop` be read during a search.
// Usage: node pipes.mjs SITE
import readline from "node:readline";
import v8 from "node:v8";
import { Worker } from "node:worker_threads";

// V8 would otherwise start with slow code, and optimise it during the first searches.
v8.setFlagsFromString("--no-liftoff");
v8.setFlagsFromString("--no-wasm-lazy-compilation");

const engine = new Worker(new URL("thread.mjs", import.meta.url), { workerData: process.argv[2] });

// Input is left in its pipe until the engine is ready, so that loading is not counted as thinking.
engine.once("message", () => {
  engine.on("message", (line) => process.stdout.write(`${line}\n`));
  readline
    .createInterface({ input: process.stdin })
    .on("line", (text) => engine.postMessage({ text, arrived: Number(process.hrtime.bigint()) }))
    // The end of the input is like a `quit` that has been waiting all along.
    .on("close", () => engine.postMessage({ text: "quit", arrived: -Infinity }));
});
engine.on("error", fail);
engine.on("exit", (status) => process.stdout.write("", () => process.exit(status)));
process.stdout.on("error", (error) => ("code" in error && error.code === "EPIPE" ? process.exit(0) : fail(error)));

/** @param {Error} error */
function fail(error) {
  console.error(`error: ${error.message}`);
  process.exit(2);
}
