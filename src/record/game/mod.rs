//! The game tree.

mod changes;

use std::fmt;
use std::iter::{from_fn, successors};

use super::{Ending, GameId, Notation};
use crate::rules::{Board, Colour, IllegalMove, Move, Outcome, Reconstruction, Rules};

/// A position in a [`Game`]: the start, or the one after a move.
///
/// An id keeps its meaning through every change to its game, and is never given to another node. It means
/// nothing in another game, where using it may panic. To store one, store its place in [`Game::nodes`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The empty board. Its comment is the comment on the game.
    pub const START: NodeId = NodeId(0);
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// `None` at the start.
    step: Option<PlayedMove>,
    number: u32,
    /// How many variations lie within each other on the way here.
    depth: u16,
    is_deleted: bool,
    on_board: Option<Outcome>,
    ending: Option<Ending>,
    /// The line stops here though it has no ending: every child is a variation.
    stops: bool,
    children: Vec<NodeId>,
    comment: String,
}

#[derive(Clone, Copy, Debug)]
struct PlayedMove {
    from: NodeId,
    chosen: Move,
    notation: Notation,
}

/// A game with its variations and comments. Every move in it is legal.
///
/// Colours are the rules': White is whoever moves first. Two games are equal if they hold the same, whatever
/// their nodes' ids.
///
/// ```
/// use libtrax::record::{Game, NodeId};
/// use libtrax::rules::Rules;
///
/// let mut game = Game::new(Rules::default());
/// let openings = game.board(NodeId::START).legal_moves();
/// let main = game.play(NodeId::START, openings[0])?;
/// let variation = game.play(NodeId::START, openings[1])?;
/// assert_eq!(game.next(NodeId::START), Some(main));
/// game.promote(variation)?;
/// assert_eq!(game.next(NodeId::START), Some(variation));
/// # Ok::<(), libtrax::record::GameError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The colour in which the first player is shown.
    pub starter: Colour,
    /// The names of the first player and of the second; empty if unknown.
    pub names: [String; 2],
    /// Empty if there is none.
    pub title: String,
    /// Free text, since files give dates in any form; empty if unknown.
    pub date: String,
    /// Tells the game from others with the same moves. The page gives one to every game that it saves.
    pub id: Option<GameId>,
    /// The computer's level, for the first player and the second if the computer played there.
    pub levels: [Option<u8>; 2],
    /// When it was last changed, in milliseconds since 1970. Of two versions of a game, this tells the later.
    pub changed: Option<u64>,
    rules: Rules,
    nodes: Vec<Node>,
    move_count: usize,
    setup_end: NodeId,
}

/// Why a game cannot be changed as asked. It stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The rules refuse the move.
    Illegal(IllegalMove),
    /// The game would pass [`Game::MOST_MOVES`].
    TooManyMoves,
    /// The game would pass [`Game::DEEPEST_VARIATION`].
    TooDeep,
    /// The node has been deleted.
    Deleted,
}

impl Game {
    /// The most moves in a game, those of its variations included.
    pub const MOST_MOVES: usize = 20_000;
    /// The most variations that may lie within each other.
    pub const DEEPEST_VARIATION: usize = 100;

    /// A game with no moves, which White starts.
    pub fn new(rules: Rules) -> Game {
        Game {
            starter: Colour::White,
            names: Default::default(),
            title: String::new(),
            date: String::new(),
            id: None,
            levels: [None; 2],
            changed: None,
            rules,
            nodes: vec![Node::default()],
            move_count: 0,
            setup_end: NodeId::START,
        }
    }

    /// A game of these legal moves.
    pub(crate) fn of_moves(rules: Rules, moves: &[Move]) -> Game {
        let (mut game, mut board, mut node) = (Game::new(rules), Board::new(rules), NodeId::START);
        for &chosen in moves {
            board.play(chosen).expect("the moves are legal");
            node = game.attach(node, chosen, &board).expect("a board has fewer moves than a game may");
        }
        game
    }

    /// A game whose moves so far only set its position up.
    #[doc(hidden)]
    pub fn of_set_up(Reconstruction { board, starter, .. }: &Reconstruction) -> Game {
        let mut game = Game::of_moves(board.rules(), &Vec::from_iter(board.moves()));
        game.starter = *starter;
        game.setup_end = game.end_of_line(NodeId::START);
        game
    }

    /// How many of the main line's first moves only set the position up, and were not played.
    pub fn setup_moves(&self) -> usize {
        let count = self.number(self.setup_end);
        if self.main_line().take(count).last() == Some(self.setup_end) { count } else { 0 }
    }

    /// The position after so many moves of the main line.
    pub(crate) fn main_line_at(&self, moves: usize) -> Option<NodeId> {
        [NodeId::START].into_iter().chain(self.main_line()).nth(moves)
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The colour that players see for one of the rules' colours, and the other way round.
    pub fn shown(&self, colour: Colour) -> Colour {
        colour.shown_with(self.starter)
    }

    /// Whether `node` is still part of the game.
    pub fn contains(&self, node: NodeId) -> bool {
        self.nodes.get(node.0 as usize).is_some_and(|node| !node.is_deleted)
    }

    /// The position before `node`.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        Some(self.node(node).step?.from)
    }

    /// Every move tried from `node`: that of [`Game::next`] first, then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
    }

    /// The next position in the line of `node`. A line stops at an [`Ending`], and where
    /// [`Game::stop_line`] has stopped it: moves tried after that are all variations.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        let Node { ending, stops, children, .. } = self.node(node);
        if ending.is_some() || *stops { None } else { children.first().copied() }
    }

    /// The last position in the line of `node`.
    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        successors(Some(node), |&node| self.next(node)).last().unwrap_or(node)
    }

    /// The node of each move of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(self.next(NodeId::START), |&node| self.next(node))
    }

    /// The node of each move that leads to `node`, itself included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(node), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// Every node from the start, each line before its variations. Writing and reading keep this order.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.nodes_from(NodeId::START)
    }

    /// The number of moves that lead to `node`.
    pub fn number(&self, node: NodeId) -> usize {
        self.node(node).number as usize
    }

    /// The move that leads to `node`.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        Some(self.node(node).step?.chosen)
    }

    /// How the move that leads to `node` is written.
    pub fn notation(&self, node: NodeId) -> Option<Notation> {
        Some(self.node(node).step?.notation)
    }

    /// All the moves that lead to `node`.
    pub fn moves(&self, node: NodeId) -> Vec<Move> {
        self.path(node).into_iter().filter_map(|node| self.move_to(node)).collect()
    }

    /// The position at `node`. For many games, use [`Boards`](super::Boards).
    pub fn board(&self, node: NodeId) -> Board {
        let mut board = Board::new(self.rules);
        self.replay(node, &mut board);
        board
    }

    /// The comment on a move, or on the game; empty if there is none.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.node(node).comment
    }

    /// How the players ended the game at `node`, if they did.
    pub fn ending(&self, node: NodeId) -> Option<Ending> {
        self.node(node).ending
    }

    /// How the game is over at `node`, on the board or by an ending. This needs no board.
    pub fn outcome_at(&self, node: NodeId) -> Option<Outcome> {
        self.node(node).on_board.or(self.ending(node).map(Ending::outcome))
    }

    /// How the main line ends.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.end_of_line(NodeId::START))
    }

    /// Whether the rules and the starter are the same, and this main line begins with all of the other's.
    pub fn continues(&self, earlier: &Game) -> bool {
        let mut own = self.main_line();
        (self.rules, self.starter) == (earlier.rules, earlier.starter)
            && earlier
                .main_line()
                .all(|node| own.next().and_then(|own| self.move_to(own)) == earlier.move_to(node))
    }

    pub(super) fn replay(&self, node: NodeId, empty: &mut Board) {
        for chosen in self.moves(node) {
            empty.play(chosen).expect("every move of a game is legal");
        }
    }

    fn nodes_from(&self, first: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![first];
        from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(self.children(node).iter().rev());
            Some(node)
        })
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.0 as usize]
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        fn content(game: &Game) -> impl Iterator<Item = (usize, Option<Move>, Option<Ending>, &str)> {
            game.nodes()
                .map(|node| (game.number(node), game.move_to(node), game.ending(node), game.comment(node)))
        }
        (self.rules, self.starter, self.id) == (other.rules, other.starter, other.id)
            && (&self.names, &self.title, &self.date) == (&other.names, &other.title, &other.date)
            && (self.levels, self.changed) == (other.levels, other.changed)
            && self.setup_moves() == other.setup_moves()
            && content(self).eq(content(other))
            && self
                .nodes()
                .zip(other.nodes())
                .all(|(own, its)| self.next(own).is_some() == other.next(its).is_some())
    }
}

impl Eq for Game {}

impl fmt::Display for GameError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameError::Illegal(refusal) => refusal.fmt(formatter),
            GameError::TooManyMoves => {
                write!(formatter, "a game is limited to {} moves with its variations", Game::MOST_MOVES)
            }
            GameError::TooDeep => {
                write!(formatter, "variations are limited to {} within each other", Game::DEEPEST_VARIATION)
            }
            GameError::Deleted => formatter.write_str("that move has been deleted"),
        }
    }
}

impl std::error::Error for GameError {}
