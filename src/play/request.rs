//! What one feature can ask of another. None imports another, so they know each other only by these.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::message::Message;
use super::settings::Settings;
use super::status::Status;
use crate::archive::Filter;
use crate::board::scene::Marks;
use crate::coach::ExerciseKind;
use crate::coach::patterns::{Term, Threat};
use crate::engine::Level;
use crate::live::RoomId;
use crate::play::open_game::{
    Draft, DrawOffer, GameLink, GameOptions, Guest, Invitation, Keeping, OpenGame, Position, SharedGame,
};
use crate::play::services::progress::PlayedGame;
use crate::record::import::File;
use crate::record::{Ending, NodeId};
use crate::rules::{Colour, Move, Rules, Variant};
use crate::text::Coaching;
use crate::text::{Label, Sentence};

/// One that names no game is about the game on the board, at the position shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Home,

    /// Puts this game on the board, in place of every screen but the first.
    Play(SharedGame),
    /// Opens the choices for a new game.
    NewGame(GameOptions),
    /// Against the computer, with the last game's other choices.
    StartAgainst(Level),
    /// Goes on with the game against the computer, or starts one.
    PlayComputer,
    /// Two people at this screen, with a running score and perhaps clocks.
    StartMatch(Invitation),
    /// The player starts, and sends each move to a friend.
    StartByLinks(Rules),
    /// Opens the choice of who plays this colour on the screen.
    ChooseSeat(Colour),
    GameMenu,
    Edit(Edit),

    Hint,
    Preview(Rc<Preview>),
    Review,
    /// Shows the player who has lost the one position that matters most.
    WhereItTurned,
    /// Reviews a game that need not be on the board.
    ReviewGame(SharedGame, NodeId, ReviewTab),
    /// Opens the explorer on a board of its own, in this variant or else the last one.
    Explore(Option<Variant>),
    Search(Filter),
    /// With no draft, the one that was left unfinished or else an empty one.
    Editor(Option<Draft>),

    /// Opens the list, or with an id that very one.
    Lessons(Option<String>),
    Puzzles(Option<String>),

    /// Tells whoever cares that the player has finished the lesson or puzzle with this id.
    Finished(ExerciseKind, String),
    Progress,
    /// Tells whoever cares that a game of the one player here has just ended.
    GameEnded(PlayedGame),
    Games,
    Bin,
    /// Saves a file of the games that the storage has no room for.
    ExportUnsaved,

    PickFile(Source),
    Files(FileArrival, Result<Vec<File>, Sentence>),
    PasteBox,
    /// Reads a text of any kind, and opens its games.
    ReadText(Source, String),
    /// Opens the game with this `.trx` text.
    OpenRecord(Rc<str>),
    OpenGameLink(GameLink),

    Share,
    ShareGame(SharedGame),
    /// Shows a link to send.
    ShareLink(String),

    Friend,
    /// Opens the choices for an invitation that starts after these moves, as they are written.
    FriendFrom(Rules, String),
    /// Makes a game on the server.
    Invite(Invitation, Guest),
    Lobby(Invitation),
    LiveGame(RoomId),
    PlayerCard,

    Help,
    Settings,
    ChangeSettings(Settings),
}

/// A change to the game on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Promote(NodeId),
    /// Deletes this move and all after it.
    Delete(NodeId),
    End(NodeId, Option<Ending>),
    /// In a game by links: takes back the player's last move, which the friend may have seen.
    TakeBack,
    /// In a game by links: the next link offers a draw.
    OfferDraw,
    /// For this colour on the screen.
    Name(Colour, String),
}

impl Edit {
    /// A friend who plays by links has the same main line, and would not see it change.
    pub fn is_allowed_in(&self, open: &OpenGame) -> bool {
        match *self {
            _ if open.keeping == Keeping::OnServer => false,
            Edit::Promote(_) => !open.goes_by_links(),
            Edit::Delete(node) => !open.goes_by_links() || open.is_only_tried(node),
            Edit::End(_, Some(Ending::Agreement)) if open.goes_by_links() => {
                open.progression().links.draw == Some(DrawOffer::Received)
            }
            Edit::TakeBack => open.before_exchanged_move().is_some(),
            Edit::OfferDraw => {
                open.goes_by_links()
                    && open.game().outcome().is_none()
                    && open.progression().links.draw.is_none()
            }
            Edit::End(..) | Edit::Name(..) => true,
        }
    }
}

/// What the review shows under its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ReviewTab {
    /// One position and one sentence for the loser, in place of the moves and the other tabs.
    Brief,
    /// Only a small screen has this, since it has no room for the moves beside another tab.
    Moves,
    Engine,
    Explorer,
    Notes,
}

/// Moves to show on the board without playing them.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// What is shown first.
    pub start: Position,
    /// The moves that then follow one by one.
    pub moves: Vec<Move>,
    /// A move that is drawn after those, as if it were being aimed at.
    pub aimed: Option<Move>,
    pub status: Status,
    /// The button that plays what is shown, and its message. With a refusal as its status, the preview asks whether to.
    pub confirmation: Option<(Label, Message)>,
    /// What is pointed out before the first move.
    pub marks: Marks,
    /// Whether the status says what each move does.
    pub is_explained: bool,
    /// The word whose lesson is offered.
    pub term: Option<Term>,
}

impl Preview {
    pub fn new(start: Position, moves: Vec<Move>, status: Status) -> Preview {
        Preview {
            start,
            moves,
            aimed: None,
            status,
            confirmation: None,
            marks: Marks::default(),
            is_explained: false,
            term: None,
        }
    }

    /// A line with words for each move. If it plays out a threat, that is drawn and named first.
    pub fn explained(start: Position, moves: Vec<Move>, title: Sentence, threat: Option<&Threat>) -> Preview {
        let status =
            Status::plain(title, Vec::from_iter(threat.map(|threat| Coaching::About(threat.kind).into())));
        let (marks, term) =
            (threat.map(marks_of).unwrap_or_default(), threat.map(|threat| threat.kind.term()));
        Preview { marks, term, is_explained: true, ..Preview::new(start, moves, status) }
    }
}

/// The tracks of a threat, and the cell in which it starts.
pub fn marks_of(threat: &Threat) -> Marks {
    Marks { tracks: threat.tracks.clone(), rings: vec![threat.moves[0].cell], ..Marks::default() }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileArrival {
    /// In the chooser that the page opened last.
    Chosen,
    /// Dropped on the page, or pasted.
    Dropped,
}

/// Where a text came from, which decides where an error leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    /// A file that was chosen to be kept as an archive.
    Archive,
    /// A study link, with the place in `Game::nodes` to open at.
    Study(Option<usize>),
    Paste,
    /// Text with several links, each of which may continue a saved game.
    Links,
    MoveBox,
}

impl Request {
    /// That lesson or puzzle, or else their list.
    pub fn exercise(kind: ExerciseKind, id: Option<String>) -> Request {
        match kind {
            ExerciseKind::Lesson => Request::Lessons(id),
            ExerciseKind::Puzzle => Request::Puzzles(id),
        }
    }
}
