//! The screen of a game that is being played.

use std::rc::Rc;

use serde_json::Value;

use super::action::GameAction;
use super::guard::warning;
use super::opponent::Opponent;
use super::starting::Starter;
use super::view::panel;
use crate::live::Clock;
use crate::play::action::Action;
use crate::play::feedback::InputError;
use crate::play::message::Message;
use crate::play::navigation::{BoardInput, Cover, Host, Layer, Screen, Shown, TypedGames, View, state_of};
use crate::play::open_game::{Cursor, GameTree, SharedGame, Step, Turn};
use crate::play::request::Request;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::services::library::Library;
use crate::play::services::progress::PlayedGame;
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;
use crate::play::widgets::ui::Ui;
use crate::rules::Move;
use crate::text::{Label, Sentence};

pub struct GameScreen {
    game: SharedGame,
    opponent: Opponent,
    /// As of the last tick.
    cover: Cover,
    was_over: bool,
    starter: Starter,
    progress: Shared<Progress>,
    library: Shared<Library>,
}

impl GameScreen {
    pub const NAME: &str = "game";

    pub fn new(
        game: SharedGame,
        starter: Starter,
        progress: Shared<Progress>,
        library: Shared<Library>,
    ) -> GameScreen {
        let opponent = Opponent::new(library.write().random_number());
        let was_over = game.read().game().outcome().is_some();
        GameScreen { game, opponent, was_over, cover: Cover::Nothing, starter, progress, library }
    }

    fn play(&mut self, moves: &[Move], host: &mut Host) {
        let (mut game, now) = (self.game.write(), host.now() as u64);
        // A move that comes after the flag has fallen does not lift it again.
        let outcome = game.game().outcome();
        game.run_clock(true, now);
        if game.game().outcome() != outcome {
            return;
        }
        if !game.has_moves() && game.game().date.is_empty() {
            game.edit(|game| game.date = host.calendar().today.to_string());
        }
        let was_over = game.is_settled();
        for &chosen in moves {
            game.finish_turn(now);
            if let Err(error) = game.lay(chosen) {
                game.set_paused(true);
                return host.report(InputError::of_limit(error));
            }
        }
        if !was_over && let Some(level) = game.beaten_level() {
            self.progress.write().beat(level);
        }
    }

    fn play_on(&mut self, host: &mut Host) {
        let game = self.game.read().clone();
        if game.is_settled() {
            self.starter.branch(&game, game.node(), game.seats(), host);
        } else if let Err(error) = self.game.write().play_on(game.node()) {
            host.report(InputError::of_limit(error));
        }
    }
}

impl Screen for GameScreen {
    fn name(&self) -> &'static str {
        GameScreen::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn view(&self, ui: &Ui) -> View {
        let options = self.starter.choices.read().last_options();
        View::Panel(Box::new(panel(ui, &self.game, &self.progress.read(), options)))
    }

    fn state(&self) -> Option<Value> {
        state_of(self.game.read().key)
    }

    fn shown(&self) -> Option<Shown> {
        let game = self.game.read();
        let input =
            if matches!(game.turn(), Turn::Computer(_)) { BoardInput::Locked } else { BoardInput::Open };
        Some(Shown { input, you: game.seats().you(), ..Shown::of(game.cursor().position(game.game())) })
    }

    fn game(&self) -> Option<(SharedGame, Cursor)> {
        Some((self.game.clone(), self.game.read().cursor().clone()))
    }

    fn captions(&self) -> Option<[Sentence; 2]> {
        let game = self.game.read();
        Some(if matches!(game.turn(), Turn::Computer(_)) {
            [
                Label::ComputerStarts.into(),
                game.seats().you().map_or(Label::ComputerPlaysItself, Label::YouPlay).into(),
            ]
        } else {
            [Sentence::LayFirstTile(game.game().starter), Label::PickEither.into()]
        })
    }

    fn typed_games(&self) -> TypedGames {
        TypedGames::Opened
    }

    fn refuses_moves(&self, ui: &Ui) -> Option<InputError> {
        let game = self.game.read();
        let is_waiting = game.is_computer_waiting() || ui.has_engine_failed();
        let advice = if is_waiting { Label::LetItMoveFirst } else { Label::EnterItAfterwards };
        matches!(game.turn(), Turn::Computer(_)).then(|| InputError::new(Label::ComputersTurn, advice))
    }

    fn own_clock(&self) -> Option<Clock> {
        self.game.read().clock()
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(&GameAction::PlayAnyway(chosen)) => {
                self.play(&[chosen], host);
                host.focus_board();
            }
            Some(GameAction::Pause) => self.game.write().set_paused(true),
            Some(GameAction::StartClock) => self.game.write().set_paused(false),
            Some(GameAction::PlayOn) => self.play_on(host),
            Some(GameAction::Return) => {
                let end = self.game.read().game().end();
                host.follow_up(Action::Step(Step::Visit(end)));
            }
            Some(GameAction::PlayAgain) => {
                let game = self.game.read().clone();
                self.starter.play_again(&game, game.seats(), host);
            }
            None => {}
        }
    }

    fn step(&mut self, step: Step, _: &mut Host) {
        self.game.write().step(step);
    }

    fn lay(&mut self, moves: &[Move], host: &mut Host) {
        // Every other one of several moves would be the computer's.
        if moves.len() > 1 && self.game.read().seats().include_computer() {
            let mut game = self.game.write();
            let mut cursor = game.cursor().clone();
            if let Err(error) = game.try_moves(&mut cursor, moves) {
                host.report(InputError::of_limit(error));
            }
            let node = cursor.node(game.game());
            return game.step(Step::Visit(node));
        }
        let warning = warning(&self.game.read(), moves, &host.ui());
        match warning {
            Some(warning) => host.follow_up(Request::Preview(Rc::new(warning))),
            None => self.play(moves, host),
        }
    }

    /// The clocks stand, and the computer waits, while a dialog or another screen is in front.
    fn tick(&mut self, cover: Cover, host: &mut Host) {
        self.cover = cover;
        let reply = if cover == Cover::Nothing {
            self.opponent.take_move(&self.game.read(), host.now())
        } else {
            None
        };
        if let Some(chosen) = reply {
            host.clear_error();
            self.play(&[chosen], host);
        }
        self.game.write().run_clock(cover <= Cover::Overlay, host.now() as u64);
        let is_over = self.game.read().game().outcome().is_some();
        if is_over {
            host.emit(self.library.write().ask_for_persistence());
        }
        if !std::mem::replace(&mut self.was_over, is_over)
            && let Some(played) = PlayedGame::of(&self.game.read())
        {
            host.follow_up(Request::GameEnded(played));
        }
    }

    fn on_shown(&mut self, host: &mut Host) {
        // A hint or a review takes the engine, and empties its table.
        let ponders = host.ui().settings.ponders && self.cover == Cover::Nothing;
        self.opponent.follow(&self.game.read(), host.board(), ponders, host.now());
    }

    fn due(&self, now: f64) -> Option<f64> {
        let reply = if self.cover == Cover::Nothing { self.opponent.due() } else { None };
        let second = self.own_clock().and_then(|clock| clock.next_second(now as u64));
        reply.into_iter().chain(second.map(|time| time as f64)).reduce(f64::min)
    }

    fn expects_engine(&self) -> bool {
        self.game.read().seats().include_computer()
    }

    fn requests(&self, _: usize, ui: &Ui) -> Vec<EngineRequest> {
        Vec::from_iter(self.opponent.request(&self.game.read(), ui.settings.ponders))
    }

    fn on_answer(&mut self, answer: Answer) {
        self.opponent.on_answer(answer);
    }
}
