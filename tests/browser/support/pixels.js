// Reads the board from the canvas's pixels.

import { nameOf } from "./colours.js";
import { Grid } from "./grid.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** How far from a cell's centre, across and down, the middle of a curved track lies. */
export const BEND = 0.5 - Math.SQRT1_2 / 2;

/**
 * The name of the colour at each point.
 * @param {Visit} visit
 * @param {import("./grid.js").Point[]} points
 */
export async function coloursAt(visit, points) {
  const pixels = await visit.canvas.evaluate((/** @type {HTMLCanvasElement} */ canvas, points) => {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const box = canvas.getBoundingClientRect();
    const device = (/** @type {number} */ length) => Math.floor(length * devicePixelRatio);
    return points.map(({ x, y }) => [...context.getImageData(device(x - box.x), device(y - box.y), 1, 1).data]);
  }, points);
  return pixels.map(nameOf);
}

/**
 * The name of the colour so many cells across and down from a cell's centre.
 * @param {Visit} visit
 * @param {string} cell
 */
export async function colourAt(visit, cell, across = 0, down = 0) {
  const [colour] = await coloursAt(visit, [(await Grid.of(visit)).point(cell, across, down)]);
  return colour;
}

/**
 * The tile drawn in a cell, as its shape and the colour at its top (`"/white"`), or `null`.
 * @param {Visit} visit
 * @param {string} cell
 * @param {Grid} [known] Saves finding the cells again.
 */
export async function tileAt(visit, cell, known) {
  const grid = known ?? (await Grid.of(visit));
  const points = [grid.point(cell), grid.point(cell, -BEND, -BEND), grid.point(cell, BEND, -BEND)];
  const colours = await coloursAt(visit, points);
  const index = colours.findIndex((colour) => colour === "white" || colour === "black");
  return index < 0 ? null : "+/\\"[index] + colours[index];
}

/**
 * The tiles in the cells that `cells` names, parted by spaces.
 * @param {Visit} visit
 * @param {string} cells
 */
export async function tilesAt(visit, cells) {
  const grid = await Grid.of(visit);
  return Promise.all(cells.split(" ").map((cell) => tileAt(visit, cell, grid)));
}
