//! The page's state, and what each action does to it.

use super::geometry::Viewport;
use super::scene::{Look, Palette, Scene, opening_scene};
use super::session::Session;
use super::table::{Input, Table};
use super::view::{BOARD_ID, MOVE_BOX_ID};
use super::words::{Label, Language, Sentence};
use super::{Action, Dialog, Effect, Preferences, Settings, Setup, Theme};
use crate::record::{MoveError, Notation, play_moves, play_text};
use crate::rules::{Board, Move, Shape};

/// What the browser tells the app at the start.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// The URL's parameters.
    pub parameters: Vec<(String, String)>,
    pub preferences: Preferences,
}

pub struct App {
    pub(super) session: Session,
    pub(super) table: Table,
    pub(super) settings: Settings,
    pub(super) dialog: Option<Dialog>,
    /// The text in the move box.
    pub(super) typed: String,
    /// Why that text could not be played.
    pub(super) typing_error: Option<MoveError>,
    preferences: Preferences,
    browser_language: Language,
    /// The time of the action being handled, in milliseconds.
    now: f64,
    effects: Vec<Effect>,
}

impl Environment {
    fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }
}

impl App {
    pub fn new(environment: &Environment) -> App {
        let mut table = Table::new(Viewport { width: 360.0, height: 400.0, density: 1.0 });
        table.is_calm = environment.preferences.reduced_motion;
        let language = environment.parameter("lang").and_then(Language::from_tag);
        App {
            session: Session::default(),
            table,
            settings: Settings { language, ..Settings::default() },
            dialog: None,
            typed: String::new(),
            typing_error: None,
            preferences: environment.preferences,
            browser_language: environment
                .languages
                .iter()
                .find_map(|tag| Language::from_tag(tag))
                .unwrap_or_default(),
            now: 0.0,
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, action: Action, now: f64) -> Vec<Effect> {
        self.now = now;
        match action {
            Action::Table(input) => self.use_table(input),
            Action::Prefer(preferences) => {
                self.preferences = preferences;
                self.table.is_calm = preferences.reduced_motion;
            }
            Action::Type(text) => self.type_text(text),
            Action::TypeShape(shape) => self.type_shape(shape),
            Action::Submit => self.submit(),
            Action::Undo => self.go_to(self.session.shown().len().saturating_sub(1)),
            Action::Redo => self.go_to(self.session.shown().len() + 1),
            Action::GoTo(moves) => self.go_to(moves),
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Close => self.dialog = None,
            Action::Start(setup) => self.start(setup),
            Action::Change(settings) => self.settings = settings,
        }
        std::mem::take(&mut self.effects)
    }

    /// Catches up with the clock, before a frame is drawn.
    pub fn advance(&mut self, now: f64) {
        self.table.follow_view(now);
    }

    fn use_table(&mut self, input: Input) {
        if matches!(input, Input::Key(_)) {
            self.effects.push(Effect::Focus(BOARD_ID));
        }
        if let Some(chosen) = self.table.handle(input, self.now) {
            self.play(chosen);
        }
    }

    fn play(&mut self, chosen: Move) {
        self.session.play(chosen);
        self.typed.clear();
        self.show();
    }

    fn go_to(&mut self, moves: usize) {
        self.session.go_to(moves);
        self.show();
    }

    fn start(&mut self, setup: Setup) {
        self.session = Session::new(setup);
        self.dialog = None;
        self.typed.clear();
        self.effects.push(Effect::Focus(BOARD_ID));
        self.show();
    }

    fn show(&mut self) {
        self.typing_error = None;
        self.table.show(self.session.setup.rules, self.session.shown(), self.now);
    }

    fn type_text(&mut self, text: String) {
        self.table.handle(Input::Typed(single_move(&text)), self.now);
        self.typed = text;
        self.typing_error = None;
        self.effects.push(Effect::Focus(MOVE_BOX_ID));
    }

    fn type_shape(&mut self, shape: Shape) {
        let cell = self.typed.trim_end().trim_end_matches(|symbol| Shape::from_symbol(symbol).is_some());
        self.type_text(format!("{cell}{}", shape.symbol()));
    }

    fn submit(&mut self) {
        let text = self.typed.trim().to_owned();
        match single_move(&text) {
            Some(notation) => self.use_table(Input::Entered(notation)),
            None if text.is_empty() => {}
            None => self.play_typed_moves(&text),
        }
    }

    /// Plays all the moves or none: a whole game if they start like one, else a continuation.
    fn play_typed_moves(&mut self, text: &str) {
        let empty = Board::new(self.session.setup.rules);
        let is_whole_game =
            text.split_whitespace().next().is_some_and(|first| play_text(&mut empty.clone(), first).is_ok());
        let mut board = if is_whole_game { empty } else { self.table.board().clone() };
        match play_moves(&mut board, text) {
            Ok(()) => {
                self.session.go_to(0);
                board.moves().for_each(|chosen| self.session.play(chosen));
                self.typed.clear();
                self.show();
            }
            Err(error) => self.typing_error = Some(error),
        }
    }
}

/// The one move that `text` holds, even with spaces inside it.
fn single_move(text: &str) -> Option<Notation> {
    text.split_whitespace().collect::<String>().parse().ok()
}

/// What to show.
impl App {
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.browser_language)
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(self.preferences.theme)
    }

    pub fn look(&self) -> Look {
        let palette = if self.theme() == Theme::Dark { &Palette::DARK } else { &Palette::LIGHT };
        Look { palette, starter: self.session.setup.starter }
    }

    pub fn scene(&self, now: f64) -> Scene {
        if self.table.board().tile_count() > 0 {
            return self.table.scene(self.look(), now);
        }
        let words = self.language();
        let captions = [
            words.say(&Sentence::LayFirstTile(self.look().starter)),
            words.label(Label::EitherIsFine).to_owned(),
        ];
        opening_scene(self.table.viewport(), self.look(), self.table.aim().and_then(|aim| aim.tile), captions)
    }
}
