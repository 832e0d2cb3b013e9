//! The page's entries in the browser's history. Each open screen has one, so that Back closes it.

use crate::play::effect::{HistoryEntry, HistoryStep};

/// How the browser came to an entry.
pub enum Arrival {
    /// The address is new to the page.
    Link,
    /// The page was loaded at an entry that it has seen before.
    Reload,
    /// The player has gone back or forwards to where so many things were open.
    Depth(usize),
    /// The page itself went back.
    Expected,
}

#[derive(Default)]
pub struct BrowserHistory {
    /// `None` until the browser has reported it.
    current: Option<HistoryEntry>,
    /// The fragment that the page was opened with, for as long as it is true of what the page shows.
    link: String,
    is_going_back: bool,
}

impl BrowserHistory {
    pub fn on_entry(&mut self, entry: HistoryEntry) -> Arrival {
        let was_going_back = std::mem::take(&mut self.is_going_back);
        let arrival = match (&self.current, entry.depth) {
            (Some(_), Some(_)) if was_going_back => Arrival::Expected,
            (Some(left), Some(depth)) if left.depth.unwrap_or(0) != depth => Arrival::Depth(depth),
            (None, Some(_)) => Arrival::Reload,
            _ => Arrival::Link,
        };
        if matches!(arrival, Arrival::Link | Arrival::Reload) {
            self.link.clone_from(&entry.fragment);
        }
        self.current = Some(entry);
        arrival
    }

    pub fn clear_link(&mut self) {
        self.link.clear();
    }

    /// The steps that bring the history to this depth, with the top screen's own fragment if it has one. Going back takes
    /// a moment, and nothing is done meanwhile.
    pub fn steps_to(&mut self, wanted: usize, fragment: Option<String>) -> Vec<HistoryStep> {
        if fragment.is_some() {
            self.link.clear();
        }
        let (Some(current), false) = (&mut self.current, self.is_going_back) else { return Vec::new() };
        let (depth, fragment) = (current.depth.unwrap_or(0), fragment.unwrap_or_else(|| self.link.clone()));
        let entry = |depth| HistoryEntry { depth: Some(depth), fragment: fragment.clone() };
        let mut steps = Vec::new();
        // An entry gets its depth at once, which tells a reload from opening its address again.
        let needs_depth = current.depth.is_none();
        if current.fragment != fragment || needs_depth {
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
