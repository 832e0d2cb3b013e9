//! The page's state, and what each action does to it.

mod computer;
mod typing;

pub(super) use self::typing::TypingError;
use super::engine_client::EngineClient;
use super::geometry::Viewport;
use super::opponent::Opponent;
use super::remembered::Remembered;
use super::scene::{Look, Palette, Scene, opening_scene};
use super::session::Session;
use super::storage::Storage;
use super::table::{Input, Table};
use super::view::BOARD_ID;
use super::words::{Label, Language, Sentence};
use super::{Action, Dialog, Effect, Environment, Preferences, Settings, Setup, Theme};
use crate::rules::Move;

pub struct App {
    pub(super) session: Session,
    pub(super) table: Table,
    pub(super) settings: Settings,
    pub(super) dialog: Option<Dialog>,
    /// The text in the move box.
    pub(super) typed: String,
    /// Why that text could not be played.
    pub(super) typing_error: Option<TypingError>,
    pub(super) engine: EngineClient,
    opponent: Opponent,
    storage: Storage,
    preferences: Preferences,
    browser_language: Language,
    /// The time of the action being handled, in milliseconds.
    now: f64,
    /// When the browser has been asked to wake the app.
    alarm: Option<f64>,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(environment: &Environment) -> App {
        let mut table = Table::new(Viewport { width: 360.0, height: 400.0, density: 1.0 });
        table.is_calm = environment.preferences.reduced_motion;
        let Remembered { settings, setup } = environment.choices();
        table.show(setup.rules, &[], 0.0);
        App {
            session: Session::new(setup),
            table,
            settings,
            dialog: None,
            typed: String::new(),
            typing_error: None,
            engine: EngineClient::default(),
            opponent: Opponent::new(environment.seed),
            storage: environment.storage.clone(),
            preferences: environment.preferences,
            browser_language: environment.language(),
            now: 0.0,
            alarm: None,
            effects: Vec::new(),
        }
    }

    pub fn handle(&mut self, action: Action, now: f64) -> Vec<Effect> {
        self.now = now;
        let before = self.choices();
        self.act(action);
        if self.choices() != before {
            self.effects.extend(self.choices().write(before, &self.storage));
        }
        self.run_computer();
        std::mem::take(&mut self.effects)
    }

    fn choices(&self) -> Remembered {
        Remembered { settings: self.settings, setup: self.session.setup }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Table(input) => self.use_table(input),
            Action::Prefer(preferences) => {
                self.preferences = preferences;
                self.table.is_calm = preferences.reduced_motion;
            }
            Action::Type(text) => self.type_text(text),
            Action::TypeShape(shape) => self.type_shape(shape),
            Action::Submit => self.submit(),
            Action::Undo => self.go_to(self.session.undo_place()),
            Action::Redo => self.go_to(self.session.redo_place()),
            Action::GoTo(moves) => self.go_to(Some(moves)),
            Action::Open(dialog) => self.dialog = Some(dialog),
            Action::Close => self.dialog = None,
            Action::Start(setup) => self.start(setup),
            Action::Change(settings) => self.settings = settings,
            Action::Seat(players) => {
                self.session.setup.players = players;
                self.typing_error = None;
            }
            Action::Pause => self.session.is_paused = true,
            Action::PlayOn => {
                self.session.is_paused = false;
                self.typing_error = None;
                self.engine.retry(self.now);
            }
            Action::Worker(worker, event) => {
                if let Some(answer) = self.engine.hear(worker, event, self.now) {
                    self.opponent.hear(&answer);
                }
            }
            Action::Wake => self.alarm = None,
            Action::Stored { key, text } => self.storage.note(key, text),
        }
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

    fn go_to(&mut self, moves: Option<usize>) {
        if let Some(moves) = moves {
            self.session.go_to(moves);
            self.show();
        }
    }

    fn start(&mut self, setup: Setup) {
        self.session = Session::new(setup);
        self.opponent.new_game();
        self.dialog = None;
        self.typed.clear();
        self.effects.push(Effect::Focus(BOARD_ID));
        self.show();
    }

    fn show(&mut self) {
        self.typing_error = None;
        self.table.show(self.session.setup.rules, self.session.shown(), self.now);
    }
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
        let captions = self.opening_captions().map(|sentence| self.language().say(&sentence));
        opening_scene(self.table.viewport(), self.look(), self.table.aim().and_then(|aim| aim.tile), captions)
    }

    fn opening_captions(&self) -> [Sentence; 2] {
        let Setup { starter, players, .. } = self.session.setup;
        match self.computer_to_move() {
            Some(_) => {
                let note = players.you().map_or(Label::ComputerPlaysItself, Label::YouPlay);
                [Label::ComputerStarts.into(), note.into()]
            }
            None => [Sentence::LayFirstTile(starter), Label::EitherIsFine.into()],
        }
    }
}
