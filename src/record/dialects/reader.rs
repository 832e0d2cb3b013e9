//! The games of a file, one after another.

use super::place::Place;
use super::source::{looks_binary, text_of};
use super::text::{Inherited, TextReader};
use crate::record::builder::Builder;
use crate::record::error::{MOST_BYTES, MOST_GAMES};
use crate::record::{Boards, Cause, Game, MoveFault, ReadError, ReadWarning};
use crate::rules::{IllegalMove, NoMoves, Rules, Variant};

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
    /// Or why the file has none.
    text: Result<String, Cause>,
    rules: Rules,
    boards: Boards,
    spare_boards: Boards,
    unread_result: Option<String>,
    warnings: Vec<ReadWarning>,
    pass: Pass,
}

/// How far one pass over the text has come.
#[derive(Debug)]
struct Pass {
    /// `None` at the end.
    place: Option<Place>,
    inherited: Option<Inherited>,
    items: usize,
    has_unnamed_game: bool,
    has_outgrown_frame: bool,
}

impl Pass {
    fn new(text: &Result<String, Cause>) -> Pass {
        let place = text.as_deref().ok().map(Place::start);
        Pass { place, inherited: None, items: 0, has_unnamed_game: false, has_outgrown_frame: false }
    }
}

impl Reader {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = MOST_BYTES;
    /// The most games that are read from one file.
    pub const MOST_GAMES: usize = MOST_GAMES;

    /// Starts to read. `rules` apply as far as a game names none of its own.
    pub fn new(bytes: &[u8], rules: Rules) -> Reader {
        let text = text_of(bytes);
        let [boards, spare_boards] = Default::default();
        let mut reader = Reader {
            pass: Pass::new(&text),
            text,
            rules,
            boards,
            spare_boards,
            unread_result: None,
            warnings: Vec::new(),
        };
        if reader.text.as_deref().is_ok_and(looks_binary) {
            if !reader.finds_real_game() {
                reader.text = Err(Cause::Binary);
            }
            reader.pass = Pass::new(&reader.text);
        }
        reader
    }

    /// Reads games that name no variant as 8×8, unless one of them outgrows the frame: then all of them are
    /// unlimited. To find that out, this reads the file once before it returns.
    #[doc(hidden)]
    pub fn with_auto_variant(bytes: &[u8], no_moves: NoMoves) -> Reader {
        let mut reader = Reader::new(bytes, Rules { variant: Variant::EightByEight, no_moves });
        while reader.survey() {}
        reader
    }

    /// How much has been read, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let length = self.text.as_ref().map_or(0, String::len).max(1);
        self.pass.place.map_or(1.0, |place| place.offset as f32 / length as f32)
    }

    /// A line of the last game that looks like a result but gave it none, and was kept as a comment.
    #[doc(hidden)]
    pub fn unread_result(&self) -> Option<&str> {
        self.unread_result.as_deref()
    }

    /// The misspelt keywords of the last game.
    #[doc(hidden)]
    pub fn warnings(&self) -> &[ReadWarning] {
        &self.warnings
    }

    /// The variant that was given to the games so far that name none, if there were any.
    pub(crate) fn assumed_variant(&self) -> Option<Variant> {
        self.pass.has_unnamed_game.then_some(self.rules.variant)
    }

    /// Reads one game to see whether it needs the unlimited variant, and tells whether to go on. Once the
    /// variant is known, the reader is back at its start.
    pub(crate) fn survey(&mut self) -> bool {
        let goes_on = self.next().is_some() && !self.pass.has_outgrown_frame;
        if !goes_on {
            if self.pass.has_outgrown_frame {
                self.rules.variant = Variant::Unlimited;
            }
            self.pass = Pass::new(&self.text);
        }
        goes_on
    }

    /// Whether one of the first games has two legal moves, which the bytes of a picture hardly ever spell.
    fn finds_real_game(&mut self) -> bool {
        self.take(10).any(|item| match item {
            Ok(game) => game.main_line().count() >= 2,
            Err(error) => error.as_unlimited.is_some(),
        })
    }

    fn read_game(&mut self) -> Option<Result<Game, ReadError>> {
        let (text, pass) = (self.text.as_deref().ok()?, &mut self.pass);
        let (start, inherited) = (pass.place?, pass.inherited);
        let builder = Builder::new(self.rules, &mut self.boards);
        let mut reader = TextReader::new(text, builder, &mut self.spare_boards, inherited);
        pass.place = reader.read(start);
        pass.inherited = reader.inherited;
        self.unread_result = reader.unread_result;
        if !reader.has_begun {
            return None;
        }
        let Builder { game, error, named, warnings, .. } = reader.builder;
        self.warnings = warnings;
        pass.has_unnamed_game |= named.is_none();
        let Some(mut error) = error else { return Some(Ok(game)) };
        if named.is_none() && is_stopped_by_frame(&game, &error) {
            let rules = Rules { variant: Variant::Unlimited, ..self.rules };
            let builder = Builder::new(rules, &mut self.boards);
            let mut again = TextReader::new(text, builder, &mut self.spare_boards, inherited);
            again.read(start);
            pass.has_outgrown_frame |= again.builder.game.nodes().count() > game.nodes().count();
            error.as_unlimited = again.builder.error.is_none().then(|| Box::new(again.builder.game));
        }
        Some(Err(error))
    }
}

/// The frame refuses a move beyond it, and also ends a game in which it leaves no move.
fn is_stopped_by_frame(game: &Game, error: &ReadError) -> bool {
    use IllegalMove::{FrameFull, GameOver};
    game.rules().variant.frame().is_some()
        && matches!(error.cause, Cause::Move(MoveFault::Illegal(FrameFull { .. } | GameOver, _)))
}

impl Iterator for Reader {
    type Item = Result<Game, ReadError>;

    fn next(&mut self) -> Option<Result<Game, ReadError>> {
        let item = match self.read_game() {
            Some(_) if self.pass.items == MOST_GAMES => {
                self.pass.place = None;
                Err(ReadError::of_file(Cause::TooManyGames))
            }
            Some(game) => game,
            None if self.pass.items > 0 => return None,
            None => Err(ReadError::of_file(*self.text.as_ref().err().unwrap_or(&Cause::NoGame))),
        };
        self.pass.items += 1;
        Some(item)
    }
}
