//! Violet means "about to happen", gold "just happened", red "refused".

use std::fmt;

use crate::rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 2] = [Theme::Light, Theme::Dark];

    pub fn name(self) -> &'static str {
        match self {
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(pub [u8; 4]);

impl Paint {
    pub const TILE: Paint = Paint::hex(0x2B8580);
    pub const BASE: Paint = Paint::hex(0x1A5653);
    pub const GHOST: Paint = Paint::hex(0x5C9A96);
    pub const WHITE: Paint = Paint::hex(0xFFFBF0);
    pub const BLACK: Paint = Paint::hex(0x14181B);
    pub const GOLD: Paint = Paint::hex(0xFFD666);

    pub const fn hex(rgb: u32) -> Paint {
        Paint((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub fn faded(self, opacity: f32) -> Paint {
        let [red, green, blue, alpha] = self.0;
        Paint([red, green, blue, (f32::from(alpha) * opacity).round() as u8])
    }

    pub fn mix(self, other: Paint, share: f32) -> Paint {
        let channel =
            |index: usize| f32::from(self.0[index]) * (1.0 - share) + f32::from(other.0[index]) * share;
        Paint([0, 1, 2, 3].map(|index| channel(index).round() as u8))
    }
}

/// As CSS writes it.
impl fmt::Display for Paint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rgba = u32::from_be_bytes(self.0);
        if self.0[3] == 0xFF {
            write!(formatter, "#{:06x}", rgba >> 8)
        } else {
            write!(formatter, "#{rgba:08x}")
        }
    }
}

/// The colours that depend on the theme. `styles/colours.css` has the same ones for the rest of the page.
#[derive(Debug, PartialEq)]
pub struct Palette {
    pub page: Paint,
    pub text: Paint,
    pub quiet: Paint,
    pub playable: Paint,
    pub frame: Paint,
    pub violet: Paint,
    pub red: Paint,
}

impl Palette {
    pub const LIGHT: Palette = Palette {
        page: Paint::hex(0xF2EDE3),
        text: Paint::hex(0x23292B),
        quiet: Paint::hex(0x655F55),
        playable: Paint::hex(0xE0D7C5),
        frame: Paint::hex(0x7A6448),
        violet: Paint::hex(0x6A45E0),
        red: Paint::hex(0xC42B3A),
    };

    pub const DARK: Palette = Palette {
        page: Paint::hex(0x161C1E),
        text: Paint::hex(0xECE8DF),
        quiet: Paint::hex(0x9FAAA9),
        playable: Paint::hex(0x323E42),
        frame: Paint::hex(0xA8906C),
        violet: Paint::hex(0xB9A4FF),
        red: Paint::hex(0xFF7A80),
    };

    const STARK_LIGHT: Palette = Palette {
        page: Paint::hex(0xFFFFFF),
        text: Paint::hex(0x000000),
        quiet: Paint::hex(0x000000),
        playable: Paint::hex(0x949494),
        frame: Paint::hex(0x000000),
        ..Palette::LIGHT
    };

    const STARK_DARK: Palette = Palette {
        page: Paint::hex(0x000000),
        text: Paint::hex(0xFFFFFF),
        quiet: Paint::hex(0xFFFFFF),
        playable: Paint::hex(0x6B6B6B),
        frame: Paint::hex(0xFFFFFF),
        ..Palette::DARK
    };

    /// Forced colours do not reach into a canvas, so with them the board raises its own contrast.
    pub fn of(theme: Theme, forced_colours: bool) -> &'static Palette {
        match (theme, forced_colours) {
            (Theme::Light, false) => &Palette::LIGHT,
            (Theme::Dark, false) => &Palette::DARK,
            (Theme::Light, true) => &Palette::STARK_LIGHT,
            (Theme::Dark, true) => &Palette::STARK_DARK,
        }
    }
}

/// How a position is coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub palette: &'static Palette,
    /// The colour in which the first player is shown. The rules always call that player White.
    pub starter: Colour,
}

impl Appearance {
    /// The colour that players see for one of the rules' colours, and the other way round.
    pub fn shown(self, colour: Colour) -> Colour {
        colour.shown_with(self.starter)
    }

    pub fn track(self, colour: Colour) -> Paint {
        if self.shown(colour) == Colour::White { Paint::WHITE } else { Paint::BLACK }
    }
}
