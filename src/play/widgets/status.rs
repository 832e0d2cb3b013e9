//! The status line: whose turn it is, what the last move did, or why one was refused.

use super::element::{Element, element, span};
use super::ui::Ui;
use crate::board::view::Device;
use crate::play::status::{Status, Tone};
use crate::record::{CellName, MoveFault, Notation};
use crate::rules::{Axis, Bounds, Colour, IllegalMove, Outcome};
use crate::text::{Advice, Label, Sentence};

/// For how many moves the status explains how to make one.
const EXPLAINED_MOVES: usize = 3;

pub fn status_line(ui: &Ui, status: &Status) -> Element {
    let tone = match status.tone {
        Tone::Plain => "plain",
        Tone::Refusal => "refusal",
        Tone::Result => "result",
    };
    // The full stop parts headline and details wherever they run on in one line, or are read aloud.
    let details = sentences_of(ui, "details", &status.details);
    let headline = ui.words.say(&status.headline);
    let stop = span("stop").text(match headline.ends_with(['!', '?', '！', '？']) {
        _ if details.children.is_empty() => String::new(),
        true => " ".to_owned(),
        false => ui.say(Label::FullStop),
    });
    element("p")
        .class("status")
        .set("role", "status")
        .set("data-tone", tone)
        .child(element("strong").text(headline).child(stop))
        .child(details)
}

/// A status is read aloud whole at each change, so what is announced anyway is kept out of it.
pub fn sentences_of(ui: &Ui, class: &'static str, sentences: &[Sentence]) -> Element {
    let mut parts = Vec::new();
    for sentence in sentences {
        let gap = if parts.is_empty() { "" } else { " " };
        let part = |sentence: &Sentence| element("span").text(gap.to_owned() + &ui.words.say(sentence));
        let plain = if ui.shows_notation { None } else { sentence.without_notation() };
        match plain {
            None => parts.push(part(sentence).flag("aria-hidden", sentence.is_for_the_eye())),
            Some(plain) => {
                parts.extend(plain.iter().map(|plain| part(plain).flag("aria-hidden", true)));
                parts.extend((!sentence.is_for_the_eye()).then(|| part(sentence).class("unseen")));
            }
        }
    }
    span(class).children(parts)
}

/// What comes before anything that a screen has to say: an error, a file being read, a refused move.
pub fn urgent_status(ui: &Ui) -> Option<Status> {
    input_status(ui).or_else(|| {
        let refusal = ui.board.refusal().filter(|&refusal| refusal != IllegalMove::GameOver)?;
        Some(Status::refusal(Label::NotAllowed, vec![about_refusal(ui, refusal, ui.board.board().bounds())]))
    })
}

/// The last input's error, or that it is still being read.
pub fn input_status(ui: &Ui) -> Option<Status> {
    let error = ui.error.map(|error| error.status.clone());
    error.or_else(|| ui.is_reading.then(|| Status::plain(Label::Reading, Vec::new())))
}

/// Advice, unless the player is choosing a tile or something has gone wrong. `None` leaves the status as it is.
pub fn advice_status(ui: &Ui, status: Status) -> Option<Status> {
    match urgent_status(ui) {
        Some(urgent) => Some(urgent),
        None if ui.is_choosing_tile() || ui.board.refusal().is_some() => None,
        None if ui.has_engine_failed() => Some(engine_failure()),
        None => Some(status),
    }
}

pub fn engine_failure() -> Status {
    Status::refusal(Label::ComputerFailed, vec![Label::GameIsKept.into()])
}

/// Why a typed move cannot be played. In a list of moves it has a number.
pub fn mistyped(ui: &Ui, number: Option<usize>, text: &str, fault: MoveFault) -> Status {
    let reason = match fault {
        MoveFault::Notation(_) => Label::HowToWriteAMove.into(),
        MoveFault::Illegal(refusal, bounds) => about_refusal(ui, refusal, bounds),
    };
    Status::refusal(Sentence::CannotPlay { number, text: text.to_owned() }, vec![reason])
}

/// What the result means for the player. It stands over the status, which names the winner's colour. Both arguments
/// have the colours on the screen.
pub fn verdict_for(ui: &Ui, you: Colour, outcome: Outcome) -> Option<Element> {
    let label = match outcome.winner() {
        Some(winner) if winner == you => Label::YouWin,
        Some(_) => Label::YouLose,
        None => Label::ItIsADraw,
    };
    let is_shown = ui.board.outcome().is_some() && ui.error.is_none();
    is_shown.then(|| element("h2").class("verdict").text(ui.say(label)))
}

pub fn about_refusal(ui: &Ui, refusal: IllegalMove, bounds: Bounds) -> Sentence {
    let refusal = match refusal {
        IllegalMove::ThreeTracks { cell, colour } => {
            IllegalMove::ThreeTracks { cell, colour: ui.appearance.shown(colour) }
        }
        other => other,
    };
    Sentence::Refusal(refusal, bounds)
}

pub fn result_status(ui: &Ui, outcome: Outcome) -> Status {
    let board = ui.board.board();
    let (mover, outcome) = (!board.to_move(), outcome.shown_with(ui.appearance.starter));
    let moves = ui.board.moves_played();
    let mut details =
        Vec::from_iter((moves > 0).then(|| Sentence::GameLength { moves, tiles: board.tile_count() }));
    if Colour::ALL.into_iter().all(|colour| board.is_complete(colour)) {
        details.push(Label::BothComplete.into());
    } else if moves > 0 && board.is_complete(!mover) {
        details.push(Sentence::CompletedForOpponent(ui.appearance.shown(mover)));
    }
    if let Some(refusal) = ui.board.refusal() {
        details = vec![Sentence::Refusal(refusal, board.bounds())];
    }
    Status { tone: Tone::Result, headline: Sentence::Result(outcome), details }
}

/// While the move is someone's elsewhere, `waiting` has what to say of that.
pub fn turn_status(ui: &Ui, is_yours: bool, waiting: Option<Vec<Sentence>>) -> Status {
    let board = ui.board.board();
    let colour = ui.appearance.shown(board.to_move());
    let headline = if is_yours { Label::YourTurn(colour).into() } else { Sentence::ToMove(colour) };
    let then = |label: Label| [about_last_move(ui), vec![label.into()]].concat();
    let details = match ui.board.aim().map(|aim| aim.device) {
        Some(Device::Touch) => return Status::plain(Label::PickATile, vec![Label::HoldToTry.into()]),
        Some(Device::Keyboard) if board.tile_count() > 0 => about_keyboard_aim(ui),
        _ if waiting.is_some() => [about_last_move(ui), waiting.unwrap_or_default()].concat(),
        Some(Device::Mouse) if are_controls_explained(ui) => then(Label::HowToPoint),
        // With one person at the screen, either move may be the first that is made beside a tile.
        _ if is_yours && (1..=2).contains(&board.move_count()) => then(Label::HowToStart),
        _ if board.move_count() == 1 => vec![Label::HowToStart.into()],
        _ => about_last_move(ui),
    };
    Status::plain(headline, [details, marked_attacks(ui)].concat())
}

fn are_controls_explained(ui: &Ui) -> bool {
    (1..=EXPLAINED_MOVES).contains(&ui.board.board().move_count())
}

pub fn about_keyboard_aim(ui: &Ui) -> Vec<Sentence> {
    let (board, aim) = (ui.board.board(), ui.board.aim());
    let Some((aim, chosen)) = aim.and_then(|aim| Some((aim, aim.chosen()?))) else {
        return about_last_move(ui);
    };
    let effect = match aim.refusal {
        Some(refusal) => about_refusal(ui, refusal, board.bounds()),
        None => Sentence::WouldForce(Notation::of(chosen, board), aim.forced.len()),
    };
    [effect].into_iter().chain(are_controls_explained(ui).then_some(Label::HowToUseKeys.into())).collect()
}

pub fn about_last_move(ui: &Ui) -> Vec<Sentence> {
    let board = ui.board.board();
    let (Some(last), 1..) = (board.last_turn().next(), ui.board.moves_played()) else {
        return Vec::new();
    };
    let (before, after) = (board.previous_bounds(), board.bounds());
    let laid = Sentence::Played(Notation::within(last, before), board.last_turn().len() - 1);
    let locks = |&axis: &Axis| {
        Some(after.length(axis)) == board.rules().variant.frame() && before.length(axis) < after.length(axis)
    };
    std::iter::once(laid).chain(Axis::ALL.into_iter().filter(locks).map(Sentence::FrameFixed)).collect()
}

fn marked_attacks(ui: &Ui) -> Vec<Sentence> {
    let view = ui.board;
    let describe = |colour| {
        let own = view.marks.attacks.iter().filter(|attack| attack.colour == colour);
        let mut cells =
            Vec::from_iter(own.map(|it| CellName::of(it.moves[0].cell, view.board().bounds()).to_string()));
        cells.dedup();
        (!cells.is_empty()).then(|| Advice::Attack(ui.appearance.shown(colour), cells).into())
    };
    Colour::ALL.into_iter().filter_map(describe).collect()
}
