//! Which wins a player notices.

use crate::rules::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    Perfect,
}

impl Sight {
    /// Whether the player sees the move that has just completed a track on `board`.
    #[inline]
    pub fn notices(&self, _board: &Board) -> bool {
        *self == Sight::Perfect
    }
}
