//! What a room keeps besides its state, and tells nobody. The database holds it as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::live::ids::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RoomNotes {
    /// The player to whom each seat belongs.
    pub owners: [Option<PlayerId>; 2],
    /// The only one who can take the empty seat.
    pub challenged: Option<PlayerId>,
    /// In the lobby: its maker will play anyone else who waits on the same terms.
    pub seeks_match: bool,
    pub is_rematch: bool,
    /// What both players had left when so many moves had been played.
    pub clocks: BTreeMap<usize, [u64; 2]>,
    /// When the game is cancelled for want of a first move.
    pub first_move_due: Option<u64>,
    /// When a waiting clock starts without its player.
    pub clock_waits_until: Option<u64>,
    /// The player to move has been told that their time is running out.
    pub is_reminded: bool,
    /// In a tournament: the milliseconds for each first move, after which its player forfeits.
    pub no_show_time: Option<u64>,
    /// In a tournament: whether each player has been connected to the game.
    pub has_come: [bool; 2],
    pub is_forfeit: bool,
}
