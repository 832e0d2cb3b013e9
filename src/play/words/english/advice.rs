use super::{count, player};
use crate::coach::{Motive, Slip};
use crate::play::words::{Advice, AdviceLabel};
use crate::rules::Reason;

pub(super) fn label(label: AdviceLabel) -> &'static str {
    match label {
        AdviceLabel::Attacks => "Attacks",
        AdviceLabel::AttacksFor => "Who sees the attacks",
        AdviceLabel::NoAttackYet => "Nobody attacks now. Any attack will be marked.",
        AdviceLabel::Nobody => "Nobody",
        AdviceLabel::Both => "Both",
        AdviceLabel::Hint => "Hint",
        AdviceLabel::Looking => "Looking for a good move…",
        AdviceLabel::ShowTheMove => "Show the move",
        AdviceLabel::PlayIt => "Play this move",
        AdviceLabel::Guard => "Ask before a move that loses at once",
        AdviceLabel::Off => "Don’t ask",
        AdviceLabel::On => "Ask",
        AdviceLabel::ThatMoveLoses => "Careful, that move loses",
        AdviceLabel::ChooseAnother => "Choose another",
        AdviceLabel::PlayAnyway => "Play it anyway",
        AdviceLabel::Coach => "Coach",
        AdviceLabel::Review => "Review",
        AdviceLabel::Reviewing => "Going through the moves…",
        AdviceLabel::Cancel => "Cancel",
        AdviceLabel::Graph => "Graph of who stood better",
        AdviceLabel::FromMove => "From move",
        AdviceLabel::TurningPoints => "Turning points",
        AdviceLabel::ShowWhy => "Show why",
        AdviceLabel::BetterMove => "Better move",
        AdviceLabel::TryAgain => "Try again",
        AdviceLabel::WhatCouldFollow => "This could follow",
        AdviceLabel::BetterWay => "The computer would play this",
        AdviceLabel::Return => "Back to the game",
        AdviceLabel::Analysis => "Analysis",
        AdviceLabel::PickToPreview => "Pick a move to see it.",
        AdviceLabel::OnlyAPreview => "Just a preview",
        AdviceLabel::Level => "The game is level",
    }
}

pub(super) fn say(advice: &Advice) -> String {
    match *advice {
        Advice::Attack(colour, ref cells) => {
            format!("{} attacks at {}.", player(colour), cells.join(" and "))
        }
        Advice::LookAt(cell) => format!("Look at {cell}. Which tile should go there?"),
        Advice::Because(chosen, motive) => format!("{chosen} {}.", because(motive)),
        Advice::WouldLose { winner, by, is_own_doing: true } => {
            format!("It would complete {}’s {}, like this.", player(winner), track(by))
        }
        Advice::WouldLose { winner, by, .. } => {
            format!("{} could then complete a {}, like this.", player(winner), track(by))
        }
        Advice::Played { number, mover, played } => {
            format!("Move {number}: {} played {played}", player(mover))
        }
        Advice::Slip(Slip::LostAtOnce, _) => "This lost the game at once.".to_owned(),
        Advice::Slip(Slip::AllowedWin(moves), _) => format!("This allowed a win in {moves}."),
        Advice::Slip(Slip::MissedWin(moves), _) => format!("There was a win in {moves}."),
        Advice::Slip(Slip::Mistake, other) => format!("This made things easier for {}.", player(other)),
        Advice::TurningPoints(0) => "No big mistake was found.".to_owned(),
        Advice::TurningPoints(1) => "The game had one turning point. Pick it to see why.".to_owned(),
        Advice::TurningPoints(found) => format!("The game had {}. Pick one.", count(found, "turning point")),
        Advice::FindBetter(played) => format!("Find a better move than {played}."),
        Advice::Line(ref moves) => moves.clone(),
        Advice::WinsIn(colour, moves) => format!("{} wins in\u{A0}{moves}", player(colour)),
        Advice::StandsBetter(colour) => format!("{} stands better", player(colour)),
        Advice::Share(colour, share) => format!("{} {share}%", player(colour)),
    }
}

fn because(motive: Motive) -> String {
    match motive {
        Motive::Wins(by) => format!("completes your {} and wins", track(by)),
        Motive::DoubleAttack => "makes two attacks at once".to_owned(),
        Motive::WinsIn(moves) => format!("wins in {}", count(moves as usize, "move")),
        Motive::Stops(colour, by) => format!("stops {}’s {}", player(colour), track(by)),
        Motive::StopsThreat(colour) => format!("stops {} from winning in two moves", player(colour)),
        Motive::Attacks => "makes an attack, which must be stopped".to_owned(),
        Motive::ThreatensL => "threatens to win in two moves".to_owned(),
        Motive::Quiet => "is the best move that the computer can find".to_owned(),
    }
}

pub(super) fn track(by: Reason) -> &'static str {
    if by == Reason::Line { "line" } else { "loop" }
}
