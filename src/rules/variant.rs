use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Makes the enum and every list of its members from one table, so that none can miss a variant.
macro_rules! variants {
    ($($(#[$note:meta])* $variant:ident($name:literal, frame: $frame:expr, shortest_line: $line:expr),)*) => {
        /// The size of the game, and whether lines count.
        ///
        /// ```
        /// use libtrax::rules::Variant;
        ///
        /// assert_eq!("12x12".parse::<Variant>()?.frame(), Some(12));
        /// # Ok::<(), libtrax::rules::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Variant {
            $($(#[$note])* #[serde(rename = $name)] $variant,)*
        }

        impl Variant {
            /// Every variant.
            pub const ALL: &[Variant] = &[$(Variant::$variant),*];

            /// The same type, for the JavaScript API.
            #[doc(hidden)]
            pub const TYPESCRIPT: &str = concat!("export type Variant =", $(" | \"", $name, "\"",)* ";");

            const fn definition(self) -> Definition {
                match self {
                    $(Variant::$variant => Definition { name: $name, frame: $frame, shortest_line: $line },)*
                }
            }
        }
    };
}

// Add a variant at the end: links, archives and the engine's network know each one by its place here.
variants! {
    /// A floating frame of 8 × 8, as in the boxed game.
    #[default]
    EightByEight("8x8", frame: Some(8), shortest_line: Some(8)),
    /// A floating frame of 12 × 12; a line must cross all 12.
    TwelveByTwelve("12x12", frame: Some(12), shortest_line: Some(12)),
    /// Standard Trax: no frame, and a line crosses the whole position, at least 8.
    Unlimited("unlimited", frame: None, shortest_line: Some(8)),
    /// No frame, and only loops win.
    Loop("loop", frame: None, shortest_line: None),
}

struct Definition {
    name: &'static str,
    frame: Option<i32>,
    shortest_line: Option<i32>,
}

impl Variant {
    /// The most columns, and the most rows, of a game with no frame.
    pub const SIZE_LIMIT: i32 = 128;

    /// Every name, as a list for people to choose from.
    #[doc(hidden)]
    pub fn names() -> String {
        Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ")
    }

    /// The name that `parse` reads: small letters and digits.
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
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
