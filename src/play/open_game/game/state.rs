//! An open game: its tree, its seats, and where play stands in it.

use crate::engine::Level;
use crate::live::Score;
use crate::play::open_game::cursor::Cursor;
use crate::play::open_game::key::GameKey;
use crate::play::open_game::links::LinkState;
use crate::play::open_game::local_match::LocalMatch;
use crate::play::open_game::seats::{Credit, GameOptions, Seat, Seats};
use crate::play::open_game::tree::GameTree;
use crate::play::shared::Shared;
use crate::record::{Game, NodeId};

/// The screens that show one game hold it together.
pub type SharedGame = Shared<OpenGame>;

/// Whose move it is in the position shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A tile laid now is played.
    Person,
    Computer(Level),
    /// A tile laid now is only tried.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// It is in the library as soon as there is anything to save.
    Saved,
    /// It comes from an archive, the explorer or the editor, and stays out of the library while moves are only tried.
    Viewed,
    /// The server has it, and it can only be stepped through here.
    OnServer,
    /// It has left the library, and may yet be put back.
    Deleted,
}

/// How the game is being played. None of this is in its record.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progression {
    pub seats: Seats,
    pub links: LinkState,
    /// The cursor has left the end of the main line by Undo, and not just to look.
    pub is_taken_back: bool,
    /// The computer, or the clock, waits to be asked, even at the end of the main line.
    pub is_paused: bool,
    pub credit: Credit,
    /// It counts only while both seats are people at this screen.
    pub local_match: Option<LocalMatch>,
}

#[derive(Clone, Debug)]
pub struct OpenGame {
    pub(super) game: Game,
    pub(super) cursor: Cursor,
    pub(super) play: Progression,
    pub key: GameKey,
    pub keeping: Keeping,
    /// The record, its progression or the cursor have changed since they were last saved.
    pub(super) needs_saving: bool,
    /// The record itself has.
    pub(super) is_edited: bool,
}

impl OpenGame {
    pub fn new(options: GameOptions) -> OpenGame {
        let mut game = Game::new(options.rules);
        game.starter = options.starter;
        OpenGame::of(game, options.seats)
    }

    /// At the end of its main line.
    pub fn of(game: Game, seats: Seats) -> OpenGame {
        let end = game.end();
        let resumed = OpenGame::resumed(game, end, Progression { seats, ..Progression::default() });
        OpenGame { needs_saving: true, is_edited: true, ..resumed }
    }

    pub fn resumed(game: Game, node: NodeId, play: Progression) -> OpenGame {
        let (cursor, key) = (Cursor::at(&game, node), GameKey::default());
        OpenGame { game, cursor, play, key, keeping: Keeping::Saved, needs_saving: false, is_edited: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn progression(&self) -> &Progression {
        &self.play
    }

    pub fn seats(&self) -> Seats {
        self.play.seats
    }

    pub fn options(&self) -> GameOptions {
        GameOptions { rules: self.game.rules(), starter: self.game.starter, seats: self.play.seats }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The position shown.
    pub fn node(&self) -> NodeId {
        self.cursor.node(&self.game)
    }

    pub fn is_at_end(&self) -> bool {
        self.node() == self.game.end()
    }

    pub fn is_in_variation(&self) -> bool {
        self.game.variation_start(self.node()).is_some()
    }

    pub fn has_moves(&self) -> bool {
        !self.game.children(NodeId::START).is_empty()
    }

    /// Nothing has been played, written or scored. Names alone are not worth a place in the library.
    pub fn is_blank(&self) -> bool {
        let has_score = self.play.local_match.is_some_and(|it| it.earlier != Score::default());
        !self.has_moves()
            && !has_score
            && self.game.title.is_empty()
            && self.game.comment(NodeId::START).is_empty()
    }

    pub fn turn(&self) -> Turn {
        let node = self.node();
        if self.game.outcome_at(node).is_some() || !self.can_play_from(node) {
            return Turn::Nobody;
        }
        match self.options().seat_to_move(self.cursor.ply()) {
            Seat::Person => Turn::Person,
            Seat::Computer(level) => Turn::Computer(level),
            Seat::ByLinks | Seat::Online => Turn::Nobody,
        }
    }

    /// Whether a move from `node` is the game going on or going another way, and no mere study of it.
    pub(super) fn can_play_from(&self, node: NodeId) -> bool {
        let is_unfinished = self.game.outcome().is_none();
        if node == self.game.end() {
            true
        } else if self.game.variation_start(node).is_some() || self.keeping == Keeping::OnServer {
            false
        } else if self.seats().include_computer() {
            self.play.is_taken_back || is_unfinished
        } else if self.goes_by_links() {
            self.has_unsent_move() && self.game.parent(self.game.end()) == Some(node)
        } else {
            self.play.is_taken_back && is_unfinished
        }
    }

    /// The computer is to move, but waits to be asked. It would otherwise branch off as soon as one looks back.
    pub fn is_computer_waiting(&self) -> bool {
        self.play.is_paused || !self.is_at_end()
    }

    /// Whether playing on from another position would change a result that stands.
    pub fn is_settled(&self) -> bool {
        self.game.outcome().is_some() && !self.play.is_taken_back
    }

    /// The level that the only person here has beaten in this game, if they have.
    pub fn beaten_level(&self) -> Option<Level> {
        let winner = self.game.outcome()?.shown_with(self.game.starter).winner()?;
        self.counted_level().filter(|_| self.seats().you() == Some(winner))
    }

    /// The level against which the game's result counts, if it does.
    pub fn counted_level(&self) -> Option<Level> {
        self.play.credit.level(self.seats().level()?).filter(|_| self.game.setup_moves() == 0)
    }

    /// A new game between the same players, which starts with the moves that lead to `node`.
    pub fn branched_at(&self, node: NodeId) -> OpenGame {
        let mut game = self.game.line_to(node);
        game.names.clone_from(&self.game.names);
        let mut branch = OpenGame::of(game, self.seats().local());
        branch.play.credit = self.play.credit;
        branch
    }
}
