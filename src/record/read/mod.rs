//! The one reader of games.

mod builder;
mod closing;
mod decode;
mod error;
mod heading;
mod numbers;
mod place;
mod saved;
mod sgf;
mod signs;
mod text;
mod tokens;
mod written;

pub use error::{Cause, ReadError};

use builder::Builder;
use place::Place;
use text::{Inherited, TextReader};

use super::{Boards, Game, MoveFault};
use crate::rules::{IllegalMove, Rules, Variant};

/// The games in a file or a pasted text, one at a time, so that a caller can pause between them.
///
/// A bad game gives an error, and the others are still read. There is always at least one item.
///
/// ```
/// use libtrax::record::Reader;
/// use libtrax::rules::Rules;
///
/// let mut games = Reader::new(b"White: Ann\n1. @0+ 2. b1/\n\n@0+ A1/", Rules::default());
/// assert_eq!(games.next().unwrap()?.names[0], "Ann");
/// let error = games.next().unwrap().unwrap_err();
/// assert_eq!(error.line, Some(4));
/// assert_eq!(error.to_string(), "move 2 (A1/): a tile lies there already");
/// # Ok::<(), libtrax::record::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader {
    text: String,
    /// `None` at the end.
    place: Option<Place>,
    inherited: Option<Inherited>,
    /// What to say if the end comes now.
    refusal: Option<Cause>,
    games: usize,
    rules: Rules,
    boards: Boards,
}

impl Reader {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 64_000_000;
    /// The most games that are read from one file.
    pub const MOST_GAMES: usize = 500_000;

    /// Starts to read. `rules` apply as far as a game names none of its own.
    pub fn new(bytes: &[u8], rules: Rules) -> Reader {
        let decoded = match bytes.len() {
            ..=Reader::MOST_BYTES => decode::decode(bytes).ok_or(Cause::Binary),
            _ => Err(Cause::TooLarge),
        };
        let refusal = Some(*decoded.as_ref().err().unwrap_or(&Cause::NoGame));
        let text = decoded.unwrap_or_default();
        let place = Some(Place::start(&text));
        Reader { text, place, inherited: None, refusal, games: 0, rules, boards: Boards::default() }
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.place.map_or(1.0, |place| place.offset as f32 / self.text.len().max(1) as f32)
    }

    fn read_game(&mut self) -> Option<Result<Game, ReadError>> {
        let (start, inherited) = (self.place?, self.inherited);
        let mut reader = TextReader::new(&self.text, Builder::new(self.rules, &mut self.boards), inherited);
        self.place = reader.read(start);
        self.inherited = reader.inherited;
        let (has_begun, Builder { game, error, named, .. }) = (reader.has_begun, reader.builder);
        let Some(mut error) = error.filter(|_| has_begun) else { return has_begun.then_some(Ok(game)) };
        if named.is_none() && outgrows_frame(&game, &error) {
            let rules = Rules { variant: Variant::Unlimited, ..self.rules };
            let mut again = TextReader::new(&self.text, Builder::new(rules, &mut self.boards), inherited);
            again.read(start);
            error.as_unlimited = again.builder.error.is_none().then(|| Box::new(again.builder.game));
        }
        Some(Err(error))
    }
}

/// A game that goes on after the frame has left it no move has outgrown the frame too.
fn outgrows_frame(game: &Game, error: &ReadError) -> bool {
    use IllegalMove::{FrameFull, GameOver};
    game.rules().variant.frame().is_some()
        && matches!(error.cause, Cause::Move(MoveFault::Illegal(FrameFull { .. } | GameOver, _)))
}

impl Iterator for Reader {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Result<Game, ReadError>> {
        let refusal = self.refusal.take();
        let Some(game) = self.read_game() else { return refusal.map(ReadError::of_file).map(Err) };
        self.games += 1;
        if self.games > Reader::MOST_GAMES {
            self.place = None;
            return Some(Err(ReadError::of_file(Cause::TooManyGames)));
        }
        Some(game)
    }
}
