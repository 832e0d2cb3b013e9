use super::goal::Goal;
use crate::record::{CellName, Notation};
use crate::rules::{Board, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    Rules,
    Strategy,
}

/// A short course of steps on one subject. A [`Walk`](super::Walk) plays it.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Stays the same, for links and for remembering progress.
    pub id: String,
    pub chapter: Chapter,
    /// A message's id.
    pub title: String,
    /// The colour in which the first player is shown. The steps name the colours as the rules do.
    pub starter: Colour,
    /// It, or an earlier lesson, has asked for a win, so the learner knows what losing is.
    pub minds_losing: bool,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    /// Where it starts; with none, it goes on from the step before.
    pub position: Option<Board>,
    /// The moves that are animated as the step starts.
    pub shown: Vec<Shown>,
    /// The id of the message that it starts with. The ids of its answers are made from this one.
    pub text: String,
    /// Cells to point at.
    pub marks: Vec<CellName>,
    /// Tracks to light up, each by a cell that it passes.
    pub tracks: Vec<(Colour, CellName)>,
    /// What the learner's move must do: all of these. With none, there is only something to read.
    pub goals: Vec<Goal>,
    /// Whether a wrong move that loses has an answer of its own.
    pub explains_loss: bool,
    /// What the step's text claims about the position. The tests prove each claim.
    pub claims: Vec<String>,
}

impl Step {
    /// The id of the answer to a right move.
    pub fn right(&self) -> String {
        format!("{}-right", self.text)
    }

    /// The id of the answer to a wrong move.
    pub fn wrong(&self) -> String {
        format!("{}-wrong", self.text)
    }

    /// The id of the answer to a wrong move that the opponent punishes with a win.
    pub fn lost(&self) -> String {
        if self.explains_loss { format!("{}-lost", self.text) } else { self.wrong() }
    }

    /// The id of the answer to a move that does what is asked, but loses.
    pub const CARELESS: &str = "lesson-careless";

    /// The id of every message that it can show.
    pub fn messages(&self) -> Vec<String> {
        match self.goals[..] {
            [] => vec![self.text.clone()],
            [Goal::Any] => vec![self.text.clone(), self.right(), Step::CARELESS.to_owned()],
            _ => vec![self.text.clone(), self.right(), self.wrong(), self.lost(), Step::CARELESS.to_owned()],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    Move(Notation),
    /// A quick win, or else the most stubborn defence: a reply that fits whatever the learner has played.
    Best,
}
