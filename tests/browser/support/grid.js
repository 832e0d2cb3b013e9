// Finds cells as a player does: by the letters and numbers round the board, or else by counting from the tiles.

import { COLOURS } from "./colours.js";

/**
 * @typedef {{ x: number, y: number }} Point In CSS pixels from the window's corner.
 * @typedef {{ index: number, at: number, bold: boolean }} Coordinate
 */

/** The share of a cell's width that a tile's face takes. */
const FACE_WIDTH = 0.968;

/**
 * The column and row of a cell or a move; `@0` is 0, 0.
 * @param {string} name
 */
export function parseCell(name) {
  const [, letters, digits] = /^(@|[A-Z]+)(\d+)/.exec(name.toUpperCase()) ?? [];
  if (!letters) throw new Error(`${name} names no cell`);
  return { column: columnIndex(letters), row: Number(digits) };
}

/** @param {string} letters */
function columnIndex(letters) {
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - "@".charCodeAt(0), 0);
}

export class Grid {
  /**
   * The cells as they are drawn now.
   * @param {import("./visit.js").Visit} visit
   */
  static async of(visit) {
    const [box, { letterings, faces }] = await Promise.all([canvasBox(visit), visit.drawing()]);
    // The numbers on forced tiles are black; coordinates never are.
    const labels = letterings.filter(({ colour }) => colour !== COLOURS.black);
    if (labels.length === 0) return Grid.#ofTiles(faces, box);
    const columns = labels
      .filter(({ text }) => /^[@A-Z]+$/.test(text))
      .map(({ text, x, bold }) => ({ index: columnIndex(text), at: box.x + x, bold }));
    const rows = labels
      .filter(({ text }) => /^\d+$/.test(text))
      .map(({ text, y, bold }) => ({ index: Number(text), at: box.y + y, bold }));
    const inOrder = (/** @type {Coordinate[]} */ axis) => axis.sort((one, other) => one.index - other.index);
    return new Grid(inOrder(columns), inOrder(rows));
  }

  /**
   * Takes the first column and row of tiles in sight for A and 1, so only its scale is right for a zoomed board.
   * @param {import("./probe.js").Face[]} faces
   * @param {Point} corner Of the canvas.
   */
  static #ofTiles(faces, corner) {
    if (faces.length === 0) throw new Error("the board shows neither coordinates nor tiles");
    const axis = (/** @type {"x" | "y"} */ name) => {
      const first = corner[name] + Math.min(...faces.map((face) => face[name]));
      return [0, 1].map((step) => ({ index: 1 + step, at: first + (step * faces[0].width) / FACE_WIDTH, bold: false }));
    };
    return new Grid(axis("x"), axis("y"));
  }

  /**
   * @param {Coordinate[]} columns
   * @param {Coordinate[]} rows
   */
  constructor(columns, rows) {
    const longer = columns.length > rows.length ? columns : rows;
    if (longer.length < 2) throw new Error("the board shows no coordinates");
    const [first, last] = [longer[0], longer[longer.length - 1]];
    this.columns = columns;
    this.rows = rows;
    /** The width of a cell. */
    this.scale = (last.at - first.at) / (last.index - first.index);
  }

  /**
   * A point so many cells across and down from a cell's centre.
   * @param {string} name
   * @returns {Point}
   */
  point(name, across = 0, down = 0) {
    const { column, row } = parseCell(name);
    return {
      x: this.columns[0].at + (column + across - this.columns[0].index) * this.scale,
      y: this.rows[0].at + (row + down - this.rows[0].index) * this.scale,
    };
  }

  /** The cell whose coordinates are bold. */
  aimed() {
    const [column, row] = [this.columns, this.rows].map((axis) => axis.find(({ bold }) => bold));
    return column && row ? { column: column.index, row: row.index } : null;
  }
}

/** @param {import("./visit.js").Visit} visit */
export function canvasBox(visit) {
  return visit.canvas.evaluate((canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    return { x, y, width, height };
  });
}
