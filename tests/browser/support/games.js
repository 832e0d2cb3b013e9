// Games that several tests and scripts use.

const { raw } = String;

/** White's third move closes a white loop. */
export const LOOP = raw`@0/ A0\ @1/`;
/** A white line that winds across eight columns. */
export const LINE = raw`@0/ A0/ B1+ C1+ D1\ D2\ E2+ F2+ G2+ H2+`;
/** Black's last move closes a loop of each colour. */
export const BOTH_COLOURS = raw`@0/ @1/ B2+ @1\ D2/ B3/ @1/ B2/`;
/** White's last move closes a black loop. */
export const OPPONENTS_LOOP = raw`@0/ B1\ A2\ `.trim();
/** White's last move fills the frame, and nothing is complete. */
export const FULL_BOARD = raw`@0/ @1+ C1/ @1\ D0/ @2\ C3/ @3/ A1+ B0\ B0\ C6/ G4/ G2+ G5\ G0+ G0\ F8+ H2+ A2/ H5/ H1/ H8+ H6+ A8+`;

/** `A2+` forces B2, which forces C2. */
export const BEFORE_CHAIN = "@0/ @1/ C1+";
/** `C3/` would send a third track into a cell. */
export const BEFORE_THIRD_TRACK = "@0+ A2/ A3/ B1/ C1+ D1/ D2+ D3/";

/**
 * One row of tiles, in which no track reaches both ends.
 * @param {number} length
 */
export function row(length) {
  return "@0/" + " @1+".repeat(length - 1);
}

/**
 * One column of tiles, in which no track reaches both ends.
 * @param {number} length
 */
export function column(length) {
  return "@0/" + " A0+".repeat(length - 1);
}

/**
 * A game without its last move, and that move.
 * @param {string} game
 */
export function splitLast(game) {
  const space = game.lastIndexOf(" ");
  return [game.slice(0, space), game.slice(space + 1)];
}
