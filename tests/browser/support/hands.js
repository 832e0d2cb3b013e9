// The four ways to make a move, each with real input events. None of them knows the rules.

import { Grid, canvasBox, parseCell } from "./grid.js";
import { tileAt } from "./pixels.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {(visit: Visit, move: string) => Promise<void>} Hand Tries a move, and leaves its animation running.
 */

const LANES = [
  [0, 0],
  [-0.3, 0],
  [0.3, 0],
  [0, -0.3],
  [0, 0.3],
];

/**
 * Moves the mouse about a cell until the preview has the move's shape.
 * @type {Hand}
 */
export async function hover(visit, move) {
  const grid = await Grid.of(visit);
  for (const [across, down] of LANES) {
    const { x, y } = grid.point(move, across, down);
    await visit.page.mouse.move(x, y);
    await visit.advance();
    if ((await tileAt(visit, move, grid))?.[0] === move.at(-1)) return;
  }
  throw new Error(`the mouse cannot choose ${move}`);
}

/** @type {Hand} */
export async function mouse(visit, move) {
  const { mouse } = visit.page;
  if (!(await visit.moves())) return mouse.click(...(await firstTile(visit, move)));
  await hover(visit, move);
  await mouse.down();
  await mouse.up();
}

/**
 * @param {Visit} visit
 * @param {string} cell
 */
export async function tapCell(visit, cell) {
  const { x, y } = (await Grid.of(visit)).point(cell);
  await visit.page.touchscreen.tap(x, y);
  await visit.advance();
}

/**
 * @param {Visit} visit
 * @param {string} move
 */
export function card(visit, move) {
  return visit.page.locator(`[data-move=${JSON.stringify(move)}]`);
}

/** @type {Hand} */
export async function touch(visit, move) {
  if (!(await visit.moves())) return visit.page.touchscreen.tap(...(await firstTile(visit, move)));
  await tapCell(visit, move);
  const box = await card(visit, move).boundingBox();
  if (!box) throw new Error(`the card for ${move} is hidden`);
  await visit.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await visit.advance();
}

/** @type {Hand} */
export async function keyboard(visit, move) {
  const { keyboard } = visit.page;
  if (await visit.moves()) {
    const [from, to] = [await cursor(visit), parseCell(move)];
    const [across, down] = [to.column - from.column, to.row - from.row];
    const keys = [
      ...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"),
      ...Array(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown"),
    ];
    for (const key of keys) await keyboard.press(key);
  }
  await keyboard.press(move.slice(-1));
  await keyboard.press("Enter");
}

/** @type {Hand} */
export async function typing(visit, move) {
  await visit.moveBox.focus();
  await visit.page.keyboard.type(move);
  await visit.page.keyboard.press("Enter");
}

/**
 * Makes each move in turn, and fails at the first that the page does not take.
 * @param {Visit} visit
 * @param {Hand} hand
 * @param {string} moves
 */
export async function play(visit, hand, moves) {
  let expected = await visit.moves();
  for (const move of moves.split(" ")) {
    expected = `${expected} ${move.toUpperCase()}`.trim();
    await hand(visit, move);
    await visit.rest();
    const shown = await visit.moves();
    if (shown !== expected) throw new Error(`expected ${expected}, got ${shown}: ${await visit.status()}`);
  }
}

/**
 * Where the keyboard's cursor is, after showing it if need be.
 * @param {Visit} visit
 */
async function cursor(visit) {
  const shown = (await Grid.of(visit)).aimed();
  if (shown) return shown;
  await visit.page.keyboard.press("ArrowDown");
  await visit.rest();
  const woken = (await Grid.of(visit)).aimed();
  if (!woken) throw new Error("Down shows no cursor");
  return woken;
}

/**
 * A point on one of the first screen's two tiles.
 * @param {Visit} visit
 * @param {string} move
 * @returns {Promise<[number, number]>}
 */
async function firstTile(visit, move) {
  const { x, y, width, height } = await canvasBox(visit);
  return [x + width / 2 + (move.endsWith("+") ? -60 : 60), y + height / 2];
}
