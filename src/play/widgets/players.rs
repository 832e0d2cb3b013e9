//! The two players, and under them the room that is left.

use super::clock::{player_clock, tally, time_left};
use super::element::{Element, Trigger, div, element, span};
use super::icons::Icon;
use super::ui::{Ui, button};
use crate::play::action::Action;
use crate::play::ids;
use crate::play::open_game::{OpenGame, Seat, TextLimit};
use crate::play::request::{Edit, Request};
use crate::rules::{Axis, Colour};
use crate::text::{Label, LiveSentence, Sentence};

pub fn player_chips(ui: &Ui, game: &OpenGame, is_computer_thinking: bool) -> Element {
    let chip = |colour| player(ui, game, colour, is_computer_thinking);
    div("players").children(Colour::ALL.map(chip)).child(room_left(ui))
}

/// The computer's chip is one button. In a person's, the disc is the button, and the name can be typed.
fn player(ui: &Ui, game: &OpenGame, colour: Colour, is_computer_thinking: bool) -> Element {
    let (shown, state) = (ui.appearance.shown(colour), player_state(ui, colour));
    let (given_name, seat) = (game.game().names[colour as usize].as_str(), game.seats().of(shown));
    let name = match (given_name, seat) {
        ("", Seat::Computer(_)) => ui.say(Label::Computer),
        ("", _) => ui.say(Label::Player(shown)),
        (name, _) => TextLimit::NAME.shorten(name),
    };
    let note = ui.say(match seat {
        Seat::Computer(level) if given_name.is_empty() => Sentence::Level(level),
        Seat::Computer(_) => Label::Computer.into(),
        Seat::ByLinks => Label::ByLinks.into(),
        Seat::Online => Label::Friend.into(),
        Seat::Person if game.seats().you().is_some() => Label::You.into(),
        Seat::Person => {
            state.unwrap_or(if given_name.is_empty() { Label::AddName } else { Label::Player(shown) }).into()
        }
    });
    let score = game.running_match().map(|it| it.score(game.game())).unwrap_or_default();
    let (points, clock) = (tally(ui, score, shown), game.running_match().and_then(|it| it.clock));
    // The disc shows the colour and the ring the state, to those who can see them.
    let mut heard = vec![ui.say(Label::Player(shown)), name.clone()];
    heard.extend(
        clock
            .map(|clock| time_left(ui, clock, colour))
            .or((game.seats() != game.seats().between_people()).then(|| note.clone())),
    );
    heard.extend(state.map(|state| ui.say(state)));
    heard.extend(points.as_ref().map(|_| ui.say(LiveSentence::Score(score.written(shown)))));
    heard.dedup();
    let note = clock.map_or_else(|| span("note").text(note), |clock| player_clock(ui, clock, colour));
    let chooser = button("chooser", Request::ChooseSeat(shown))
        .set("aria-label", heard.join(", "))
        .set("id", ids::CHOOSERS[shown as usize])
        .set("aria-haspopup", "dialog")
        .child(span("disc").set("data-colour", shown.name()).child(points));
    let chip = div("player")
        .flag("data-active", state.is_some())
        .flag("data-thinking", state.is_some() && is_computer_thinking);
    if seat.level().is_none() {
        return chip.child(chooser).child(name_form(ui, shown, given_name).child(note));
    }
    let name = span("name").user_text(&name, TextLimit::NAME);
    chip.child(chooser.child(span("who").child(name).text(" ").child(note.child(Icon::Open.element()))))
}

fn name_form(ui: &Ui, colour: Colour, name: &str) -> Element {
    let rename: fn(String) -> Action = match colour {
        Colour::White => |name| Request::Edit(Edit::Name(Colour::White, name)).into(),
        Colour::Black => |name| Request::Edit(Edit::Name(Colour::Black, name)).into(),
    };
    let field = element("input")
        .class("name")
        .user_value(name, TextLimit::NAME)
        .set("placeholder", ui.say(Label::Player(colour)))
        .set("aria-label", ui.say(Label::NameOf(colour)))
        .set("autocomplete", "off")
        .set("enterkeyhint", "done")
        .on_input(rename);
    element("form")
        .class("who")
        .on(Trigger::Submit, Action::Focus(ids::CHOOSERS[colour as usize]))
        .child(field)
}

fn player_state(ui: &Ui, colour: Colour) -> Option<Label> {
    let view = ui.board;
    let is_untold = ui.is_preview || ui.is_result_landing;
    match view.outcome() {
        Some(_) if is_untold => None,
        Some(outcome) => (outcome.winner() == Some(colour)).then_some(Label::Winner),
        None => (view.board().to_move() == colour).then_some(Label::OnTurn),
    }
}

pub fn room_left(ui: &Ui) -> Element {
    let board = ui.board.board();
    let variant = board.rules().variant;
    let Some(frame) = variant.frame() else {
        return div("room").text(ui.words.say(&Sentence::VariantName(variant)));
    };
    let [columns, rows] = Axis::ALL.map(|axis| (frame - board.bounds().length(axis)) as usize);
    let words =
        if columns + rows == 0 { Label::FrameIsFixed.into() } else { Sentence::RoomLeft { columns, rows } };
    div("room").text(if ui.board.outcome().is_none() { ui.say(words) } else { String::new() })
}
