//! Clubs and their tournaments, apart from any socket or database. `docs/bots/club-api.md` describes their JSON.
//!
//! The server and the page share this. Times are milliseconds, and are passed in.

mod members;
mod tournament;
mod views;

pub use members::{Admission, Applicant, Club, ClubGame, MOST_MEMBERS, Member, Task};
pub use tournament::{
    Entrant, Format, GameResult, MOST_ENTRANTS, Pairing, Presence, Settings, Stage, Standing, Tournament,
    TournamentSummary, propose,
};
pub use views::{ApplicantView, ClubView, MemberView, TournamentView};
