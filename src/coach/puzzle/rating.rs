use super::Puzzle;

/// How good a solver the player is, on an Elo scale. The page stores both numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: i32,
    /// The puzzles that have counted.
    pub tried: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { points: Rating::STARTS[0], tried: 0 }
    }
}

impl Rating {
    /// Where a player may say that they start: as a beginner, a club player or a strong one.
    pub const STARTS: [i32; 3] = [600, 1300, 1900];
    const RANGE: (i32, i32) = (100, 3000);
    /// Puzzles are chosen a little below the player, who then solves about two in three.
    const KINDNESS: i32 = 100;
    /// A beginner's first hint would otherwise cost half their rating.
    const GREATEST_LOSS: i32 = 80;

    /// The rating after a puzzle, which is `solved` if there was no wrong try and no help.
    #[must_use]
    pub fn after(self, puzzle: &Puzzle, solved: bool) -> Rating {
        // In hundredths. A straight line is close enough to Elo's curve.
        let expected = (50 + (self.bounded() - puzzle.difficulty) / 8).clamp(5, 95);
        // Early results move the rating most, so that a strong player meets hard puzzles within ten.
        let step = (480 - 30 * self.tried.min(16) as i32).max(64);
        let change = step * (100 * i32::from(solved) - expected) / 100;
        let points = self.bounded() + change.max(-Rating::GREATEST_LOSS);
        Rating { points: points.clamp(Rating::RANGE.0, Rating::RANGE.1), tried: self.tried.saturating_add(1) }
    }

    /// The difficulty that suits the player best.
    pub fn target(self) -> i32 {
        self.bounded() - Rating::KINDNESS
    }

    /// The number comes from storage, so it may be out of range.
    fn bounded(self) -> i32 {
        self.points.clamp(Rating::RANGE.0, Rating::RANGE.1)
    }
}
