//! A player's clock, and their points.

use super::element::{Element, span};
use super::ui::Ui;
use crate::live::{Clock, Score};
use crate::rules::Colour;
use crate::text::LiveSentence;

pub fn player_clock(ui: &Ui, clock: Clock, colour: Colour) -> Element {
    let is_running = clock.deadline().is_some_and(|(mover, _)| mover == colour);
    timer_face(ui, clock.seconds_left(colour, ui.now as u64), is_running)
}

pub fn timer_face(ui: &Ui, seconds: u64, is_running: bool) -> Element {
    span("clock")
        .set("role", "timer")
        .set("aria-label", ui.say(LiveSentence::TimeLeft(written(seconds))))
        .flag("data-running", is_running)
        .flag("data-low", seconds <= Clock::LOW_SECONDS)
        .text(written(seconds))
}

pub fn time_left(ui: &Ui, clock: Clock, colour: Colour) -> String {
    written(clock.seconds_left(colour, ui.now as u64))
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

fn written(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
