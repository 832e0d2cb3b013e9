//! What the buttons of a club's screens ask for.

use super::calls::Call;
use crate::live::{ClubCode, PlayerId, TournamentId};
use crate::play::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum ClubAction {
    /// A club of the player's, or else the way into one.
    Open(Option<ClubCode>),
    Send(Call),
    Save {
        path: String,
        name: String,
    },
    SignOut,
    TellOfLeaving,
}

/// Opens another of the club's screens.
#[derive(Debug, PartialEq)]
pub enum Show {
    NewTournament,
    Manage,
    BigScreen,
    Member(PlayerId),
    Results(TournamentId),
}

impl From<Call> for Action {
    fn from(call: Call) -> Action {
        Action::message(ClubAction::Send(call))
    }
}
