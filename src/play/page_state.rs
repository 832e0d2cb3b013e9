//! What the page has whichever screen is open: the board, the words, the time, and what is said to the player.
//!
//! The app owns it. A feature gets at it only through a `Host`, and a view through a `Ui`.

use std::collections::VecDeque;

use super::action::Action;
use super::calendar::Calendar;
use super::effect::Effect;
use super::environment::{Browser, Environment};
use super::feedback::Feedback;
use super::settings::Settings;
use super::shared::Shared;
use crate::board::geometry::Viewport;
use crate::board::scene::{Appearance, Palette, Theme};
use crate::board::view::BoardView;
use crate::play::open_game::{Cursor, SharedGame};
use crate::play::services::announcer::Announcer;
use crate::play::services::choices::Choices;
use crate::play::services::engine::Delay;
use crate::rules::Colour;
use crate::text::Catalogue;

/// The board's size until the browser reports it.
const FIRST_VIEWPORT: Viewport = Viewport { width: 360.0, height: 400.0, density: 1.0 };

pub struct PageState {
    /// The time of the action being handled, in milliseconds.
    pub now: f64,
    pub calendar: Calendar,
    pub browser: Browser,
    pub words: Catalogue,
    pub choices: Shared<Choices>,
    pub board: BoardView,
    pub front: Front,
    pub feedback: Feedback,
    pub announcer: Announcer,
    pub move_box: String,
    /// The player has used the keyboard for the game during this visit, and so gets its notation.
    pub uses_keyboard: bool,
    /// A file is being read.
    pub is_reading: bool,
    /// The link that has just been opened must not stay in the address.
    pub is_link_secret: bool,
    pub is_playing_back: bool,
    pub engine_delay: Option<Delay>,
    pub effects: Vec<Effect>,
    /// What the app handles once the present action is done.
    pub follow_ups: VecDeque<Action>,
}

/// What the screen that has the board says of itself.
#[derive(Default)]
pub struct Front {
    pub game: Option<(SharedGame, Cursor)>,
    /// The colour in which the board shows the first player, unless that is White.
    pub starter: Option<Colour>,
    /// The colour on the screen of the only player here.
    pub you: Option<Colour>,
    pub is_review: bool,
    /// The board shows moves that have not been played.
    pub is_preview: bool,
    pub has_dialog: bool,
    pub is_home: bool,
    /// A game lies under the lessons and puzzles, and not the first screen.
    pub has_game_below: bool,
}

impl PageState {
    pub fn new(
        environment: &Environment,
        words: Catalogue,
        calendar: Calendar,
        choices: Shared<Choices>,
    ) -> PageState {
        let mut board = BoardView::new(FIRST_VIEWPORT);
        board.reduced_motion = environment.preferences.reduced_motion;
        PageState {
            now: 0.0,
            calendar,
            browser: Browser::of(environment),
            words,
            choices,
            board,
            front: Front::default(),
            feedback: Feedback::default(),
            announcer: Announcer::default(),
            move_box: String::new(),
            uses_keyboard: false,
            is_reading: false,
            is_link_secret: false,
            is_playing_back: false,
            engine_delay: None,
            effects: Vec::new(),
            follow_ups: VecDeque::new(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.choices.read().settings
    }

    pub fn theme(&self) -> Theme {
        let preferences = self.browser.preferences;
        match self.settings().theme {
            Some(theme) if !preferences.forced_colours => theme,
            _ => preferences.theme,
        }
    }

    pub fn appearance(&self) -> Appearance {
        let palette = Palette::of(self.theme(), self.browser.preferences.forced_colours);
        Appearance { palette, starter: self.front.starter.unwrap_or(Colour::White) }
    }

    /// Notation is for those who ask for it: in the settings, by the keyboard, or by reviewing a game.
    pub fn shows_notation(&self) -> bool {
        self.settings().move_box || self.uses_keyboard || self.front.is_review
    }

    /// A phone's review has no room for it, unless it is asked for.
    pub fn has_move_box(&self) -> bool {
        let is_asked_for = self.settings().move_box || !self.move_box.is_empty();
        let has_room = !self.browser.preferences.is_compact;
        self.board.layout().is_none() && (is_asked_for || (has_room && self.shows_notation()))
    }

    /// While the game is over but its last forced tiles are still landing: when they will have.
    pub fn result_due(&self) -> Option<f64> {
        let has_forced_tiles = self.board.outcome().is_some() && self.board.board().last_turn().len() > 1;
        self.board.chain_end().filter(|&end| has_forced_tiles && self.now < end)
    }
}
