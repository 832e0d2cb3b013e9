//! The choice of who plays a colour. It counts at once, but a game that has a result keeps its players.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::starting::Starter;
use crate::engine::Level;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View, state_of};
use crate::play::open_game::{Seat, Seats, SharedGame, ThinkingTime};
use crate::play::request::Request;
use crate::play::services::progress::Progress;
use crate::play::settings::Settings;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::ui::{Choice, Ui};
use crate::rules::Colour;
use crate::text::{Label, Sentence};

pub struct SeatDialog {
    pub game: SharedGame,
    pub choice: SeatChoice,
    pub starter: Starter,
    pub progress: Shared<Progress>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SeatChoice {
    /// On the screen.
    pub colour: Colour,
    /// What has been chosen for the next game, once this one has a result.
    pub next_seats: Option<Seats>,
}

#[derive(Debug, PartialEq)]
enum SeatAction {
    Choose(Seats),
    SwapColours,
    StartNext,
}

impl SeatDialog {
    pub const NAME: &str = "seat";

    fn is_finished(&self) -> bool {
        self.game.read().game().outcome().is_some()
    }

    fn seats(&self) -> Seats {
        self.choice.next_seats.unwrap_or_else(|| self.game.read().seats())
    }

    fn seat(&self, seats: Seats) {
        self.game.write().set_seats(seats);
        self.starter.choices.write().set_last_seats(seats);
    }

    /// After Undo the new game goes on from there.
    fn start_next(&self, seats: Seats, host: &mut Host) {
        let game = self.game.read().clone();
        if game.is_settled() {
            self.starter.play_again(&game, seats, host);
        } else {
            self.starter.choices.write().set_last_seats(seats);
            self.starter.branch(&game, game.node(), seats, host);
        }
    }

    fn body(&self, ui: &Ui) -> Element {
        let (game, seats, colour) = (self.game.read(), self.seats(), self.choice.colour);
        let choose = |seats| Action::message(SeatAction::Choose(seats));
        let choice = |seat| {
            // Links need a person at this end.
            let others = if seat == Seat::Person { seats } else { seats.local() };
            seat_choice(
                ui,
                &self.progress.read(),
                seat,
                seats.of(colour) == seat,
                choose(others.with(colour, seat)),
            )
        };
        // Someone has to send the first link.
        let can_be_by_links =
            seats.of(!colour) == Seat::Person && (game.has_moves() || colour != game.game().starter);
        let choices = Seat::local().chain(can_be_by_links.then_some(Seat::ByLinks)).map(choice).collect();
        let can_swap = seats != seats.swapped() && !seats.include(Seat::ByLinks);
        div("body")
            .child(self.is_finished().then(|| ui.note(Label::ForNextGame)))
            .child(
                can_swap
                    .then(|| ui.button("pill", Label::SwapColours, Action::message(SeatAction::SwapColours))),
            )
            .child(ui.choices("who-plays", Label::PersonOrLevel, choices))
            .child(
                thinking_time(ui, seats, &choose)
                    .flag("disabled", seats.of(colour) != Seat::Computer(Level::TOP)),
            )
    }
}

impl Screen for SeatDialog {
    fn name(&self) -> &'static str {
        SeatDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let (label, action) = if self.is_finished() {
            (Label::Start, Action::message(SeatAction::StartNext))
        } else {
            (Label::Done, Action::Close)
        };
        let dialog =
            Dialog::new("player", Label::WhoPlays(self.choice.colour), self.body(ui)).without_notices();
        View::Dialog(dialog.with_footer(ui.button("pill primary", label, action).flag("autofocus", true)))
    }

    fn state(&self) -> Option<Value> {
        state_of(self.choice)
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(&SeatAction::Choose(seats)) if self.is_finished() => self.choice.next_seats = Some(seats),
            Some(&SeatAction::Choose(seats)) => self.seat(seats),
            Some(SeatAction::SwapColours) if self.is_finished() => {
                self.start_next(self.seats().swapped(), host)
            }
            Some(SeatAction::SwapColours) => {
                self.seat(self.seats().swapped());
                self.game.write().edit(|game| game.names.swap(0, 1));
                host.return_to_board();
            }
            Some(SeatAction::StartNext) => self.start_next(self.seats(), host),
            None => {}
        }
    }
}

/// A level that the player has beaten is ticked.
pub fn seat_choice(ui: &Ui, progress: &Progress, seat: Seat, is_chosen: bool, action: Action) -> Choice {
    let name = match seat {
        Seat::Person => Label::Person.into(),
        Seat::Computer(level) => Sentence::NamedLevel(level),
        Seat::ByLinks | Seat::Online => Label::FriendByLinks.into(),
    };
    let mut choice = ui.choice(name, is_chosen, action);
    if seat.level().is_some_and(|level| progress.has_beaten(level)) {
        choice.text.push_str("\u{A0}✓");
    }
    choice
}

pub fn thinking_time(ui: &Ui, seats: Seats, choose: &dyn Fn(Seats) -> Action) -> Element {
    let choice = |thinking_time: ThinkingTime| Choice {
        text: format!("{}\u{A0}s", thinking_time.seconds()),
        is_chosen: seats.thinking_time == thinking_time,
        action: choose(Seats { thinking_time, ..seats }),
    };
    let toggle = Request::ChangeSettings(Settings { ponders: !ui.settings.ponders, ..ui.settings });
    ui.choices("thinking-time", Label::ThinkingTime, ThinkingTime::ALL.map(choice).into()).child(ui.switch(
        "ponder",
        Label::Ponder,
        ui.settings.ponders,
        toggle,
    ))
}
