use super::outcome::Completed;
use super::position::{Position, Turn};
use super::state::State;
use super::{
    Axis, Bounds, Cell, Colour, Entering, IllegalMove, Move, NoMoves, Outcome, Outline, Reason, Rules, Tile,
    Variant,
};

/// What a move would do. See [`Board::preview`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The tiles that it forces, in order; for a third track, those that lead up to it.
    pub forced: Vec<Move>,
    /// Why the move would be refused.
    pub refusal: Option<IllegalMove>,
}

/// Fits any frame up to 14 × 14 in 6 KB.
type SmallPosition = Position<16, 256>;
/// Fits the size limit. Its width is no power of two, so that rows do not compete for cache lines.
type LargePosition = Position<{ Variant::SIZE_LIMIT as u32 + 2 }, 32768>;

#[derive(Clone, Debug, PartialEq, Eq)]
enum AnyPosition {
    Small(SmallPosition),
    Large(LargePosition),
}

/// Evaluates an expression on the position, whichever its size.
macro_rules! with_position {
    ($any:expr, |$position:ident| $body:expr) => {
        match $any {
            AnyPosition::Small($position) => $body,
            AnyPosition::Large($position) => $body,
        }
    };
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
    position: AnyPosition,
}

/// Playing and undoing.
impl Board {
    /// An empty board, with White to move.
    pub fn new(rules: Rules) -> Board {
        let shortest_line = rules.variant.shortest_line();
        let position = if rules.variant.size() <= SmallPosition::SIZE {
            AnyPosition::Small(Position::new(shortest_line))
        } else {
            AnyPosition::Large(Position::new(shortest_line))
        };
        Board { rules, position }
    }

    /// Lays the tile and all that it forces. A refused move leaves the board as it was.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.check_tile(chosen)?;
        self.try_candidate(chosen)
    }

    /// Takes back the last move with its forced tiles, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.last_turn().next()?;
        self.take_back();
        Some(last)
    }

    /// Brings the board to the position after these legal moves, and returns how many of them it had already.
    pub(crate) fn go_to(&mut self, moves: &[Move]) -> usize {
        let kept = self.moves().zip(moves).take_while(|(laid, wanted)| laid == *wanted).count();
        while self.move_count() > kept {
            self.undo();
        }
        for &chosen in &moves[kept..] {
            self.play(chosen).expect("the moves are legal");
        }
        kept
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
        if !self.completed().is_empty() {
            return Err(IllegalMove::GameOver);
        }
        if self.tile_count() == 0 {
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
            Axis::ALL.into_iter().find(|&axis| self.bounds().including(cell).length(axis) > variant.size());
        match (too_long, variant.frame()) {
            (None, _) => Ok(()),
            (Some(axis), Some(size)) => Err(IllegalMove::FrameFull { axis, size }),
            (Some(axis), None) => Err(IllegalMove::SizeLimit { axis }),
        }
    }

    fn check_tile(&self, Move { cell, tile }: Move) -> Result<(), IllegalMove> {
        self.check_cell(cell)?;
        if self.tile_count() == 0 && !Tile::FIRST.contains(&tile) {
            return Err(IllegalMove::NotAFirstMove);
        }
        if self.entering(cell).accepts(tile) { Ok(()) } else { Err(IllegalMove::Mismatch) }
    }

    /// Plays one of [`Board::add_candidates`], which only a third track can make illegal.
    #[inline(always)]
    pub(crate) fn make(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        let laid = with_position!(&mut self.position, |position| position.lay_turn(candidate));
        if laid.is_err() {
            self.unmake_refused();
        }
        laid
    }

    #[inline(always)]
    pub(crate) fn unmake(&mut self) {
        with_position!(&mut self.position, |position| position.lift_turn());
    }

    /// Plays each of these candidates with its forced tiles, takes it back, and counts the legal ones.
    #[inline(never)]
    pub(super) fn count_legal(&mut self, candidates: &[Move]) -> u64 {
        with_position!(&mut self.position, |position| {
            let mut legal = 0;
            for &candidate in candidates {
                legal += u64::from(position.lay_turn(candidate).is_ok());
                position.lift_turn();
            }
            legal
        })
    }

    /// Third tracks are rare: this keeps a second copy of `unmake` out of the hot loop.
    #[cold]
    fn unmake_refused(&mut self) {
        self.take_back();
    }

    /// As [`Board::make`], but not inlined: only the searches gain from a copy of their own.
    pub(crate) fn try_candidate(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        self.lay_turn(candidate).inspect_err(|_| self.take_back())
    }

    #[inline(never)]
    fn lay_turn(&mut self, candidate: Move) -> Result<(), IllegalMove> {
        with_position!(&mut self.position, |position| position.lay_turn(candidate))
    }

    #[inline(never)]
    pub(crate) fn take_back(&mut self) {
        self.unmake();
    }
}

/// The moves, and the end of the game.
impl Board {
    /// Every legal move, in reading order of the cells; none once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.clone().legal_moves_in_place()
    }

    /// As [`Board::legal_moves`], but trying each on this board, which spares a copy.
    pub(crate) fn legal_moves_in_place(&mut self) -> Vec<Move> {
        let mut moves = self.candidates();
        moves.retain(|&candidate| self.is_playable(candidate));
        moves
    }

    /// How the game has ended on the board, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.win().or_else(|| (!self.has_legal_move()).then(|| self.outcome_without_moves()))
    }

    /// The win by a loop or a line, if there is one.
    #[inline]
    pub(crate) fn win(&self) -> Option<Outcome> {
        if self.completed().is_empty() { None } else { self.completed().outcome(!self.to_move()) }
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
        self.try_candidate(candidate).map(|()| self.take_back()).is_ok()
    }

    pub(crate) fn candidates(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.add_candidates(&mut moves);
        moves
    }

    /// Adds every tile that fits its neighbours and the frame: the legal moves, and those that lead to a
    /// third track.
    pub(crate) fn add_candidates(&self, moves: &mut Vec<Move>) {
        if self.tile_count() == 0 {
            return moves.extend(Tile::FIRST.map(|tile| Move { cell: Cell::ORIGIN, tile }));
        }
        if self.completed().is_empty() {
            with_position!(&self.position, |position| position.add_fitting(self.reach(), moves));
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
        Colour::to_move_after(self.turns().len())
    }

    /// The number of moves played.
    pub fn move_count(&self) -> usize {
        self.turns().len()
    }

    /// The number of tiles down, forced ones included.
    pub fn tile_count(&self) -> usize {
        with_position!(&self.position, |position| position.tile_count())
    }

    /// The most tiles that can still be laid.
    pub(crate) fn cells_left(&self) -> usize {
        self.rules.variant.size().pow(2) as usize - self.tile_count()
    }

    /// The smallest rectangle that holds every tile.
    pub fn bounds(&self) -> Bounds {
        with_position!(&self.position, |position| position.bounds)
    }

    /// Whether the position can grow no further along `axis`.
    pub fn is_full(&self, axis: Axis) -> bool {
        self.bounds().length(axis) >= self.rules.variant.size()
    }

    /// The rectangle in which the next tile must lie: the bounds, and one more cell where there is room.
    pub fn reach(&self) -> Bounds {
        self.bounds().reach(self.rules.variant.size())
    }

    /// The tile in `cell`, if there is one.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.state(cell).tile()
    }

    /// The tracks that enter `cell`.
    pub fn entering(&self, cell: Cell) -> Entering {
        self.state(cell).entering()
    }

    /// Every tile, in the order laid.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Move> {
        (0..self.tile_count()).map(|index| self.tile_at(index))
    }

    /// The moves played, without their forced tiles.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.turns().iter().map(|turn| self.tile_at(turn.tiles_before))
    }

    /// The last move's tile, then those that it forced, each after its causes.
    pub fn last_turn(&self) -> impl ExactSizeIterator<Item = Move> {
        let first = self.turns().last().map_or(0, |turn| turn.tiles_before);
        (first..self.tile_count()).map(|index| self.tile_at(index))
    }

    pub(crate) fn trace_outline(&self, outline: &mut Outline) {
        with_position!(&self.position, |position| position.trace_outline(outline));
    }

    /// The colour that has won by a loop or a line, if `mover` made the last move. The caller names
    /// the mover because a search may let a player pass, which the board does not record.
    #[inline]
    pub(crate) fn winner_after(&self, mover: Colour) -> Option<Colour> {
        if self.completed().is_empty() { None } else { self.completed().outcome(mover)?.winner() }
    }

    /// The bounds as they were before the last move.
    pub(crate) fn previous_bounds(&self) -> Bounds {
        self.turns().last().map_or(Bounds::EMPTY, |turn| turn.bounds_before)
    }

    /// Whether `colour` has a loop or a line, even if the other colour's has won.
    pub(crate) fn is_complete(&self, colour: Colour) -> bool {
        self.completed().reason(colour).is_some()
    }

    #[inline]
    fn tile_at(&self, index: usize) -> Move {
        with_position!(&self.position, |position| position.tile_at(index))
    }

    #[inline]
    fn state(&self, cell: Cell) -> State {
        // The grid wraps round, so a distant cell would show a near one's state.
        let is_near = self.bounds().grown(1, 1).contains(cell);
        if is_near {
            with_position!(&self.position, |position| position.state(cell))
        } else {
            State::default()
        }
    }

    #[inline]
    fn turns(&self) -> &[Turn] {
        with_position!(&self.position, |position| &position.turns)
    }

    #[inline]
    fn completed(&self) -> Completed {
        with_position!(&self.position, |position| position.completed)
    }
}
