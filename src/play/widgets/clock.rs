//! A player's clock, and their points.

use super::element::{Element, span};
use super::ui::Ui;
use crate::live::{Clock, Score};
use crate::rules::Colour;
use crate::text::{LiveLabel, LiveSentence};

/// With more seconds than these, a clock shows only days or hours.
const MOST_EXACT: u64 = 2 * 3600;

/// When the running clock next reads differently. One that counts hours is looked at once a minute.
pub fn next_change(clock: Clock, now: u64) -> Option<u64> {
    let is_exact = clock.seconds_left(clock.deadline()?.0, now) <= MOST_EXACT + 60;
    if is_exact { clock.next_second(now) } else { Some(now + 60_000) }
}

/// For a clock that may have run on while the server could not be reached.
pub fn unknown_clock(ui: &Ui) -> Element {
    span("clock").set("role", "timer").set("aria-label", ui.say(LiveLabel::ClockUnknown)).text("–:––")
}

pub fn player_clock(ui: &Ui, clock: Clock, colour: Colour) -> Element {
    let is_running = clock.deadline().is_some_and(|(mover, _)| mover == colour);
    timer_face(ui, clock.seconds_left(colour, ui.now as u64), is_running)
}

pub fn timer_face(ui: &Ui, seconds: u64, is_running: bool) -> Element {
    span("clock")
        .set("role", "timer")
        .set("aria-label", ui.say(LiveSentence::TimeLeft(written(ui, seconds))))
        .flag("data-running", is_running)
        .flag("data-low", seconds <= Clock::LOW_SECONDS)
        .text(written(ui, seconds))
}

pub fn time_left(ui: &Ui, clock: Clock, colour: Colour) -> String {
    written(ui, clock.seconds_left(colour, ui.now as u64))
}

/// `None` until a game has ended.
pub fn tally(ui: &Ui, score: Score, colour: Colour) -> Option<Element> {
    let (points, has_points) = (score.written(colour), score != Score::default());
    let name = ui.say(LiveSentence::Score(points.clone()));
    has_points.then(|| {
        span("tally")
            .set("role", "img")
            .set("aria-label", name.clone())
            .set("title", name)
            .set("data-points", points)
    })
}

fn written(ui: &Ui, seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        _ if seconds > MOST_EXACT => ui.say(LiveSentence::Duration(seconds)),
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
