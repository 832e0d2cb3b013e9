use super::view::{HomeAction, panel};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, Shown, Stack, TypedGames, View};
use crate::play::open_game::Position;
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::live::LiveGames;
use crate::play::services::open_games::OpenGames;
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;
use crate::play::widgets::ui::Ui;
use crate::rules::Move;

#[derive(Clone)]
pub struct Home {
    pub choices: Shared<Choices>,
    pub progress: Shared<Progress>,
    pub library: Shared<Library>,
    pub games: OpenGames,
    pub live: Shared<LiveGames>,
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        Stack::HOME
    }

    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn view(&self, ui: &Ui) -> View {
        View::Panel(Box::new(panel(
            ui,
            &self.choices.read(),
            &self.progress.read(),
            &self.library.read(),
            &self.live.read(),
        )))
    }

    fn shown(&self) -> Option<Shown> {
        let options = self.choices.read().options_at_home();
        let position = Position { starter: options.starter, ..Position::plain(options.rules, Vec::new()) };
        Some(Shown { you: options.seats.you(), ..Shown::of(position) })
    }

    fn typed_games(&self) -> TypedGames {
        TypedGames::Opened
    }

    fn expects_engine(&self) -> bool {
        self.choices.read().options_at_home().seats.include_computer()
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(&HomeAction::Resume(key)) => {
                if let Some(game) = self.games.get(key) {
                    host.follow_up(Request::Play(game));
                    host.focus_board();
                }
            }
            Some(HomeAction::SeatComputer) => {
                let mut choices = self.choices.write();
                let seats = choices.options_at_home().seats_against(choices.last_computer());
                choices.set_last_seats(seats);
            }
            None => {}
        }
    }

    fn lay(&mut self, moves: &[Move], host: &mut Host) {
        let options = self.choices.read().options_at_home();
        host.follow_up(Request::Play(self.games.begin_new(options)));
        host.follow_up(Action::Lay(moves.to_vec()));
    }
}
