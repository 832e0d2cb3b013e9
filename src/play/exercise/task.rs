//! What a lesson or a puzzle asks of the player.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::board::scene::Marks;
use crate::coach::ExerciseKind;
use crate::play::action::Action;
use crate::play::navigation::Host;
use crate::play::request::Preview;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::services::progress::Mark;
use crate::play::widgets::element::Element;
use crate::play::widgets::ui::Ui;
use crate::rules::{Board, Colour, Move};
use crate::text::{Sentence, TrainingLabel};

/// What the player's last move has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Fresh,
    /// The try is on the board, and the engine is proving it.
    Checking,
    Right,
    /// The task was to find a move that is refused, and its refusal stays in sight.
    RightlyRefused,
    /// The try and its refutation are on the board. Only a puzzle says whether it loses.
    Wrong {
        loses: bool,
    },
}

pub trait Task {
    fn kind(&self) -> ExerciseKind;

    fn id(&self) -> &str;

    /// What its course needs to resume it at this time.
    fn state(&self, now: f64) -> Value;

    /// The colour in which the first player is shown.
    fn starter(&self) -> Colour {
        Colour::White
    }

    /// The position that the task has reached, without any wrong try.
    fn board(&self) -> &Board;

    /// As a step starts: how many of the board's last moves are played one by one.
    fn opening_moves(&self) -> usize {
        0
    }

    /// A right move is still to be found.
    fn is_open(&self) -> bool;

    fn is_finished(&self) -> bool;

    fn marks(&self) -> Marks {
        Marks::default()
    }

    fn solution(&self) -> Option<Move>;

    /// Judges a move, even one that the rules refuse, and gives the moves that answer it. `None` if nothing comes of it.
    fn judge(&mut self, chosen: Move) -> Option<(Standing, Vec<Move>)>;

    /// What the engine must prove while the standing is [`Standing::Checking`].
    fn request(&self) -> Option<EngineRequest> {
        None
    }

    /// As [`Task::judge`], once the engine has answered.
    fn on_answer(&mut self, _: Answer) -> Option<(Standing, Vec<Move>)> {
        None
    }

    /// Goes to the next step, and tells whether there was one.
    fn advance(&mut self, _: &mut Host) -> bool {
        false
    }

    /// Goes back to the first step.
    fn restart(&mut self, host: &mut Host);

    /// The player has made a wrong try, or asked for help.
    fn on_failed(&mut self, _: Mark, _: &mut Host) {}

    /// While the task is against the clock: when its time is up. It then gives no help, and goes on by itself.
    fn deadline(&self) -> Option<f64> {
        None
    }

    fn on_time_up(&mut self) {}

    fn on_finished(&mut self, host: &mut Host);

    /// What is offered once it is finished, the natural next step first.
    fn next_steps(&self, ui: &Ui) -> Vec<(Sentence, Action)>;

    /// Its solution, with words for each move.
    fn explanation(&self) -> Option<Preview> {
        None
    }

    fn banner(&self, ui: &Ui) -> Element;

    /// The status: a headline, if there is one, and the rest. `was_shown` if the page has played for the solver.
    fn words(&self, standing: Standing, was_shown: bool, ui: &Ui) -> (Option<TrainingLabel>, String);

    /// Whether the status also says how a tile is laid.
    fn explains_controls(&self) -> bool {
        false
    }
}

#[derive(Debug, PartialEq)]
pub enum ExerciseAction {
    /// With how often a task has been set, so that each step's button is a different one.
    Proceed(u32),
    Hint,
    ShowSolution,
    Restart,
    Explain,
}
