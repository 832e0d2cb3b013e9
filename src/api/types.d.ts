export type NoMoves = "draw" | "last-loses";
export type Colour = "white" | "black";
export type Side = "top" | "right" | "bottom" | "left";
/** The winner. White is whoever moves first. */
export type Result = Colour | "draw" | "ongoing";
export type Reason = "loop" | "line" | "no-moves" | "resignation" | "agreement" | "time";

export interface Rules {
    /** The default is "8x8". */
    variant: Variant;
    /** What happens when no legal move is left. The default is "draw". */
    noMoves: NoMoves;
}

/** Columns grow to the right and rows downwards, from the game's first tile at 0, 0. */
export interface Tile {
    column: number;
    row: number;
    shape: "+" | "/" | "\\";
    /** The two sides that the white track joins. The black one joins the other two. */
    white: [Side, Side];
}

export interface Turn {
    /** The move in modern notation. */
    move: string;
    laid: Tile;
    /** Each comes after the tiles that force it. */
    forced: Tile[];
}

export interface State extends Rules {
    /** The moves so far, separated by spaces. */
    moves: string;
    /** Null once the game is over. */
    toMove: Colour | null;
    result: Result;
    by: Reason | null;
    tiles: number;
    width: number;
    height: number;
    legal: string[];
}

/** The main line of a game, or a variation. */
export interface Line {
    /** In modern notation, separated by spaces. */
    moves: string;
    /** By the number of their move in the game. Number 0 is the comment on the whole game. */
    comments: Record<number, string>;
    /** How this line ends. */
    result: Result;
    by: Reason | null;
    /** Set if the line has no result, and yet a variation starts after its last move. */
    stops?: boolean;
    /** The lines that leave this one. */
    variations: Variation[];
}

export interface Variation extends Line {
    /** The number of its first move in the game. */
    from: number;
}

/** A whole game as plain data. A text that is unknown is empty. */
export interface GameRecord extends Rules, Line {
    title: string;
    /** The first player and the second. */
    players: [string, string];
    /** Free text, as the file gave it. */
    date: string;
    /** The colour in which the first player is shown. Everywhere else that player is "white". */
    starts: Colour;
    /** Eight hexadecimal digits, by which the page knows that one link continues another. */
    id: string | null;
  /** How many of the first moves only set the position up. It is left out if none does. */
  setup?: number;
}

/** A tile to set up. Columns and rows may be counted from any cell. */
export interface TileInput {
  column: number;
  row: number;
  /** The two sides that the white track joins. */
  white: readonly [Side, Side];
}

export interface SetUpOptions extends Partial<Rules> {
  /** The default is "white", if that can be. */
  toMove?: Colour;
}

/** A record of which any part may be left out. */
export interface GameInput extends Partial<Omit<GameRecord, "variations">> {
    variations?: readonly VariationInput[];
}

export interface VariationInput extends Partial<Omit<Line, "variations">> {
    from: number;
    moves: string;
    variations?: readonly VariationInput[];
}

/** A game that could not be read, or a file that holds none. */
export interface BadGame {
    error: string;
    /** Counted from 1; null if the whole file is at fault. */
    line: number | null;
    /** The number of the move at fault, if one is. */
    move: number | null;
}

/** A search ends at the first limit that it reaches. With none, it takes up to a second. */
export interface Limits {
    milliseconds?: number;
    /** About the most positions to visit. It gives the same answer on every device. */
    nodes?: number;
    /** In moves of either player. */
    depth?: number;
}

export interface PlayOptions extends Limits {
    /** From 1 to 10, the default. */
    level?: number;
    /** Another seed gives other openings, and other mistakes at the lower levels. The default is 0. */
    seed?: number;
}

export interface AnalysisOptions extends Limits {
    /** How many of the best moves to judge. The default is 1. */
    lines?: number;
}

export interface Analysis {
    depth: number;
    nodes: number;
    /** Best first; none once the game is over. */
    lines: AnalysisLine[];
}

export interface Explanation {
    /** Each colour's fastest win by a run of up to four stages, if it were that colour's turn. */
    threats: Threat[];
    corners: Corner[];
    /** The hint's move, and a word for why; both null once the game is over. */
    best: string | null;
    reason: string | null;
}

export interface Threat {
    colour: Colour;
    /** Its owner's moves, the winning one included. */
    stages: number;
    kind: "attack" | "l" | "cave" | "edge" | "line" | "stages";
    /** Every move that starts it. */
    moves: string[];
}

export interface Corner {
    colour: Colour;
    kind: "corner" | "pair";
    /** Every move that turns it into an attack. */
    moves: string[];
}

export interface AnalysisLine {
    move: string;
    /** That move and the play expected after it, separated by spaces. */
    moves: string;
    /** The result that the player to move can expect, from -1 for a loss to 1 for a win. */
    score: number;
    /** A proven win within so many of the mover's own moves; negative for a proven loss. Never a guess. */
    mate: number | null;
    /** The result of this move under perfect play, if that is proven. It may be known without its length. */
    proven: Value | null;
}

/** A result for the player to move. */
export type Value = "win" | "draw" | "loss";

export type SolveOptions = Omit<Limits, "depth">;

export interface Solution {
    /** "unknown" if a limit was reached first. */
    value: Value | "unknown";
    /** A move that keeps the value; null without a value, or once the game is over. */
    best: string | null;
    nodes: number;
}

/** A loop or a line that one move could complete. */
export interface Attack {
    colour: Colour;
    by: "loop" | "line";
    /** Every move that completes it. */
    moves: string[];
}
