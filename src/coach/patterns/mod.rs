//! What players have words for: corners, pairs, threats, caves and long tracks. The rules alone find them, so each
//! can be checked by playing it out.

mod cave;
mod corner;
mod long_track;
mod term;
mod threat;
mod threat_search;
mod tracks;

pub use cave::is_in_cave;
pub use corner::{Corner, corners};
pub use long_track::{LongTrack, long_tracks};
pub use term::Term;
pub use threat::{Threat, ThreatKind};
pub use threat_search::ThreatSearch;
pub use tracks::attacking_tracks;
