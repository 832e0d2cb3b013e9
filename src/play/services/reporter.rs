//! After each action: what is read aloud, and what is sounded.

use super::announcer::Subject;
use super::sounds::{Signal, Sounds};
use crate::live::Clock;
use crate::play::page_state::PageState;
use crate::text::LiveLabel;

#[derive(Default)]
pub struct Reporter {
    sounds: Sounds,
    /// What the player's running clock showed after the last action, if it was low.
    low_seconds: Option<u64>,
}

impl Reporter {
    /// `own_clock` is there if the clock that runs belongs to someone at this screen.
    pub fn report(&mut self, page: &mut PageState, tells_attacks: bool, own_clock: Option<Clock>) {
        let change = page.board.take_change();
        let subject = Subject { view: &page.board, appearance: page.appearance(), change, tells_attacks };
        page.announcer.update(&subject, &page.words);
        self.warn_of_time(page, own_clock);
        let (signal, is_muted) = (page.feedback.signal.take(), page.settings().is_muted);
        page.effects.extend(self.sounds.update(&page.board, change, signal, is_muted, page.now));
    }

    fn warn_of_time(&mut self, page: &mut PageState, clock: Option<Clock>) {
        let seconds = clock.and_then(|clock| Some(clock.seconds_left(clock.deadline()?.0, page.now as u64)));
        let low = seconds.filter(|&seconds| seconds <= Clock::LOW_SECONDS);
        if std::mem::replace(&mut self.low_seconds, low) != low && low.is_some() {
            page.feedback.signal.get_or_insert(Signal::Tick);
            if low == Some(Clock::LOW_SECONDS) {
                page.announcer.announce(page.words.label(LiveLabel::TenSeconds));
            }
        }
    }
}
