//! Where the next puzzle comes from.

use super::run::Run;
use crate::coach::puzzle::{Daily, Grade, Puzzle};
use crate::play::services::assets::Assets;
use crate::play::services::progress::{Progress, Series, choose_puzzle};
use crate::play::shared::Shared;
use crate::rules::Variant;

#[derive(Clone)]
pub struct PuzzleSource {
    pub progress: Shared<Progress>,
    pub assets: Shared<Assets>,
    /// The difficulty that the player has chosen. `None` follows the rating.
    pub grade: Shared<Option<Grade>>,
}

impl PuzzleSource {
    pub fn with_id(&self, id: &str) -> Option<Puzzle> {
        let puzzles = &self.assets.read().puzzles;
        Some(puzzles[Puzzle::index_of(id, puzzles)?].clone())
    }

    pub fn own(&self, id: &str) -> Option<Puzzle> {
        Some(self.progress.read().mistakes.get(id)?.puzzle.clone())
    }

    pub fn next_in(&self, series: Series, run: Option<&Run>, today: Daily) -> Option<Puzzle> {
        let (puzzles, progress) = (&self.assets.read().puzzles, self.progress.read());
        let daily = today.puzzle(puzzles);
        let choose = |difficulty, grade, fits: &dyn Fn(&Puzzle) -> bool| {
            let of_variant = |variant| {
                let fits = |puzzle: &Puzzle| {
                    puzzle.rules.variant == variant && fits(puzzle) && Some(puzzle) != daily
                };
                choose_puzzle(&progress, puzzles, difficulty, grade, &fits)
            };
            // Only a frame has the theme of its edge.
            of_variant(progress.variant).or_else(|| of_variant(Variant::default()))
        };
        let (target, grade) = (progress.rating.target(), *self.grade.read());
        let next = match series {
            Series::Daily => daily,
            Series::Own => progress.mistakes.waiting(today).next().map(|mistake| &mistake.puzzle),
            Series::Rated | Series::Linked => choose(target, grade, &|_| true),
            Series::Theme(theme) => choose(target, grade, &|puzzle| puzzle.themes.contains(&theme)),
            Series::Missed => {
                choose_puzzle(&progress, puzzles, 0, None, &|puzzle| progress.missed.contains(&puzzle.id))
            }
            Series::Run => choose(run?.difficulty(), None, &Run::takes),
        };
        next.cloned()
    }
}
