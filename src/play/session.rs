//! The game in hand.

use super::players::{Player, Players};
use crate::record::{Game, GameError, NodeId};
use crate::rules::{Colour, Move, Rules};

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// The colour in which the first player is shown.
    pub starter: Colour,
    pub players: Players,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { rules: Rules::default(), starter: Colour::White, players: Players::default() }
    }
}

impl Setup {
    /// A person against `opponent`. One who is playing the computer keeps their colour; otherwise they start.
    pub fn players_against(self, opponent: Player) -> Players {
        let you = self.players.you().unwrap_or(self.starter);
        self.players.with(you, Player::Person).with(!you, opponent)
    }

    fn player_after(self, moves: usize) -> Player {
        self.players.of(Colour::to_move_after(moves).shown_with(self.starter))
    }
}

/// A game, one line through it, and the place in that line that is on show.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    players: Players,
    /// Stepping back keeps it, so that stepping forward returns along the same variation.
    line: Vec<NodeId>,
    place: usize,
    /// The place was reached by Undo.
    is_taken_back: bool,
    revision: u32,
    /// The computer waits to be asked before it moves.
    pub is_paused: bool,
    /// The game, its players or the place have changed since they were last saved.
    pub needs_saving: bool,
    /// A link to the game has been sent or opened.
    pub is_linked: bool,
    /// Where the last of those links ended. A link that goes on from there is the game itself.
    pub link_end: Option<NodeId>,
    /// The game goes by links, and has moved on since the last.
    pub needs_sending: bool,
}

impl Session {
    pub fn new(setup: Setup) -> Session {
        let mut game = Game::new(setup.rules);
        game.starter = setup.starter;
        Session::at(game, NodeId::START, setup.players)
    }

    pub fn at(game: Game, node: NodeId, players: Players) -> Session {
        let mut session = Session {
            game,
            players,
            line: Vec::new(),
            place: 0,
            is_taken_back: false,
            revision: 0,
            is_paused: false,
            needs_saving: true,
            is_linked: false,
            link_end: None,
            needs_sending: false,
        };
        session.visit(node);
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: self.game.rules(), starter: self.game.starter, players: self.players }
    }

    /// Differs after any change to the game.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The position shown.
    pub fn node(&self) -> NodeId {
        self.line[..self.place].last().copied().unwrap_or(NodeId::START)
    }

    /// The number of moves that lead to the position shown.
    pub fn place(&self) -> usize {
        self.place
    }

    /// The number of moves in the line.
    pub fn length(&self) -> usize {
        self.line.len()
    }

    pub fn last_node(&self) -> NodeId {
        self.line.last().copied().unwrap_or(NodeId::START)
    }

    pub fn has_moves(&self) -> bool {
        !self.game.children(NodeId::START).is_empty()
    }

    /// Nothing has been played or written.
    pub fn is_blank(&self) -> bool {
        self.game == Session::new(self.setup()).game
    }

    /// The first move of the innermost variation that holds the position shown.
    pub fn variation(&self) -> Option<NodeId> {
        let branches =
            |&node: &NodeId| self.game.parent(node).and_then(|it| self.game.next(it)) != Some(node);
        self.line[..self.place].iter().copied().rfind(branches)
    }

    /// The move so many places down the list of those tried in place of the last one.
    pub fn alternative(&self, offset: isize) -> Option<NodeId> {
        let tried = self.game.children(self.game.parent(self.node())?);
        let index = tried.iter().position(|&node| node == self.node())?;
        tried.get(index.checked_add_signed(offset)?).copied()
    }

    pub fn player_to_move(&self) -> Player {
        self.setup().player_after(self.place)
    }

    /// Where undo goes: to a person's turn, if a person is playing.
    pub fn undo_place(&self) -> Option<usize> {
        (0..self.place).rev().find(|&moves| self.is_stop(moves))
    }

    pub fn redo_place(&self) -> Option<usize> {
        (self.place + 1..=self.length()).find(|&moves| moves == self.length() || self.is_stop(moves))
    }

    fn is_stop(&self, moves: usize) -> bool {
        self.setup().player_after(moves) == Player::Person || !self.players.include(Player::Person)
    }
}

/// Changes.
impl Session {
    /// Looking back pauses the computer, which would otherwise branch off at once.
    pub fn go_to(&mut self, place: usize) {
        self.place = place.min(self.length());
        self.is_paused = self.place < self.length();
        self.is_taken_back = false;
        self.needs_saving = true;
        self.needs_sending = false;
    }

    /// Goes to a place by Undo or Redo.
    pub fn take_back_to(&mut self, place: usize) {
        self.go_to(place);
        self.is_taken_back = true;
    }

    /// Shows a position, and follows its own line from there.
    pub fn visit(&mut self, node: NodeId) {
        self.line = self.game.path(self.game.end_of_line(node));
        self.go_to(self.game.number(node));
    }

    pub fn seat(&mut self, players: Players) {
        self.players = players;
        self.needs_saving = true;
    }

    /// The game, to change. After a change to its moves or endings, [`Session::visit`] a node.
    pub fn edit(&mut self) -> &mut Game {
        self.revision += 1;
        self.needs_saving = true;
        &mut self.game
    }

    /// Plays on from the position shown.
    pub fn play(&mut self, chosen: Move) -> Result<(), GameError> {
        self.add(chosen, self.is_replacing_main_line())
    }

    /// Plays a move that is only being tried, and leaves the main line as it is.
    pub fn try_out(&mut self, chosen: Move) -> Result<(), GameError> {
        self.add(chosen, false)
    }

    fn add(&mut self, chosen: Move, becomes_main_line: bool) -> Result<(), GameError> {
        let from = self.node();
        let node = self.edit().play(from, chosen)?;
        if becomes_main_line && self.game.next(from) != Some(node) {
            // If variations lie too deep for that, the move stays one of them.
            _ = self.game.promote(node);
        }
        if self.line.get(self.place) == Some(&node) {
            self.place += 1;
        } else {
            self.visit(node);
        }
        self.is_paused = false;
        self.needs_sending = self.goes_by_links();
        Ok(())
    }

    pub fn goes_by_links(&self) -> bool {
        self.is_linked && !self.players.include_computer()
    }

    /// Whether a different move from here is the game itself going another way, and no mere study of it.
    fn is_replacing_main_line(&self) -> bool {
        let is_unfinished = self.game.outcome().is_none();
        let is_real = if self.players.include_computer() {
            self.is_taken_back || is_unfinished
        } else {
            self.goes_by_links() && self.is_taken_back && is_unfinished
        };
        is_real && self.variation().is_none()
    }
}
