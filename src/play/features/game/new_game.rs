//! The choices for a new game.

use serde_json::Value;

use super::seats::{seat_choice, thinking_time};
use super::starting::Starter;
use crate::engine::Level;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View, state_of};
use crate::play::open_game::{GameOptions, Seat};
use crate::play::request::Request;
use crate::play::services::progress::Progress;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::ui::Ui;
use crate::rules::{Colour, NoMoves, Rules, Variant};
use crate::text::{Label, LiveLabel, Sentence};

pub struct NewGameDialog {
    pub options: GameOptions,
    pub starter: Starter,
    pub progress: Shared<Progress>,
}

#[derive(Debug, PartialEq)]
enum NewGameAction {
    Choose(GameOptions),
    Start,
}

impl NewGameDialog {
    pub const NAME: &str = "new-game";

    fn body(&self, ui: &Ui) -> Element {
        let (options, rules) = (self.options, self.options.rules);
        let choice = |name: Sentence, changed| {
            ui.choice(name, changed == options, Action::message(NewGameAction::Choose(changed)))
        };
        let with_rules = |name, rules| choice(name, GameOptions { rules, ..options });
        let variant =
            |&variant: &Variant| with_rules(Sentence::VariantName(variant), Rules { variant, ..rules });
        let no_moves = |&no_moves: &NoMoves| {
            with_rules(Label::NoMovesRule(no_moves).into(), Rules { no_moves, ..rules })
        };
        let starter = |starter| choice(Label::Player(starter).into(), GameOptions { starter, ..options });
        let variants = ui.choices("variant", Label::Variant, Variant::ALL.iter().map(variant).collect());
        let endings = ui.choices("no-moves", Label::WhenNoMoves, NoMoves::ALL.iter().map(no_moves).collect());
        let more = ui
            .folded(LiveLabel::MoreChoices)
            .child(ui.choices("starter", Label::WhoStarts, Colour::ALL.map(starter).into()))
            .child(endings.flag("disabled", rules.variant.frame().is_none()));
        div("body")
            .child(ui.button("pill", Label::PlayAFriend, Request::Friend))
            .children(self.seats(ui))
            .child(variants.child(ui.note(Sentence::VariantNote(rules.variant))))
            .child(more)
    }

    fn seats(&self, ui: &Ui) -> [Option<Element>; 2] {
        let (seats, progress) = (self.options.seats, self.progress.read());
        let choose = |seats| Action::message(NewGameAction::Choose(GameOptions { seats, ..self.options }));
        let seats_of = |colour| {
            let choice = |seat| {
                seat_choice(ui, &progress, seat, seats.of(colour) == seat, choose(seats.with(colour, seat)))
            };
            ui.labelled_list(colour.name(), Label::PlayerOf(colour), Seat::local().map(choice).collect())
        };
        let time = seats.include(Seat::Computer(Level::TOP)).then(|| thinking_time(ui, seats, &choose));
        [Some(div("row").children(Colour::ALL.map(seats_of))), time]
    }
}

impl Screen for NewGameDialog {
    fn name(&self) -> &'static str {
        NewGameDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let start = ui.button("pill primary", Label::Start, Action::message(NewGameAction::Start));
        let dialog = Dialog::new("new-game", Label::NewGame, self.body(ui)).without_notices();
        View::Dialog(dialog.with_footer(start.flag("autofocus", true)))
    }

    fn state(&self) -> Option<Value> {
        state_of(self.options)
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(&NewGameAction::Choose(options)) => self.options = options,
            Some(NewGameAction::Start) => self.starter.start(self.options, host),
            None => {}
        }
    }
}
