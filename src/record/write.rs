//! The `.trx` file. All but the main line stands in `#` lines, which 8x8-Trax skips.

use super::escape::escape;
use super::{Ending, Game, NodeId};
use crate::rules::{Colour, NoMoves, Rules};

/// The version of the files that [`write_game`] writes, and the newest that is read.
pub const FILE_VERSION: u32 = 1;

/// The first line of a game, before its version.
pub(super) const SIGNATURE: &str = "Trax record, format";

/// The value of the line that follows the last move of a set-up.
pub(super) const SETUP_END: &str = "ends here";
/// Stands between the computer's colour and its level.
pub(super) const LEVEL: &str = ", level ";
const MOVES_A_LINE: usize = 16;

/// The text of a `.trx` file, from which a [`Reader`](super::Reader) gives back an equal game.
pub fn write_game(game: &Game) -> String {
    let mut writer = Writer { game, text: format!("# {SIGNATURE} {FILE_VERSION}"), open_moves: 0 };
    writer.headers();
    writer.tree();
    writer.text + "\n"
}

/// One file of many games: each game's own text, with a blank line between them.
pub fn write_games<'a>(games: impl IntoIterator<Item = &'a Game>) -> String {
    games.into_iter().map(write_game).collect::<Vec<_>>().join("\n")
}

/// The start of what [`write_game`] has written, up to the first variation.
pub(crate) fn without_variations(text: &str) -> &str {
    text.split("\n# Variation:").next().unwrap_or(text).trim_end()
}

struct Writer<'a> {
    game: &'a Game,
    /// Its last line has no line break yet.
    text: String,
    /// How many moves that line holds.
    open_moves: usize,
}

impl Writer<'_> {
    fn headers(&mut self) {
        let game = self.game;
        self.field("Variant", &variant_line(game.rules()));
        let name = |colour| game.names[game.shown(colour) as usize].as_str();
        let fields = [
            ("Starts", if game.starter == Colour::Black { "black" } else { "" }),
            ("Title", &game.title),
            ("White", name(Colour::White)),
            ("Black", name(Colour::Black)),
            ("Date", &game.date),
            ("Id", &game.id.map(|id| id.to_string()).unwrap_or_default()),
            ("Changed", &game.changed.map(|time| time.to_string()).unwrap_or_default()),
        ];
        for (key, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
            self.field(key, value);
        }
        for colour in Colour::ALL {
            if let Some(level) = game.levels[game.shown(colour) as usize] {
                self.field("Computer", &format!("{colour}{LEVEL}{level}"));
            }
        }
    }

    /// In this order each variation leaves the line written just before it, so no brackets are needed.
    fn tree(&mut self) {
        let game = self.game;
        let (mut previous, mut is_main_line) = (NodeId::START, true);
        let setup_moves = game.setup_moves();
        for node in game.nodes() {
            if let Some(notation) = game.notation(node) {
                if game.next(previous) != Some(node) {
                    is_main_line = false;
                    self.field("Variation", &format!("{}.", game.number(node)));
                    self.text.push(' ');
                } else if (1..MOVES_A_LINE).contains(&self.open_moves) {
                    self.text.push(' ');
                } else {
                    self.text.push_str(if is_main_line { "\n" } else { "\n# Then: " });
                    self.open_moves = 0;
                }
                self.text.push_str(&notation.to_string());
                self.open_moves += 1;
            }
            if is_main_line && setup_moves > 0 && game.number(node) == setup_moves {
                self.field("Setup", SETUP_END);
            }
            self.notes(node);
            previous = node;
        }
    }

    fn notes(&mut self, node: NodeId) {
        let game = self.game;
        let mut rest = Some(game.comment(node)).filter(|comment| !comment.is_empty());
        // A comment's first line is never empty, or a reader could not tell that it had begun.
        let mut kept = 1;
        while let Some(text) = rest {
            let end = text.bytes().skip(kept).position(|byte| byte == b'\n').map(|end| end + kept);
            self.field("Comment", &text[..end.unwrap_or(text.len())]);
            rest = end.map(|end| &text[end + 1..]);
            kept = 0;
        }
        if let Some(ending) = game.ending(node) {
            self.field("Result", &ending_line(game, ending));
        }
    }

    fn field(&mut self, key: &str, value: &str) {
        self.text.extend(["\n# ", key, if value.is_empty() { ":" } else { ": " }, &escape(value)]);
        self.open_moves = 0;
    }
}

pub(super) fn ending_line(game: &Game, ending: Ending) -> String {
    match ending {
        Ending::Resignation(loser) => format!("{} resigns", game.shown(loser)),
        Ending::Time(loser) => format!("{} loses on time", game.shown(loser)),
        Ending::Agreement => "draw agreed".to_owned(),
    }
}

/// The rules as 8x8-Trax names them.
pub(super) fn variant_line(Rules { variant, no_moves }: Rules) -> String {
    let rule = match no_moves {
        NoMoves::LastLoses => " (last player loses)",
        NoMoves::Draw if variant.frame().is_some() => "-draw (draw)",
        NoMoves::Draw => " (draw)",
    };
    format!("{variant}{rule}")
}
