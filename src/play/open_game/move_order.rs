//! A game's tree in the order of the move list: each variation follows the move that it replaces. The moves
//! of a set-up are left out.

use crate::record::{Game, NodeId};

#[derive(Clone, Copy)]
pub struct Listed {
    pub node: NodeId,
    /// 0 for the main line.
    pub depth: usize,
    pub starts_variation: bool,
}

pub fn in_list_order(game: &Game) -> Vec<Listed> {
    let mut listed = Vec::new();
    let start = game.main_line_at(game.setup_moves()).unwrap_or_default();
    let mut waiting = vec![Listed { node: start, depth: 0, starts_variation: false }];
    while let Some(entry @ Listed { node, depth, .. }) = waiting.pop() {
        let variation = |&node: &NodeId| Listed { node, depth: depth + 1, starts_variation: true };
        match game.next(node) {
            Some(node) => waiting.push(Listed { node, depth, starts_variation: false }),
            None => waiting.extend(game.children(node).iter().rev().map(variation)),
        }
        if node == start {
            continue;
        }
        let Some(parent) = game.parent(node) else { continue };
        if !entry.starts_variation {
            waiting.extend(game.children(parent)[1..].iter().rev().map(variation));
        }
        listed.push(entry);
    }
    listed
}
