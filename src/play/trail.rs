//! The page's entries in the browser's history. Each thing that is open has one, so that Back closes it.

use std::mem::take;

/// An entry of the history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// How many things were open in it. `None` in one that the page has not written, such as a new link's.
    pub depth: Option<usize>,
    /// With its `#`, or empty.
    pub fragment: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryStep {
    Replace(Entry),
    Push(Entry),
    /// Goes back to the entry of this depth, and answers with [`Action::Arrive`](super::Action::Arrive).
    BackTo(usize),
}

pub(super) enum Arrival {
    /// The address is new to the page.
    Link,
    /// The player has gone back or forwards to where so many things were open.
    Depth(usize),
    /// The page itself went back.
    Expected,
}

#[derive(Default)]
pub(super) struct Trail {
    /// `None` until the browser has told it.
    current: Option<Entry>,
    /// What the address should hold. An older entry may still hold a link that the game has left behind.
    fragment: String,
    is_going_back: bool,
}

impl Trail {
    pub fn arrive(&mut self, entry: Entry) -> Arrival {
        let was_going_back = take(&mut self.is_going_back);
        let arrival = match (&self.current, entry.depth) {
            (Some(_), Some(_)) if was_going_back => Arrival::Expected,
            (Some(left), Some(depth)) if left.depth.unwrap_or(0) != depth => Arrival::Depth(depth),
            _ => {
                self.fragment.clone_from(&entry.fragment);
                Arrival::Link
            }
        };
        self.current = Some(entry);
        arrival
    }

    pub fn set_fragment(&mut self, fragment: String) {
        self.fragment = fragment;
    }

    pub fn clear_fragment(&mut self) {
        self.fragment.clear();
    }

    /// The steps that bring the history to this depth. Going back takes a moment, and nothing is done meanwhile.
    pub fn steps_to(&mut self, wanted: usize) -> Vec<HistoryStep> {
        let Some(current) = self.current.as_mut().filter(|_| !self.is_going_back) else { return Vec::new() };
        let depth = current.depth.unwrap_or(0);
        let entry = |depth| Entry { depth: Some(depth), fragment: self.fragment.clone() };
        let mut steps = Vec::new();
        if current.fragment != self.fragment || (current.depth.is_none() && wanted > 0) {
            *current = entry(depth);
            steps.push(HistoryStep::Replace(entry(depth)));
        }
        for deeper in depth + 1..=wanted {
            *current = entry(deeper);
            steps.push(HistoryStep::Push(entry(deeper)));
        }
        if wanted < depth {
            self.is_going_back = true;
            steps.push(HistoryStep::BackTo(wanted));
        }
        steps
    }
}
