use strum::{IntoStaticStr, VariantArray};

/// A word of the players', which a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    Attack,
    Corner,
    Pair,
    L,
    Edge,
    Cave,
    Line,
    /// A run of attacks that has no name of its own.
    Stages,
    CounterAttack,
    Frame,
}

impl Term {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The id of its lesson.
    pub fn lesson(self) -> &'static str {
        match self {
            Term::Attack => "attacks",
            Term::Corner => "corners",
            Term::Pair => "pairs",
            Term::L => "l-threat",
            Term::Edge => "edge-threat",
            Term::Cave => "caves",
            Term::Line => "defending-a-line",
            Term::Stages => "faulty-threats",
            Term::CounterAttack => "counter-attack",
            Term::Frame => "using-the-frame",
        }
    }
}
