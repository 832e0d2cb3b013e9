//! What screens, lists and notices all show of a live game.

use super::element::{Element, element, span};
use super::ui::{Ui, button};
use crate::board::scene::Scene;
use crate::live::{Clock, LONGEST_NAME, RoomOptions, State};
use crate::play::action::Action;
use crate::play::open_game::TextLimit;
use crate::play::request::Request;
use crate::play::services::live::LiveGame;
use crate::rules::{Colour, NoMoves};
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

/// The player has typed this name for themselves.
#[derive(Debug, PartialEq)]
pub struct OwnName(pub String);

/// A player who gave no name goes by their colour.
pub fn live_name(ui: &Ui, state: &State, colour: Colour) -> String {
    given_name(ui, state, colour).unwrap_or_else(|| ui.say(Label::Player(colour)))
}

pub fn given_name(ui: &Ui, state: &State, colour: Colour) -> Option<String> {
    let player = state.player(colour)?;
    let name = TextLimit::NAME.shorten(&player.name);
    let name = if state.options.is_listed { ui.say(LiveSentence::GeneratedName(name)) } else { name };
    let name = if player.is_bot { ui.say(LiveSentence::BotName(name)).trim_ascii().to_owned() } else { name };
    Some(name).filter(|name| !name.is_empty())
}

/// In the list of games, a player must be able to tell which side was theirs.
pub fn name_in_record(ui: &Ui, state: &State, colour: Colour, you: Option<Colour>) -> String {
    let unnamed = you.map(|you| ui.say(if you == colour { Label::You } else { Label::Friend }));
    given_name(ui, state, colour).or(unnamed).unwrap_or_default()
}

/// The variant, the clock, the player's colour and any handicap, in one line.
pub fn describe_options(ui: &Ui, options: RoomOptions, clock: Option<Clock>, you: Option<Colour>) -> String {
    let no_clock = if options.is_over_days { LiveLabel::OverDays } else { LiveLabel::NoClock };
    let time = clock.map_or(no_clock.into(), |clock| LiveSentence::TimeControl(clock.control()).into());
    let mut parts: Vec<Sentence> = vec![Sentence::VariantName(options.rules.variant), time];
    parts.extend((options.rules.no_moves != NoMoves::default()).then_some(Label::LastToMoveLoses.into()));
    parts.extend((options.setup_moves > 0).then_some(LiveLabel::FromPosition.into()));
    if let Some(you) = you {
        let marks = LiveSentence::WithAttacks(options.attacks[you as usize], options.attacks[!you as usize]);
        parts.push(LiveSentence::YouAre(you).into());
        parts.extend(options.attacks.contains(&true).then_some(marks.into()));
    }
    parts.iter().map(|part| ui.words.say(part)).collect::<Vec<_>>().join(" · ")
}

pub fn name_field(ui: &Ui, name: &str) -> Element {
    let input = element("input").set("name", "nickname").user_value(name, TextLimit(LONGEST_NAME));
    ui.field(LiveLabel::YourName, input.on_input(|name| Action::message(OwnName(name))))
}

/// Who made the last move, and how long ago. Nothing is said of the player's own, if they have just made it.
pub fn since_last_move(ui: &Ui, state: &State, you: Option<Colour>) -> Option<String> {
    let seconds = ui.calendar.milliseconds.saturating_sub(state.moved_at?) / 1000;
    let colour = !Colour::to_move_after(state.moves.len());
    let (mover, is_news) = (live_name(ui, state, colour), you != Some(colour) || seconds >= 60);
    (is_news && state.moves.len() > state.options.setup_moves)
        .then(|| ui.say(LiveSentence::Moved(mover, seconds)))
}

/// Of the player to move, if their clock runs.
pub fn time_to_move(ui: &Ui, game: &LiveGame) -> Option<String> {
    let clock = game.client.state()?.clock?;
    let seconds = clock.seconds_left(clock.deadline()?.0, ui.now as u64);
    game.client.has_heard().then(|| ui.say(LiveSentence::Left(seconds)))
}

/// Its row in the list of games.
pub fn live_row(ui: &Ui, game: &LiveGame, picture: Option<Scene>) -> Element {
    let Some(state) = game.client.state() else { return element("li") };
    let standing: Sentence = match state.to_move() {
        _ if game.client.is_your_turn() => LiveLabel::YourTurn.into(),
        Some(_) => {
            LiveSentence::ToMove(live_name(ui, state, Colour::to_move_after(game.client.moves().len())))
                .into()
        }
        None if game.waits_for_player() => LiveLabel::Challenge.into(),
        None => LiveLabel::WaitingForOpponent.into(),
    };
    let names =
        Colour::ALL.map(|colour| name_in_record(ui, state, colour, game.client.you().or(state.empty_seat())));
    let facts = since_last_move(ui, state, game.client.you())
        .unwrap_or_else(|| describe_options(ui, state.options, state.clock, None));
    let standing = Vec::from_iter([ui.say(standing)].into_iter().chain(time_to_move(ui, game))).join(" · ");
    let words = span("words")
        .child(span("title").set("dir", "auto").text(names.join(" – ")))
        .child(span("result").text(standing))
        .child(span("note pairing facts").text(facts));
    let row = button("game", Request::LiveGame(game.id.clone()));
    element("li")
        .flag("data-your-turn", game.waits_for_player())
        .child(row.child(span("picture").child(picture)).child(words))
}
