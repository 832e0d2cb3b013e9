//! The engine's scores in words. Colours passed in are the rules'.

use super::ui::Ui;
use crate::engine::{Score, Value};
use crate::rules::Colour;
use crate::text::{Advice, AdviceLabel, Sentence};

/// An expected result nearer to 0 than this favours nobody.
const LEVEL: f32 = 0.15;

/// Who stands better, given the mover's score.
pub fn judgement(ui: &Ui, mover: Colour, score: Score) -> Sentence {
    match score {
        Score::Estimate(_) => leaning(ui, mover, score.expectation()),
        Score::Solved(Value::Draw) => AdviceLabel::DrawWithBestPlay.into(),
        Score::Solved(_) => Advice::WinsWithBestPlay(leader(ui, mover, score.expectation())).into(),
        Score::Win { .. } | Score::Loss { .. } => standing_of(ui, mover, score),
    }
}

/// Who stands better, given the result that a colour can expect.
pub fn leaning(ui: &Ui, colour: Colour, expectation: f32) -> Sentence {
    if expectation.abs() < LEVEL {
        AdviceLabel::Level.into()
    } else {
        Advice::StandsBetter(leader(ui, colour, expectation)).into()
    }
}

/// The same as a number. Only a proof is called a win or a draw, or reaches a hundred.
pub fn standing_of(ui: &Ui, mover: Colour, score: Score) -> Sentence {
    let leader = leader(ui, mover, score.expectation());
    match (score.proven(), score.mate()) {
        (_, Some(moves)) => Advice::WinsIn(leader, moves.unsigned_abs()).into(),
        (Some(Value::Draw), None) => AdviceLabel::Draw.into(),
        (Some(_), None) => Advice::Wins(leader).into(),
        (None, None) => {
            Advice::Share(leader, ((50.5 + 50.0 * score.expectation().abs()) as u32).min(99)).into()
        }
    }
}

fn leader(ui: &Ui, colour: Colour, expectation: f32) -> Colour {
    ui.appearance.shown(if expectation < 0.0 { !colour } else { colour })
}
