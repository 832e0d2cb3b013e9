//! What the browser's Back closes. The history follows what is open after each action, so no action needs to
//! remember it.

use super::{App, Purpose};
use crate::play::trail::{Arrival, Entry};
use crate::play::{Action, AdviceAction, Effect, OpenAction, TrainingAction};

impl App {
    /// The action that closes each thing that is open, the one in front last.
    fn closers(&self) -> Vec<Action> {
        let adviser = &self.adviser;
        let is_line_shown = adviser.demonstration.as_ref().is_some_and(|it| it.purpose != Purpose::Preview);
        let layers = [
            (adviser.reviewing.is_some(), Action::Advise(AdviceAction::Close)),
            (adviser.analysis.is_some(), Action::Advise(AdviceAction::Close)),
            (is_line_shown, Action::Advise(AdviceAction::Return)),
            (self.exercise().is_some(), Action::Training(TrainingAction::Leave)),
            (self.dialog.is_some(), Action::Close),
        ];
        layers.into_iter().filter_map(|(is_open, close)| is_open.then_some(close)).collect()
    }

    pub(super) fn arrive_at(&mut self, entry: Entry) {
        let fragment = entry.fragment.clone();
        match self.trail.arrive(entry) {
            Arrival::Link => self.take(Action::Read(OpenAction::Link(fragment))),
            Arrival::Depth(depth) => {
                let mut closers = self.closers();
                while closers.len() > depth
                    && let Some(close) = closers.pop()
                {
                    self.take(close);
                }
            }
            Arrival::Expected => {}
        }
    }

    pub(super) fn follow_with_history(&mut self) {
        for step in self.trail.steps_to(self.closers().len()) {
            self.effects.push(Effect::History(step));
        }
    }
}
