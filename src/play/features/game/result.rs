//! The end of a game: what it means for the player, the ladder of levels, and what to do next.

use super::action::GameAction;
use crate::engine::Level;
use crate::play::action::Action;
use crate::play::open_game::OpenGame;
use crate::play::request::Request;
use crate::play::services::progress::Progress;
use crate::play::widgets::element::{Element, span};
use crate::play::widgets::ui::Ui;
use crate::rules::{Colour, Outcome};
use crate::text::{AdviceLabel, Label, Sentence};

/// The colour of the only person here and the outcome, as on the screen, while the end of their game is in sight.
pub fn own_result(game: &OpenGame) -> Option<(Colour, Outcome)> {
    let outcome = game.game().outcome()?.shown_with(game.game().starter);
    if game.is_at_end() { Some((game.seats().you()?, outcome)) } else { None }
}

/// The buttons for a position in which the game is over. The first is the natural next step.
pub fn after_game(ui: &Ui, game: &OpenGame, progress: &Progress) -> Vec<Element> {
    let is_final = game.is_at_end() && !game.is_unsent();
    let again = is_final.then(|| (Label::PlayAgain.into(), Action::message(GameAction::PlayAgain)));
    let review = game.cursor().has_moves().then(|| (AdviceLabel::Review.into(), Request::Review.into()));
    let lesson =
        game.cursor().has_moves().then(|| (Label::WhereItWentWrong.into(), Request::WhereItTurned.into()));
    let has_lost = own_result(game).is_some_and(|(you, outcome)| outcome.winner() == Some(!you));
    let share = is_final.then(|| (Label::ShareResult.into(), Request::Share.into()));
    let challenge = |level: Level| (Sentence::TryLevel(level), Request::StartAgainst(level).into());
    let against = own_result(game).zip(game.beaten_level().or(game.seats().level()));
    let has_won = against.and_then(|((you, outcome), level)| Some((outcome.winner()? == you, level)));
    let offers: Vec<Option<(Sentence, Action)>> = match has_won {
        Some((true, level)) => {
            vec![Level::new(level.number() + 1).map(challenge), again, review, share]
        }
        Some((false, level)) => {
            let easier = Level::new(level.number() - 1).filter(|&easier| easier >= progress.next_level());
            vec![lesson, again, easier.map(challenge).or(share)]
        }
        None if has_lost => vec![lesson, again, share],
        None => vec![again, review, share],
    };
    let buttons = offers.into_iter().flatten().enumerate().map(|(index, (words, action))| {
        ui.button(if index == 0 && is_final { "pill primary" } else { "pill" }, words, action)
    });
    let is_uncounted = matches!(has_won, Some((true, _))) && game.beaten_level().is_none();
    let standing = against.map(|(_, level)| {
        if is_uncounted {
            ui.label("note uncounted", Label::NotOnLadder)
        } else {
            ladder(ui, level, progress)
        }
    });
    standing.into_iter().chain(buttons).collect()
}

fn ladder(ui: &Ui, played: Level, progress: &Progress) -> Element {
    let rung = |level: Level| {
        span("rung")
            .flag("data-beaten", progress.has_beaten(level))
            .flag("data-played", level == played)
            .text(level.number().to_string())
    };
    let beaten = Level::all().filter(|&level| progress.has_beaten(level)).count();
    span("ladder")
        .set("role", "img")
        .set("aria-label", ui.say(Sentence::LevelsBeaten(beaten)))
        .children(Level::all().map(rung))
}
