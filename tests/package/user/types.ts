// Only compiled. Each wrong use must be refused, or its marker is an error itself.

import { Game, readGames, readLink, variants, writeGames, writeLink } from "libtrax";
import type { GameRecord, Tile, Variant } from "libtrax";

const variant: Variant = variants()[0];
const game = new Game({ variant, moves: "@0+" });
const forced: Tile[] = game.play("B1+").forced;
const mate: number | null = game.analyse({ lines: 2, nodes: 1000 }).lines[0].mate;
const records: GameRecord[] = [game.record(), readLink(writeLink({ moves: "@0/" }))];
for (const item of readGames(new Uint8Array(), { variant: "loop" })) {
  if (!("error" in item)) records.push(new Game(item).record());
}
const file: string = writeGames([...records, { moves: "@0+", variations: [{ from: 1, moves: "@0/" }] }]);

// @ts-expect-error There is no such variant.
new Game({ variant: "9" });
// @ts-expect-error The option is misspelt.
game.bestMove({ levle: 3 });
// @ts-expect-error A finished game has no best move.
game.play(game.bestMove());
// @ts-expect-error The game may be a bad one.
readGames(file)[0].moves;
// @ts-expect-error A variation needs its place.
writeGames([{ variations: [{ moves: "@0/" }] }]);
// @ts-expect-error A game is not its record.
writeLink(game);
// @ts-expect-error A result is one of a few words.
const result: number = game.state().result;
