use crate::board::scene::Theme;
use crate::rules::Colour;
use crate::text::Language;

/// What the player has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub theme: Option<Theme>,
    /// Shows the move box, the coordinates and the list of moves everywhere.
    pub move_box: bool,
    /// Marks every attack on the board.
    pub attacks: bool,
    /// The colour on the screen on whose turns alone they are marked.
    pub attacks_for: Option<Colour>,
    /// Asks before a move that loses at once.
    pub guard: bool,
    /// The top level thinks on the player's time.
    pub ponders: bool,
    pub is_muted: bool,
    /// Hides what the opponent says in a live game.
    pub hides_phrases: bool,
    /// Takes a move during the opponent's turn, in a live game with a running clock.
    pub queues_move: bool,
}

/// What the system asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub theme: Theme,
    pub reduced_motion: bool,
    /// The system paints the page in its own colours, whatever theme has been chosen.
    pub forced_colours: bool,
    /// The screen is small or has no mouse, so the move box is shown only if it is asked for.
    pub is_compact: bool,
}
