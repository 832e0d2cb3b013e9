//! A game that is being read, from any format.

use super::link::read_link_on;
use super::moves::play_notation;
use super::{Boards, Cause, Ending, Game, GameError, MoveFault, NodeId, Notation, ReadError, ReadWarning};
use crate::rules::{Board, Colour, IllegalMove, NoMoves, Rules, Variant};

/// What a record says of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedRules {
    pub variant: Variant,
    pub no_moves: Option<NoMoves>,
}

impl From<Rules> for NamedRules {
    fn from(Rules { variant, no_moves }: Rules) -> NamedRules {
        NamedRules { variant, no_moves: Some(no_moves) }
    }
}

/// Gives a move in modern notation. It gets the position, on which the meaning of old notation depends.
pub trait ToNotation: FnOnce(&Board) -> Result<Notation, Cause> {}

impl<F: FnOnce(&Board) -> Result<Notation, Cause>> ToNotation for F {}

/// After its first error it only counts moves, so that a reader can still find the end of the game.
pub struct Builder<'a> {
    pub game: Game,
    pub node: NodeId,
    /// The number of moves in the line so far.
    pub count: usize,
    pub named: Option<NamedRules>,
    pub error: Option<ReadError>,
    pub warnings: Vec<ReadWarning>,
    defaults: Rules,
    boards: &'a mut Boards,
}

impl<'a> Builder<'a> {
    pub fn new(defaults: Rules, boards: &'a mut Boards) -> Builder<'a> {
        let game = Game::new(defaults);
        Builder {
            game,
            node: NodeId::START,
            count: 0,
            named: None,
            error: None,
            warnings: Vec::new(),
            defaults,
            boards,
        }
    }

    /// Has no effect once there is a move.
    pub fn name_rules(&mut self, named: Option<NamedRules>) {
        let rules = named.map_or(self.defaults, |NamedRules { variant, no_moves }| Rules {
            variant,
            no_moves: no_moves.unwrap_or(self.defaults.no_moves),
        });
        if self.game.set_rules(rules) {
            self.named = named;
        }
    }

    /// Each player keeps the colour that they are shown in.
    pub fn set_starter(&mut self, starter: Colour) {
        if starter != self.game.starter {
            self.game.starter = starter;
            self.game.names.swap(0, 1);
        }
    }

    pub fn fail(&mut self, line: usize, text: &str, cause: Cause) {
        self.error.get_or_insert_with(|| ReadError::at(line, None, text, cause));
    }

    /// Fails at the next move.
    pub fn refuse(&mut self, line: usize, text: &str, cause: Cause) {
        self.count += 1;
        self.error.get_or_insert_with(|| ReadError::at(line, Some(self.count), text, cause));
    }

    /// Continues the line. A move after an ending is refused.
    pub fn play(&mut self, line: usize, text: &str, written: impl ToNotation) {
        if self.game.ending(self.node).is_some() {
            let bounds = self.boards.kept(self.game.rules()).bounds();
            return self.refuse(line, text, Cause::Move(MoveFault::Illegal(IllegalMove::GameOver, bounds)));
        }
        self.play_on(line, text, written);
    }

    /// Plays a move, even after an ending.
    pub fn play_on(&mut self, line: usize, text: &str, written: impl ToNotation) {
        let played = if self.error.is_none() { self.attach(written) } else { Ok(self.node) };
        match played {
            Ok(node) => (self.node, self.count) = (node, self.count + 1),
            Err(cause) => self.refuse(line, text, cause),
        }
    }

    fn attach(&mut self, written: impl ToNotation) -> Result<NodeId, Cause> {
        let rules = self.game.rules();
        let board = if self.count == 0 { self.boards.empty(rules) } else { self.boards.kept(rules) };
        let chosen = play_notation(board, written(board)?).map_err(Cause::Move)?;
        self.game.attach(self.node, chosen, board).map_err(|error| match error {
            GameError::TooDeep => Cause::TooDeep,
            _ => Cause::TooManyMoves,
        })
    }

    /// The position reached. It is only up to date once a move has been played.
    pub fn board(&mut self) -> &Board {
        self.boards.kept(self.game.rules())
    }

    /// Takes moves back until `count` are left, for a variation to follow.
    pub fn go_back_to(&mut self, count: usize) {
        while self.error.is_none() && self.count > count {
            self.boards.kept(self.game.rules()).undo();
            self.node = self.game.parent(self.node).unwrap_or_default();
            self.count -= 1;
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome_at(self.node).is_some()
    }

    /// The first ending that is given holds.
    pub fn end(&mut self, ending: Ending) {
        if !self.is_over() {
            self.game.set_ending(self.node, Some(ending));
        }
    }

    pub fn comment(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.game.add_comment(self.node, text.trim());
        }
    }

    /// Takes the whole game from a link, and keeps what was said before it.
    pub fn take_link(&mut self, line: usize, fragment: &str) {
        match read_link_on(self.boards, fragment) {
            Ok(mut game) => {
                game.set_comment(NodeId::START, self.game.comment(NodeId::START));
                game.title = std::mem::take(&mut self.game.title);
                self.named = Some(game.rules().into());
                self.game = game;
                self.node = NodeId::START;
            }
            Err(error) => self.fail(line, fragment, Cause::Link(error)),
        }
    }
}
