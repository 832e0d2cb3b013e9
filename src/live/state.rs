//! All that is known of a live game. The server sends it whole at every change.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::clock::Clock;
use super::ids::{ClubCode, PlayerId, RoomId, TournamentId};
use super::score::Score;
use crate::record::{Ending, Game, NodeId};
use crate::rules::{Colour, Move, Outcome, Rules};

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// The names in a listed game. The page has a translation of each.
pub const GENERATED_NAMES: [&str; 12] = [
    "Badger", "Bear", "Beaver", "Deer", "Fox", "Hare", "Hedgehog", "Lynx", "Otter", "Owl", "Squirrel", "Wolf",
];

/// What the maker of a game has chosen, besides the clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomOptions {
    pub rules: Rules,
    /// The game is in the lobby while it waits.
    pub is_listed: bool,
    /// Whether each colour may see attack marks.
    pub attacks: [bool; 2],
    /// The players need not both be there. It is so with any time for each move.
    pub is_over_days: bool,
    /// So many of the first moves only set the position up.
    pub setup_moves: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// There is none for a seat that only a token holds, nor for a stranger from the lobby.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<PlayerId>,
    #[serde(rename = "online", default)]
    pub is_online: bool,
    /// A program plays, by its own account.
    #[serde(rename = "bot", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Colour,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
    /// A bot says this before it resigns for that reason.
    ProgramFailed,
}

/// The last phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub phrase: Phrase,
    pub by: Colour,
    /// Of the state that first held it. This tells it from the same phrase said again.
    pub version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A seat is empty.
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub id: RoomId,
    pub version: u64,
    pub options: RoomOptions,
    pub moves: Vec<Move>,
    pub outcome: Option<Outcome>,
    pub players: [Option<Player>; 2],
    pub clock: Option<Clock>,
    pub offer: Option<Offer>,
    pub said: Option<Said>,
    /// With this game's result, once it has one.
    pub score: Score,
    /// The rematch; or, in the lobby, the game in which its maker has found an opponent.
    pub next: Option<RoomId>,
    /// Both players have moved, even if that has been taken back since.
    pub has_begun: bool,
    /// The server has just started, and the clock stands until the player to move is back.
    pub is_clock_waiting: bool,
    /// The offers that cannot be repeated before the next move.
    pub declined: Vec<Offer>,
    /// Only one player can join it.
    pub is_challenge: bool,
    /// Whether each player has left it out of their list until the other moves.
    pub put_away: [bool; 2],
    /// When the game was made, joined, moved in or ended, in milliseconds since 1970.
    pub moved_at: Option<u64>,
    pub club: Option<InClub>,
}

/// A game that only a club's members can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InClub {
    pub code: ClubCode,
    pub tournament: Option<TournamentId>,
    /// It is the second game of a pairing, and the first is still being played.
    #[serde(rename = "later")]
    pub is_later: bool,
    /// The host has ended it. Its result is written as a resignation or an agreed draw.
    #[serde(rename = "decided", default)]
    pub is_decided: bool,
}

impl InClub {
    /// For a game that is no part of a tournament.
    pub fn friendly(code: ClubCode) -> InClub {
        InClub { code, tournament: None, is_later: false, is_decided: false }
    }
}

impl State {
    pub fn phase(&self) -> Phase {
        if self.outcome.is_some() {
            Phase::Over
        } else if self.empty_seat().is_some() {
            Phase::Waiting
        } else {
            Phase::Playing
        }
    }

    pub fn player(&self, colour: Colour) -> Option<&Player> {
        self.players[colour as usize].as_ref()
    }

    pub fn empty_seat(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.player(colour).is_none())
    }

    /// `None` unless the game is being played.
    pub fn to_move(&self) -> Option<Colour> {
        (self.phase() == Phase::Playing).then(|| Colour::to_move_after(self.moves.len()))
    }

    /// How the players or the clock have ended the game.
    pub fn ending(&self) -> Option<Ending> {
        Ending::ALL.iter().copied().find(|ending| Some(ending.outcome()) == self.outcome)
    }

    /// How many moves would stay if this colour's last one were taken back. `None` before its first.
    pub fn ply_after_takeback(&self, colour: Colour) -> Option<usize> {
        (self.options.setup_moves..self.moves.len()).rfind(|&ply| Colour::to_move_after(ply) == colour)
    }

    pub(super) fn run_clock(&mut self, now: u64) {
        let mover = if self.has_begun && !self.is_clock_waiting { self.to_move() } else { None };
        if let Some(clock) = &mut self.clock {
            clock.run(mover, now);
        }
    }

    /// With these moves, which start with its set-up.
    pub fn game_of(&self, moves: &[Move]) -> Game {
        let mut game = Game::of_moves(self.options.rules, moves);
        game.end_setup_at(game.main_line_at(self.options.setup_moves).unwrap_or_default());
        game
    }

    /// Either player may still delete it.
    pub fn can_be_cancelled(&self) -> bool {
        !self.has_begun && self.outcome.is_none() && self.tournament().is_none()
    }

    pub fn tournament(&self) -> Option<&TournamentId> {
        self.club.as_ref()?.tournament.as_ref()
    }

    pub fn record(&self) -> Game {
        let mut game = self.game_of(&self.moves);
        game.set_ending(game.end_of_line(NodeId::START), self.ending());
        game.names = self.players.clone().map(|player| player.map(|player| player.name).unwrap_or_default());
        game
    }
}
