// What a user of the package does, rightly and wrongly. It runs in Node and in a browser.

import { Game, readGames, readLink, variants, writeGames, writeLink } from "libtrax";

import { same, thrown } from "./check.js";

function test(name, work) {
  try {
    work();
  } catch (error) {
    throw new Error(`${name}: ${error.message}`, { cause: error });
  }
}

const line = (moves, rest) => ({ moves, comments: {}, result: "ongoing", by: null, variations: [], ...rest });
const RICH = {
  variant: "loop",
  noMoves: "last-loses",
  title: "Kůň 🐴 <b>",
  players: ["Ann", "Bob"],
  date: "3 May",
  starts: "black",
  id: "1234abcd",
  ...line("@0/ B1\\ A0+", {
    comments: { 0: "Before", 2: "Two\nlines" },
    result: "white",
    by: "time",
    variations: [
      { from: 1, ...line("@0+ B1+", { comments: { 1: "Other" }, variations: [{ from: 2, ...line("B1/") }] }) },
      { from: 4, ...line("B3/", { result: "black", by: "loop" }) },
    ],
  }),
};

test("a file gives back every part of its records", () => {
  same(readGames(writeGames([RICH, {}])), [RICH, new Game().record()]);
});

test("a link keeps the rules, the starter, the id, the main line and its result", () => {
  const bare = { ...RICH, title: "", players: ["", ""], date: "", comments: {}, variations: [] };
  const fragment = writeLink(RICH);
  for (const link of [fragment, fragment.slice(1), `See https://example.org/${fragment}!`]) same(readLink(link), bare);
  same(thrown(() => readLink(fragment.slice(0, -3))), "the link has been cut short");
});

test("bytes are read in their own encoding, from a view or a buffer", () => {
  const { buffer } = new Uint16Array([..."\ufeff@0+ ;kůň"].map((sign) => sign.charCodeAt(0)));
  const inside = new Uint8Array([1, 2, 3, ...new Uint8Array(buffer), 4]).subarray(3, -1);
  for (const input of [buffer, inside]) same(readGames(input)[0].comments, { 1: "kůň" });
  structuredClone(buffer, { transfer: [buffer] });
  same(readGames(buffer), [{ error: "there is no game in it", line: null, move: null }]);
});

test("given rules apply to games that name none", () => {
  const games = readGames("@0+\n\n12x12 Trax\n@0/", { variant: "loop" });
  same(games.map((game) => game.variant), ["loop", "12x12"]);
});

test("variations nested without end are refused", () => {
  const nested = Array.from({ length: 250 }, (_, index) => {
    return `# Result: draw\n# Variation: ${index + 2}. ${index < 125 ? "@1+" : "A0+"}\n`;
  });
  const [bad] = readGames(writeGames([{ variant: "loop", moves: "@0+" }]) + nested.join(""));
  same(bad.error, "variations are limited to 100 within each other");
  const circle = { from: 1, moves: "@0/ B1+", variations: [] };
  circle.variations.push(circle);
  same(thrown(() => new Game({ moves: "@0+", variations: [circle] })).includes("from 2 to 2, not 1"), true);
});

test("games that are played in turn do not disturb each other", () => {
  const [first, second] = [new Game({ moves: "@0+" }), new Game({ moves: "@0/" })];
  for (const move of ["B1\\", "A2\\"]) for (const game of [first, second]) game.play(move);
  same([first.state().result, second.state().result], ["ongoing", "black"]);
});

test("more large games than memory has boards for need not be freed", () => {
  const games = Array.from({ length: 10_000 }, () => new Game({ variant: "unlimited", moves: "@0+" }));
  same(games.at(-1).legalMoves().length, 12);
});

test("the engine plays every variant legally, and a higher level wins", () => {
  for (const variant of variants()) {
    const game = new Game({ variant });
    while (game.state().toMove) {
      game.play(game.bestMove({ level: game.state().toMove === "white" ? 1 : 10, nodes: 3000, seed: 1 }));
    }
    same([variant, game.state().result], [variant, "black"]);
    same([game.bestMove(), game.analyse().lines], [null, []]);
  }
});

test("an answer depends on the seed, and not on earlier searches", () => {
  const game = new Game({ moves: "@0+ B1+" });
  const analysis = game.analyse({ lines: 2, nodes: 5000 });
  const moves = [1, 2, 3, 4, 5, 6].map((seed) => game.bestMove({ level: 1, seed }));
  same(new Set(moves).size > 1, true);
  same(game.analyse({ lines: 2, nodes: 5000 }), analysis);
  same(game.analyse({ depth: 2 }).depth, 2);
  for (const { moves } of analysis.lines) new Game({ moves: `@0+ B1+ ${moves}` });
});

test("a position has attacks, a key that its mirror image shares, and a solution", () => {
  const game = new Game({ moves: "@0/ B1\\ A0+" });
  const [attack, ...others] = game.attacks();
  same([attack.colour, attack.by, others], ["black", "loop", []]);
  const { value, best } = game.solve({ nodes: 10_000 });
  same([value, attack.moves.includes(best), game.analyse({ depth: 1 }).lines[0].proven], ["win", true, "win"]);
  same(new Game().solve({ nodes: 1000 }).value, "unknown");
  const keys = ["@0+ B1/", "@0+ @1\\", "@0+ B1+"].map((moves) => new Game({ moves }).key());
  same([keys[0] === keys[1], keys[0] === keys[2], /^[0-9a-f]{16}$/.test(keys[0])], [true, false, true]);
});

test("a position is explained in the players' words", () => {
  const { threats, best, reason } = new Game({ moves: "@0+ A0/ A0/ @3/" }).explain();
  same(threats[0], { colour: "white", stages: 2, kind: "l", moves: ["A1\\"] });
  same([best, reason], ["A1\\", "l"]);
});

test("a limit on time ends a search, and so does the default", () => {
  const game = new Game({ variant: "unlimited", moves: "@0+ B1+" });
  for (const options of [{ milliseconds: 0 }, undefined]) same(game.legalMoves().includes(game.bestMove(options)), true);
});

test("an error names the place and the cause", () => {
  const game = new Game({ moves: "@0+" });
  const vary = (variation) => writeGames([{ moves: "@0+ B1+", variations: [variation] }]);
  const cases = [
    [() => game.play(null), "move: expected a string, not null"],
    [() => game.bestMove(500), "options: expected a plain object, not 500"],
    [() => game.bestMove({ level: NaN }), "options.level: expected a whole number from 1 to 10, not NaN"],
    [() => game.bestMove({ nodes: "9" }), "options.nodes: expected a whole number from 1, not a string"],
    [() => game.bestMove({ milliseconds: 1 / 0 }), "options.milliseconds: expected a finite number from 0, not Infinity"],
    [() => game.analyse({ line: 2 }), 'options: "line" is not one of lines, milliseconds, nodes, depth'],
    [() => writeLink(game), "record: expected a plain object, not an instance of Game"],
    [() => writeGames({}), "records: expected an array, not an instance of Object"],
    [() => readGames(), "input: expected a string, a Uint8Array or an ArrayBuffer, not undefined"],
    [() => new Game({ players: ["Ann"] }), "record.players: expected two names"],
    [() => new Game({ comments: { 1: "Hm" } }), 'record.comments: "1" is no number of a move in this line'],
    [() => vary({ from: 3, moves: "C1+" }), "records[0].variations[0].from: expected a whole number from 1 to 2, not 3"],
    [() => vary({ from: 2, moves: "A1+" }), "records[0].variations[0].moves: move 2 (A1+): a tile lies there already"],
  ];
  for (const [work, message] of cases) same(thrown(work), message);
  same(thrown(() => vary({ from: 2, moves: "B1+" })).endsWith("a move that no other line has there"), true);
  same(thrown(() => writeLink({ result: "white", by: "loop" })).includes("the moves do not end the game"), true);
});

test("a variation may go on from where the main line stops", () => {
  const variations = [{ from: 2, moves: "B1+" }];
  const [record] = readGames(writeGames([{ moves: "@0+", stops: true, variations }]));
  same([record.moves, record.stops, record.variations[0].moves], ["@0+", true, "B1+"]);
  same("stops" in readGames("@0+ B1+")[0], false);
});

test("no wrong value panics, or spoils the game", () => {
  const game = new Game({ moves: "@0+" });
  const wrong = [NaN, -1, true, 1n, Symbol("odd"), () => {}, [[]], new Map(), Promise.resolve(), new Date(), { odd: 1 }];
  const uses = [readGames, readLink, writeGames, writeLink, (value) => new Game(value), (value) => readGames("", value)];
  uses.push(...["play", "bestMove", "analyse", "solve"].map((method) => (value) => game[method](value)));
  uses.push(...Object.keys(RICH).map((key) => (value) => new Game({ [key]: value })));
  for (const key of ["level", "seed", "nodes", "depth", "milliseconds"]) {
    uses.push((value) => game.bestMove({ [key]: value }));
  }
  for (const use of uses) for (const value of wrong) thrown(() => use(value));
  const meddling = Object.defineProperty({}, "level", { get: () => game.play("B1+") });
  same(thrown(() => game.bestMove(meddling)), "options.level: its getter threw");
  game.play("B1/");
  same(game.state().moves, "@0+ B1/");
});

test("a freed game says so, and may be freed again", () => {
  const game = new Game();
  game.free();
  game.free();
  for (const method of ["play", "state", "bestMove"]) same(thrown(() => game[method]()), "the game has been freed");
  same(new Game().state().tiles, 0);
});
