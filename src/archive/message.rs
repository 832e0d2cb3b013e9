//! What the page asks of the archive worker, and what it gets back. A variant is its place in [`Variant::ALL`].
//!
//! [`Variant::ALL`]: crate::rules::Variant::ALL

use serde::{Deserialize, Serialize};

use crate::engine::{Score, Value};

/// Each gets one reply, perhaps after some [`Reply::Progress`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Do(Command),
    Ask(Query),
}

/// The reply is [`Reply::Archives`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    SetLibrary(Vec<LibraryGame>),
    ListArchives,
    /// Of the files that come with the message.
    AddArchive,
    RemoveArchive(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// The moves of a position.
    Moves { collection: Collection, variant: u8, last_loses: bool, moves: String },
    /// Some of the games that a filter lets through, from the one at this place among them.
    Games { filter: Filter, first: u32, vocabulary: Vocabulary },
    /// The study link for a `.trx` text.
    Link(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LibraryGame {
    pub text: String,
    /// What its row shows.
    pub words: String,
}

/// What the rows of games show in the player's language, which can be searched for too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vocabulary {
    /// In the order of [`GameResult`].
    pub results: [String; 4],
    pub variants: Vec<String>,
    pub months: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Collection {
    #[default]
    Library,
    Archive(u64),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub collection: Collection,
    /// Each of its words must be in the game's row.
    pub text: String,
    pub result: Option<GameResult>,
    pub variant: Option<u8>,
    /// The keys of the positions before and after a move that the game must have.
    pub played: Option<[u64; 2]>,
}

/// By the colours that the players see. Archives store these, so their order must stay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameResult {
    White,
    Black,
    Draw,
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// In hundredths.
    Progress(u32),
    Archives(Vec<ArchiveSummary>),
    Answer(QueryResult),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchiveSummary {
    pub id: u64,
    pub name: String,
    pub games: u32,
    /// Otherwise the browser has refused it, and it lasts only for this visit.
    pub is_stored: bool,
    /// This reply is to the command that added it.
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum QueryResult {
    /// With the number of games of each other variant, which were not counted.
    Moves(Vec<ExploredMove>, Vec<(u8, u32)>),
    Games {
        total: u32,
        first: u32,
        games: Vec<FoundGame>,
    },
    Link(String),
    /// The archive is damaged, gone, or from a newer version.
    Unreadable,
}

/// One of a position's moves, which stands for all that mirror it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExploredMove {
    pub notation: String,
    pub book: Option<BookScore>,
    /// For [`Filter::played`].
    pub keys: [u64; 2],
    pub games: u32,
    /// The games that the mover won, drew and lost.
    pub results: [u32; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundGame {
    /// In its collection.
    pub place: u32,
    /// The number of moves up to and including the one that was asked for.
    pub ply: Option<u32>,
    pub text: String,
}

/// For the player who makes the move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BookScore(#[serde(with = "ScoreDef")] pub Score);

// These copies keep serde out of the library's public interface. The compiler checks that they are complete.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Score")]
enum ScoreDef {
    Estimate(i32),
    Win { plies: u32 },
    Loss { plies: u32 },
    Solved(#[serde(with = "ValueDef")] Value),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Value")]
enum ValueDef {
    Loss,
    Draw,
    Win,
}
