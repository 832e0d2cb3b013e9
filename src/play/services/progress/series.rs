//! The ways in which puzzles follow one another.

use super::state::Progress;
use crate::coach::puzzle::{Grade, Puzzle, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Rated,
    Theme(Theme),
    Missed,
    /// From the player's own games.
    Own,
    Daily,
    /// One that a link has named. It was not chosen for this player, so it says nothing of their rating.
    Linked,
    /// As many as the player can solve in three minutes.
    Run,
}

impl Series {
    /// It stands for the series wherever a puzzle's id can. No id is such a word.
    pub fn id(self) -> &'static str {
        match self {
            Series::Rated => "rated",
            Series::Theme(theme) => theme.name(),
            Series::Missed => "missed",
            Series::Own => "own",
            Series::Daily => "daily",
            Series::Linked => "linked",
            Series::Run => "run",
        }
    }

    pub fn with_id(id: &str) -> Option<Series> {
        let plain = [Series::Rated, Series::Missed, Series::Own, Series::Daily, Series::Linked, Series::Run];
        plain.into_iter().find(|series| series.id() == id).or(Theme::named(id).map(Series::Theme))
    }

    pub fn is_rated(self) -> bool {
        matches!(self, Series::Rated | Series::Theme(_))
    }
}

/// Of the puzzles that `fits` takes, the one nearest to a difficulty, and of this grade while one is new. A
/// puzzle that has been tried comes again only when none is new, the oldest first.
pub fn choose_puzzle<'a>(
    progress: &Progress,
    puzzles: &'a [Puzzle],
    difficulty: i32,
    grade: Option<Grade>,
    fits: &dyn Fn(&Puzzle) -> bool,
) -> Option<&'a Puzzle> {
    let mut tried = vec![0; puzzles.len()];
    for (id, order) in progress.puzzles.iter().zip(1..) {
        Puzzle::index_of(id, puzzles).into_iter().for_each(|index| tried[index] = order);
    }
    let is_off_grade = |puzzle: &Puzzle| grade.is_some_and(|grade| puzzle.grade() != grade);
    let fitting = puzzles.iter().zip(tried).filter(|(puzzle, _)| fits(puzzle));
    let best = fitting.min_by_key(|&(it, tried): &(_, u32)| {
        (tried > 0, is_off_grade(it), tried, it.difficulty.abs_diff(difficulty))
    });
    best.map(|(puzzle, _)| puzzle)
}

/// The theme of the most mistakes in games and missed puzzles, with their number.
pub fn most_missed(progress: &Progress, puzzles: &[Puzzle]) -> Option<(Theme, u32)> {
    // Every win ends in a loop or a line, so a puzzle's other themes say more.
    let main_theme = |puzzle: &Puzzle| {
        let themes = || puzzle.themes.iter().copied();
        themes().find(|theme| theme.term().is_some()).or(themes().next())
    };
    let missed = progress.missed.iter().filter_map(|id| main_theme(&puzzles[Puzzle::index_of(id, puzzles)?]));
    let themes = Vec::from_iter(progress.mistakes.themes().chain(missed));
    let counted =
        themes.iter().map(|&theme| (theme, themes.iter().filter(|&&other| other == theme).count() as u32));
    counted.max_by_key(|&(_, count)| count)
}

/// How many puzzles with this theme have been solved with no mistake.
pub fn solved_with(progress: &Progress, theme: Theme, puzzles: &[Puzzle]) -> u32 {
    let count = |ids: &[String]| {
        let known = ids.iter().filter_map(|id| Puzzle::index_of(id, puzzles));
        known.filter(|&index| puzzles[index].themes.contains(&theme)).count() as u32
    };
    count(&progress.puzzles).saturating_sub(count(&progress.missed))
}
