use super::entering::Demand;
use super::grid::{End, Grid, Spot};
use super::outcome::Completed;
use super::{Axis, Bounds, Cell, Colour, Entering, IllegalMove, NoMoves, Outcome, Reason, Rules, Side, Tile};

/// A tile in a cell: what a player chooses, and also what the rules then force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Move {
    pub cell: Cell,
    pub tile: Tile,
}

/// What a move would do. See [`Board::preview`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The tiles that it forces, in order; for a third track, those that lead up to it.
    pub forced: Vec<Move>,
    /// Why the move would be refused.
    pub refusal: Option<IllegalMove>,
}

/// A tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub spot: Spot,
    pub tile: Tile,
    /// The sides on which it crowded a cell when it was laid.
    crowded: u8,
}

/// What undoing a turn needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn {
    tiles_before: usize,
    bounds_before: Bounds,
}

/// A position, and the moves that led to it.
///
/// ```
/// use libtrax::rules::{Board, Rules};
///
/// let mut board = Board::new(Rules::default());
/// let first = board.legal_moves()[0];
/// board.play(first)?;
/// assert_eq!(board.legal_moves().len(), 12);
/// assert_eq!(board.undo(), Some(first));
/// # Ok::<(), libtrax::rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// The variant's shortest line, or a length never reached; every move asks for it.
    shortest_line: i16,
    grid: Grid,
    bounds: Bounds,
    placed: Vec<Placed>,
    turns: Vec<Turn>,
    completed: Completed,
}

/// Playing and undoing.
impl Board {
    /// Cells kept clear between the tiles and the grid's edge: a playable cell and its neighbour.
    const MARGIN: i32 = 2;

    /// An empty board, with White to move.
    pub fn new(rules: Rules) -> Board {
        Board {
            rules,
            shortest_line: rules.variant.shortest_line().unwrap_or(i16::MAX),
            grid: Grid::new(),
            bounds: Bounds::EMPTY,
            placed: Vec::new(),
            turns: Vec::new(),
            completed: Completed::default(),
        }
    }

    /// Lays the tile and all that it forces. A refused move leaves the board as it was.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.check_tile(chosen)?;
        self.make(chosen)
    }

    /// Takes back the last move with its forced tiles, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.last_turn().next()?;
        self.unmake();
        Some(last)
    }

    /// What playing `chosen` would force, or why it would be refused.
    pub fn preview(&self, chosen: Move) -> Preview {
        if let Err(refusal) = self.check_tile(chosen) {
            return Preview { forced: Vec::new(), refusal: Some(refusal) };
        }
        let mut scratch = self.clone();
        let refusal = scratch.lay_turn(chosen).err();
        Preview { forced: scratch.last_turn().skip(1).collect(), refusal }
    }

    /// Checks that a tile may be laid in `cell`, whichever it is.
    pub fn check_cell(&self, cell: Cell) -> Result<(), IllegalMove> {
        if !self.completed.is_empty() {
            return Err(IllegalMove::GameOver);
        }
        if self.placed.is_empty() {
            return if cell == Cell::ORIGIN { Ok(()) } else { Err(IllegalMove::NotAFirstMove) };
        }
        if self.tile(cell).is_some() {
            return Err(IllegalMove::Occupied);
        }
        if self.entering(cell).is_empty() {
            return Err(IllegalMove::NotTouching);
        }
        let variant = self.rules.variant;
        let too_long =
            Axis::ALL.into_iter().find(|&axis| self.bounds.including(cell).length(axis) > variant.size());
        match (too_long, variant.frame()) {
            (None, _) => Ok(()),
            (Some(axis), Some(size)) => Err(IllegalMove::FrameFull { axis, size }),
            (Some(axis), None) => Err(IllegalMove::SizeLimit { axis }),
        }
    }

    fn check_tile(&self, Move { cell, tile }: Move) -> Result<(), IllegalMove> {
        self.check_cell(cell)?;
        if self.placed.is_empty() && !Tile::FIRST.contains(&tile) {
            return Err(IllegalMove::NotAFirstMove);
        }
        if self.entering(cell).accepts(tile) { Ok(()) } else { Err(IllegalMove::Mismatch) }
    }

    /// Plays one of [`Board::add_candidates`], which only a third track can make illegal.
    #[inline(always)]
    pub(crate) fn make(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        self.lay_turn(candidate).inspect_err(|_| self.unmake())
    }

    #[inline(always)]
    pub(crate) fn unmake(&mut self) {
        let Some(turn) = self.turns.pop() else { return };
        for placed in self.placed[turn.tiles_before..].iter().rev() {
            self.grid.lift(placed.spot, placed.tile);
        }
        self.placed.truncate(turn.tiles_before);
        self.bounds = turn.bounds_before;
        self.completed = Completed::default();
    }

    /// Lays a tile and its forced tiles. At a third track it stops, with the turn half laid.
    #[inline(always)]
    fn lay_turn(&mut self, Move { cell, tile }: Move) -> Result<(), IllegalMove> {
        if !self.grid.holds(cell, Board::MARGIN) {
            self.widen_grid();
        }
        let mut next = self.placed.len();
        self.turns.push(Turn { tiles_before: next, bounds_before: self.bounds });
        // A forced cell has two neighbours, so only the chosen tile can stretch the bounds.
        self.bounds = self.bounds.including(cell);
        self.place(self.grid.spot(cell), tile);
        // The list of tiles is also the queue of those whose neighbours may be forced.
        while let Some(&Placed { spot, mut crowded, .. }) = self.placed.get(next) {
            while crowded != 0 {
                let side = Side::from_index(crowded.trailing_zeros() as usize);
                crowded &= crowded - 1;
                self.fill_if_forced(self.grid.neighbour(spot, side))?;
            }
            next += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn fill_if_forced(&mut self, spot: Spot) -> Result<(), IllegalMove> {
        match self.grid.state(spot).demand() {
            Demand::Nothing => {}
            Demand::Forced(tile) => self.place(spot, tile),
            Demand::ThirdTrack(colour) => {
                return Err(IllegalMove::ThreeTracks { cell: self.grid.cell(spot), colour });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, spot: Spot, tile: Tile) {
        let laid = self.grid.lay(spot, tile);
        self.placed.push(Placed { spot, tile, crowded: laid.crowded });
        let line_is_possible = self.bounds.width().max(self.bounds.height()) >= self.shortest_line;
        for colour in Colour::ALL {
            let ends = laid.ends[colour as usize];
            // Only a track that met itself has its far end in the cell just filled.
            self.completed.add_loop_if(ends[0].spot() == spot, colour);
            if line_is_possible {
                self.completed.add_line_if(self.is_line(ends), colour);
            }
        }
    }

    /// Whether a track with these ends leaves the position by opposite edges, far enough apart.
    #[inline(always)]
    fn is_line(&self, ends: [End; 2]) -> bool {
        let [first, second] = [self.grid.cell(ends[0].spot()), self.grid.cell(ends[1].spot())];
        // Ends lie in the cells that they enter, so those of a line are one further apart than its length.
        let spans = |distance: i16, length: i16| (distance.abs() > length) & (length >= self.shortest_line);
        spans(first.column - second.column, self.bounds.width())
            | spans(first.row - second.row, self.bounds.height())
    }

    #[cold]
    fn widen_grid(&mut self) {
        let mut wider = self.grid.doubled();
        for placed in &mut self.placed {
            placed.spot = wider.spot(self.grid.cell(placed.spot));
            wider.lay(placed.spot, placed.tile);
        }
        self.grid = wider;
    }
}

/// The moves, and the end of the game.
impl Board {
    /// Every legal move, in reading order of the cells; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut scratch = self.clone();
        let mut moves = self.candidates();
        moves.retain(|&candidate| scratch.is_playable(candidate));
        moves
    }

    /// How the game has ended on the board, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.win().or_else(|| (!self.has_legal_move()).then(|| self.outcome_without_moves()))
    }

    /// The win by a loop or a line, if there is one.
    #[inline]
    pub(crate) fn win(&self) -> Option<Outcome> {
        if self.completed.is_empty() { None } else { self.completed.outcome(!self.to_move()) }
    }

    pub(crate) fn outcome_without_moves(&self) -> Outcome {
        match self.rules.no_moves {
            NoMoves::Draw => Outcome::Draw(Reason::NoMoves),
            NoMoves::LastLoses => Outcome::Win(self.to_move(), Reason::NoMoves),
        }
    }

    fn has_legal_move(&self) -> bool {
        // A tile beyond the bounds forces only along its own column or row, where no cell has a third
        // neighbour, so it is always legal.
        if Axis::ALL.into_iter().any(|axis| !self.is_full(axis)) {
            return true;
        }
        let mut scratch = self.clone();
        self.candidates().into_iter().any(|candidate| scratch.is_playable(candidate))
    }

    fn is_playable(&mut self, candidate: Move) -> bool {
        self.make(candidate).map(|()| self.unmake()).is_ok()
    }

    pub(crate) fn candidates(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.add_candidates(&mut moves);
        moves
    }

    /// Adds every tile that fits its neighbours and the frame: the legal moves, and those that lead to a
    /// third track.
    pub(crate) fn add_candidates(&self, moves: &mut Vec<Move>) {
        if self.placed.is_empty() {
            return moves.extend(Tile::FIRST.map(|tile| Move { cell: Cell::ORIGIN, tile }));
        }
        if !self.completed.is_empty() {
            return;
        }
        let reach = self.reach();
        let width = reach.width() as usize;
        for row in reach.top..=reach.bottom {
            // Writing three moves for every cell and keeping only those that fit spares a branch that
            // the processor cannot predict.
            let mut kept = moves.len();
            moves.resize(kept + 3 * width, Move { cell: Cell::ORIGIN, tile: Tile::TopBottom });
            for (state, column) in self.grid.row(Cell::new(reach.left, row), width).iter().zip(reach.left..) {
                let fitting = state.fitting();
                moves[kept..kept + 3]
                    .copy_from_slice(&fitting.tiles.map(|tile| Move { cell: Cell::new(column, row), tile }));
                kept += usize::from(fitting.count);
            }
            moves.truncate(kept);
        }
    }
}

/// Reading the position.
impl Board {
    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Colour {
        Colour::to_move_after(self.turns.len())
    }

    /// The number of moves played.
    pub fn move_count(&self) -> usize {
        self.turns.len()
    }

    /// The number of tiles down, forced ones included.
    pub fn tile_count(&self) -> usize {
        self.placed.len()
    }

    /// The smallest rectangle that holds every tile.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Whether the position can grow no further along `axis`.
    pub fn is_full(&self, axis: Axis) -> bool {
        self.bounds.length(axis) >= self.rules.variant.size()
    }

    /// The rectangle in which the next tile must lie: the bounds, and one more cell where there is room.
    pub fn reach(&self) -> Bounds {
        let [columns, rows] = Axis::ALL.map(|axis| i16::from(!self.is_full(axis)));
        self.bounds.grown(columns, rows)
    }

    /// The tile in `cell`, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.grid.holds(cell, 0).then(|| self.grid.state(self.grid.spot(cell)).tile())?
    }

    /// The tracks that enter `cell`.
    pub fn entering(&self, cell: Cell) -> Entering {
        if self.grid.holds(cell, 0) {
            self.grid.state(self.grid.spot(cell)).entering()
        } else {
            Entering::default()
        }
    }

    /// Every tile, in the order laid.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Move> {
        self.placed.iter().map(|placed| self.as_move(placed))
    }

    /// The moves played, without their forced tiles.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.turns.iter().map(|turn| self.as_move(&self.placed[turn.tiles_before]))
    }

    /// The last move's tile, then those that it forced, each after its causes.
    pub fn last_turn(&self) -> impl ExactSizeIterator<Item = Move> {
        self.placed[self.turns.last().map_or(0, |turn| turn.tiles_before)..]
            .iter()
            .map(|placed| self.as_move(placed))
    }

    fn as_move(&self, placed: &Placed) -> Move {
        Move { cell: self.grid.cell(placed.spot), tile: placed.tile }
    }
}
