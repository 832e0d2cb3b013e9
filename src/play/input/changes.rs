//! Drops a press on a button that the server or the computer has just given another meaning.
//!
//! The player decided on it while it said something else. A button that appears where there was none counts at once.

use std::collections::HashMap;

use crate::play::action::Action;
use crate::play::widgets::element::{Element, Node, Response, Trigger};

/// Milliseconds that a player needs to see a change and hold back.
const REACTION_TIME: f64 = 500.0;

#[derive(Default)]
pub struct ChangeFilter {
    /// What each button of the page does, by its way from the root.
    buttons: HashMap<Vec<usize>, Action>,
    /// The actions that have just taken the place of others, and until when they are dropped.
    recent: Vec<(Action, f64)>,
}

impl ChangeFilter {
    /// The page is now this. `is_unforeseen` if the player has done nothing to change it.
    pub fn on_page(&mut self, root: &Element, is_unforeseen: bool, now: f64) {
        let before = std::mem::take(&mut self.buttons);
        collect_buttons(root, &mut Vec::new(), &mut self.buttons);
        self.recent.retain(|&(_, until)| now < until);
        if is_unforeseen {
            let changed = self
                .buttons
                .iter()
                .filter(|(way, action)| before.get(*way).is_some_and(|old| old != *action));
            self.recent.extend(changed.map(|(_, action)| (action.clone(), now + REACTION_TIME)));
        }
    }

    pub fn accepts(&self, action: &Action, now: f64) -> bool {
        !self.recent.iter().any(|(recent, until)| now < *until && recent == action)
    }
}

fn collect_buttons(element: &Element, way: &mut Vec<usize>, buttons: &mut HashMap<Vec<usize>, Action>) {
    if let Some((_, Response::Fixed(action))) =
        element.handlers.iter().find(|(trigger, _)| *trigger == Trigger::Click)
    {
        buttons.insert(way.clone(), action.clone());
        return;
    }
    for (index, child) in element.children.iter().enumerate() {
        if let Node::Element(child) = child {
            way.push(index);
            collect_buttons(child, way, buttons);
            way.pop();
        }
    }
}
