//! Joins two versions of one game, so that nothing of either is lost.

use super::tree::GameTree;
use crate::record::{Game, GameError, NodeId};

/// `own` gains the moves and comments that it lacks. Where the two differ in the title, a name, the main line or
/// the result, the later one counts.
pub fn merge_versions(own: &mut Game, other: &Game, is_other_later: bool) -> Result<(), GameError> {
    let (own_line, other_line) = (own.moves(own.end()), other.moves(other.end()));
    let goes_further = other_line.starts_with(&own_line) && own.outcome().is_none();
    let other_ending = other.ending(other.end());
    let is_behind = own_line.starts_with(&other_line) && other_ending.is_none();
    add_moves_and_comments(own, other)?;
    if !is_behind && (is_other_later || (goes_further && other_line != own_line)) {
        let end = own.follow(&other_line);
        own.set_end(end)?;
        own.set_ending(end, other_ending);
    }
    let [first, second] = &mut own.names;
    let texts = [(&mut own.title, &other.title), (&mut own.date, &other.date)];
    for (text, others) in texts.into_iter().chain([(first, &other.names[0]), (second, &other.names[1])]) {
        if !others.is_empty() && (is_other_later || text.is_empty()) {
            text.clone_from(others);
        }
    }
    Ok(())
}

fn add_moves_and_comments(own: &mut Game, other: &Game) -> Result<(), GameError> {
    let mut waiting = vec![(NodeId::START, NodeId::START)];
    while let Some((node, others)) = waiting.pop() {
        let (comment, added) = (own.comment(node), other.comment(others));
        if !comment.contains(added) {
            let joined =
                if added.contains(comment) { added.to_owned() } else { format!("{comment}\n{added}") };
            own.set_comment(node, joined);
        }
        for &child in other.children(others) {
            let chosen = other.move_to(child).expect("a move leads to every child");
            let known = own.child(node, chosen);
            waiting.push((known.map_or_else(|| own.try_move(node, chosen), Ok)?, child));
        }
    }
    Ok(())
}
