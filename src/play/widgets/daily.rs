//! How the puzzle of the day stands.

use super::ui::Ui;
use crate::play::services::progress::{DailyRecord, Mark};
use crate::text::TrainingLabel;

/// Today's task or that it is done, and the streak if there is one.
pub fn about_daily(ui: &Ui, record: &DailyRecord) -> Vec<String> {
    let day = ui.calendar.daily();
    let task = if record.has(day, Mark::Finished) {
        TrainingLabel::DoneToday
    } else {
        TrainingLabel::WinIn(day.own_moves())
    };
    let streak = Some(record.streak_on(day)).filter(|&days| days > 0).map(TrainingLabel::Streak);
    [task].into_iter().chain(streak).map(|label| ui.say(label)).collect()
}
