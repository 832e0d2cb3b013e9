use std::fmt;
use std::str::FromStr;

/// The size of the game, and whether lines count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A floating frame of 8 × 8, as in the boxed game.
    #[default]
    EightByEight,
    /// A floating frame of 12 × 12; a line must cross all 12.
    TwelveByTwelve,
    /// Standard Trax: no frame, and a line crosses the whole position, at least 8.
    Unlimited,
    /// No frame, and only loops win.
    Loop,
}

struct Definition {
    name: &'static str,
    frame: Option<i32>,
    shortest_line: Option<i32>,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Variant] =
        &[Variant::EightByEight, Variant::TwelveByTwelve, Variant::Unlimited, Variant::Loop];

    /// The most columns, and the most rows, of a game with no frame.
    pub const SIZE_LIMIT: i32 = 128;

    const fn definition(self) -> Definition {
        match self {
            Variant::EightByEight => Definition { name: "8x8", frame: Some(8), shortest_line: Some(8) },
            Variant::TwelveByTwelve => Definition { name: "12x12", frame: Some(12), shortest_line: Some(12) },
            Variant::Unlimited => Definition { name: "unlimited", frame: None, shortest_line: Some(8) },
            Variant::Loop => Definition { name: "loop", frame: None, shortest_line: None },
        }
    }

    /// The name that `parse` reads.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// The width and height of the frame, if there is one.
    pub const fn frame(self) -> Option<i32> {
        self.definition().frame
    }

    /// The fewest columns or rows that a line must cross, if lines count.
    pub const fn shortest_line(self) -> Option<i32> {
        self.definition().shortest_line
    }

    /// The most columns, and the most rows: the frame, or else [`Variant::SIZE_LIMIT`].
    pub fn size(self) -> i32 {
        self.frame().unwrap_or(Variant::SIZE_LIMIT)
    }
}

/// What happens when nobody has won and no legal move is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum NoMoves {
    /// The game is drawn.
    #[default]
    Draw,
    /// Whoever moved last loses.
    LastLoses,
}

impl NoMoves {
    /// Both rules.
    pub const ALL: &[NoMoves] = &[NoMoves::Draw, NoMoves::LastLoses];

    /// The name that `parse` reads.
    pub const fn name(self) -> &'static str {
        match self {
            NoMoves::Draw => "draw",
            NoMoves::LastLoses => "last-loses",
        }
    }
}

/// Everything that players agree on before a game. The default is 8×8 with the draw rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Rules {
    pub variant: Variant,
    pub no_moves: NoMoves,
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Rules {
        Rules { variant, no_moves: NoMoves::default() }
    }
}

/// A name that is not that of a [`Variant`] or of a [`NoMoves`] rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    given: String,
    known: Vec<&'static str>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\"{}\" is not one of {}", self.given, self.known.join(", "))
    }
}

impl std::error::Error for UnknownName {}

fn find_named<T: Copy>(given: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, UnknownName> {
    let found = all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(given));
    found.ok_or_else(|| UnknownName {
        given: given.to_owned(),
        known: all.iter().copied().map(name).collect(),
    })
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Variant, UnknownName> {
        find_named(&text.replace('×', "x"), Variant::ALL, Variant::name)
    }
}

impl FromStr for NoMoves {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<NoMoves, UnknownName> {
        find_named(text, NoMoves::ALL, NoMoves::name)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl fmt::Display for NoMoves {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
