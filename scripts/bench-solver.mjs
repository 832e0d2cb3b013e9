// Times `trax solve` on positions from self-play on 8×8, and prints the table in docs/contributing/solver.md.
//
//   cargo build --release && node scripts/bench-solver.mjs POSITIONS SECONDS EMPTY_CELLS...
//
// THREADS sets the number of threads.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [TRAX, LAB] = ["target/release/trax", "target/release/lab"];
const GAMES = 400;
const THREADS = ["--threads", process.env.THREADS ?? "1"];

/**
 * @param {string} program
 * @param {string[]} parameters
 * @param {string} [input]
 */
const run = (program, parameters, input) =>
  execFileSync(program, parameters, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

/** @param {string} text */
const readLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

/** @returns {{ moves: string, tiles: number, result: string }[]} Every position of seeded games. */
function selfPlay() {
  const folder = mkdtempSync(join(tmpdir(), "trax-"));
  const [file, engine] = [join(folder, "games.jsonl"), `${TRAX} engine`];
  run(LAB, ["match", engine, engine, ...`--nodes 2000 --opening-moves 4 --games ${GAMES} --save`.split(" "), file]);
  const games = readLines(readFileSync(file, "utf8")).map((game) => String(game.moves).split(" "));
  rmSync(folder, { recursive: true });
  const starts = games.flatMap((moves) => moves.map((_, index) => moves.slice(0, index + 1).join(" ")));
  return readLines(run(TRAX, ["replay", "--json"], [...new Set(starts)].join("\n")));
}

/**
 * Each position has a process of its own, so that none gains from another's table.
 * @param {string} moves
 * @param {number} limit
 */
function solve(moves, limit) {
  const started = performance.now();
  const { value } = JSON.parse(run(TRAX, ["solve", "--json", "--seconds", String(limit), ...THREADS], moves));
  return { value, seconds: value === "unknown" ? Infinity : (performance.now() - started) / 1000 };
}

const [count, limit, ...sizes] = process.argv.slice(2).map(Number);
const positions = selfPlay().filter(({ result }) => result === "ongoing");
console.log("| Empty cells | Positions | Solved | Draws | Median, s | Nine in ten, s |\n|---|---|---|---|---|---|");
for (const empty of sizes) {
  const chosen = positions.filter(({ tiles }) => tiles === 64 - empty).slice(0, count);
  const results = chosen.map(({ moves }) => solve(moves, limit));
  const times = results.map(({ seconds }) => seconds).sort((one, other) => one - other || 0);
  const within = [0.5, 0.9].map((share) => times[Math.ceil(share * times.length) - 1]);
  const shown = within.map((seconds) => (Number.isFinite(seconds) ? seconds.toFixed(1) : `over ${limit}`));
  const draws = results.filter(({ value }) => value === "draw").length;
  console.log(`| ${[empty, times.length, times.filter(Number.isFinite).length, draws, ...shown].join(" | ")} |`);
}
