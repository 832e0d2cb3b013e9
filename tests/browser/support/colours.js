/** The colours that the board should have, by the names that tests use. */
export const COLOURS = {
  nothing: "#00000000",
  white: "#fffbf0",
  black: "#14181b",
  tile: "#2b8580",
  ghost: "#5c9a96",
  gold: "#ffd666",
  playable: "#e0d7c5",
  frame: "#7a6448",
  frameInShadow: "#6f5c42",
  violet: "#6a45e0",
  red: "#c42b3a",
  darkPlayable: "#323e42",
  darkFrame: "#a8906c",
};

/** Antialiasing may leave a channel this far out inside a solid shape. */
const TOLERANCE = 6;

/**
 * The name of a pixel's colour, or its channels if it has none.
 * @param {number[]} pixel Red, green, blue and opacity.
 */
export function nameOf(pixel) {
  const matches = (/** @type {string} */ hex) =>
    [...Buffer.from(hex.slice(1).padEnd(8, "f"), "hex")].every(
      (channel, index) => Math.abs(channel - pixel[index]) <= TOLERANCE,
    );
  return Object.entries(COLOURS).find(([, hex]) => matches(hex))?.[0] ?? `rgba(${pixel})`;
}
