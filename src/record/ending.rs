use crate::rules::{Colour, Outcome, Reason};

/// An end that the players, and not the board, give a game. Colours are the rules': White moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// That colour gave up.
    Resignation(Colour),
    /// That colour ran out of time.
    Time(Colour),
    /// The players agreed a draw.
    Agreement,
}

impl Ending {
    /// Every ending. Links store an index into this list.
    pub const ALL: &[Ending] = &[
        Ending::Resignation(Colour::White),
        Ending::Resignation(Colour::Black),
        Ending::Time(Colour::White),
        Ending::Time(Colour::Black),
        Ending::Agreement,
    ];

    /// Who won, and why.
    pub fn outcome(self) -> Outcome {
        match self {
            Ending::Resignation(loser) => Outcome::Win(!loser, Reason::Resignation),
            Ending::Time(loser) => Outcome::Win(!loser, Reason::Time),
            Ending::Agreement => Outcome::Draw(Reason::Agreement),
        }
    }
}
