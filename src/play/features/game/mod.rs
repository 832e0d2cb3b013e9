//! Playing a game: against the computer, at one screen or by links. With the dialogs that start, seat and edit one.

mod action;
mod editing;
mod guard;
mod menu;
mod new_game;
mod opponent;
mod result;
mod screen;
mod seats;
mod starting;
mod view;

use serde_json::Value;

use self::editing::edit_game;
use self::menu::GameMenu;
use self::new_game::NewGameDialog;
use self::screen::GameScreen;
use self::seats::{SeatChoice, SeatDialog};
use self::starting::Starter;
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::open_game::{GameOptions, Seat, SharedGame};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;

struct GameFeature {
    starter: Starter,
    progress: Shared<Progress>,
    library: Shared<Library>,
}

pub fn feature(
    choices: &Shared<Choices>,
    progress: &Shared<Progress>,
    library: &Shared<Library>,
    games: &OpenGames,
) -> Box<dyn Feature> {
    let starter = Starter { choices: choices.clone(), games: games.clone() };
    Box::new(GameFeature { starter, progress: progress.clone(), library: library.clone() })
}

impl GameFeature {
    fn screen(&self, game: SharedGame) -> Box<dyn Screen> {
        Box::new(GameScreen::new(game, self.starter.clone(), self.progress.clone(), self.library.clone()))
    }

    fn new_game(&self, options: GameOptions) -> Box<dyn Screen> {
        Box::new(NewGameDialog { options, starter: self.starter.clone(), progress: self.progress.clone() })
    }

    fn seat_dialog(&self, choice: SeatChoice, host: &Host) -> Option<Box<dyn Screen>> {
        let (starter, progress) = (self.starter.clone(), self.progress.clone());
        Some(Box::new(SeatDialog { game: host.game()?.0, choice, starter, progress }))
    }
}

impl Feature for GameFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::Play(game) => host.start(self.screen(game.clone())),
            Request::NewGame(options) => host.open(self.new_game(*options)),
            Request::StartAgainst(level) => self.starter.start_against(Seat::Computer(*level), host),
            Request::PlayComputer => self.starter.play_computer(host),
            Request::StartMatch(invitation) => self.starter.start_match(*invitation, host),
            Request::StartByLinks(rules) => self.starter.start_by_links(*rules, host),
            Request::ChooseSeat(colour) => {
                if let Some(dialog) = self.seat_dialog(SeatChoice { colour: *colour, next_seats: None }, host)
                {
                    host.open(dialog);
                }
            }
            Request::GameMenu => {
                if let Some((game, cursor)) = host.game() {
                    host.open(Box::new(GameMenu { game, cursor }));
                }
            }
            Request::Edit(edit) => edit_game(edit, host),
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, state: &Value, host: &mut Host) -> Option<Box<dyn Screen>> {
        match name {
            GameScreen::NAME => Some(self.screen(self.starter.games.get(restored(state)?)?)),
            NewGameDialog::NAME => Some(self.new_game(restored(state)?)),
            SeatDialog::NAME => self.seat_dialog(restored(state)?, host),
            GameMenu::NAME => host.game().map(|(game, cursor)| Box::new(GameMenu { game, cursor }) as _),
            _ => None,
        }
    }
}
