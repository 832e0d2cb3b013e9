//! Who plays each colour.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::record::Game;
use crate::rules::{Colour, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Seat {
    /// Someone at this screen.
    Person,
    Computer(Level),
    /// A friend elsewhere, whose moves come by links.
    ByLinks,
    /// A player on the server.
    Online,
}

impl TryFrom<String> for Seat {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Seat, Self::Error> {
        Seat::from_name(&name).ok_or("this is no player")
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> String {
        seat.name()
    }
}

/// What a win against the computer counts for on the ladder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Credit {
    /// The level that has the seat.
    #[default]
    Full,
    /// This level has made some of the computer's moves.
    AtMost(Level),
    /// A person has made some of them, or the computer some of the person's.
    None,
}

impl Credit {
    /// A seat that has moved is given to another.
    pub fn after_change(self, old: Seat, new: Seat) -> Credit {
        match (old, new) {
            _ if old == new => self,
            (Seat::Computer(played), Seat::Computer(_)) => {
                self.level(played).map_or(Credit::None, Credit::AtMost)
            }
            _ => Credit::None,
        }
    }

    pub fn level(self, seated: Level) -> Option<Level> {
        match self {
            Credit::Full => Some(seated),
            Credit::AtMost(lowest) => Some(lowest.min(seated)),
            Credit::None => None,
        }
    }
}

impl Seat {
    /// The opponent of a first visit.
    pub fn gentle() -> Seat {
        Seat::Computer(Level::FIRST)
    }

    /// White and Black as on the screen.
    pub fn of_record(game: &Game) -> [Seat; 2] {
        let level = |colour| game.levels[game.shown(colour) as usize].and_then(Level::new);
        Colour::ALL.map(|colour| level(colour).map_or(Seat::Person, Seat::Computer))
    }

    /// A person, and each level.
    pub fn local() -> impl Iterator<Item = Seat> {
        std::iter::once(Seat::Person).chain(Level::all().map(Seat::Computer))
    }

    /// As in `?opponent=` and the storage.
    pub fn name(self) -> String {
        match self {
            Seat::Person => "human".to_owned(),
            Seat::Computer(level) => level.number().to_string(),
            Seat::ByLinks => "links".to_owned(),
            Seat::Online => "online".to_owned(),
        }
    }

    pub fn from_name(name: &str) -> Option<Seat> {
        Seat::local().chain([Seat::ByLinks]).find(|seat| seat.name().eq_ignore_ascii_case(name))
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Seat::Computer(level) => Some(level),
            Seat::Person | Seat::ByLinks | Seat::Online => None,
        }
    }
}

/// The longest that the top level keeps a player waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct ThinkingTime(u32);

impl TryFrom<u32> for ThinkingTime {
    type Error = &'static str;

    fn try_from(seconds: u32) -> Result<ThinkingTime, Self::Error> {
        ThinkingTime::ALL.into_iter().find(|time| time.0 == seconds).ok_or("this time is not offered")
    }
}

impl ThinkingTime {
    pub const ALL: [ThinkingTime; 4] = [ThinkingTime(2), ThinkingTime(5), ThinkingTime(15), ThinkingTime(60)];

    pub fn seconds(self) -> u32 {
        self.0
    }
}

/// By the colours on the screen: the players keep their colours whichever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    pub white: Seat,
    pub black: Seat,
    pub thinking_time: ThinkingTime,
}

impl Default for Seats {
    fn default() -> Seats {
        Seats { white: Seat::Person, black: Seat::gentle(), thinking_time: ThinkingTime::ALL[0] }
    }
}

impl Seats {
    pub fn of(self, colour: Colour) -> Seat {
        match colour {
            Colour::White => self.white,
            Colour::Black => self.black,
        }
    }

    pub fn with(self, colour: Colour, seat: Seat) -> Seats {
        match colour {
            Colour::White => Seats { white: seat, ..self },
            Colour::Black => Seats { black: seat, ..self },
        }
    }

    pub fn swapped(self) -> Seats {
        Seats { white: self.black, black: self.white, ..self }
    }

    pub fn between_people(self) -> Seats {
        Seats { white: Seat::Person, black: Seat::Person, ..self }
    }

    /// For a new game: it goes by links only once one is sent.
    pub fn local(self) -> Seats {
        if self.include(Seat::ByLinks) { self.between_people() } else { self }
    }

    pub fn include(self, seat: Seat) -> bool {
        self.white == seat || self.black == seat
    }

    /// The level of the computer, if it has a seat.
    pub fn level(self) -> Option<Level> {
        self.black.level().or(self.white.level())
    }

    pub fn include_computer(self) -> bool {
        self.level().is_some()
    }

    /// The colour of the only person at this screen.
    pub fn you(self) -> Option<Colour> {
        let is_person = |colour| self.of(colour) == Seat::Person;
        Colour::ALL.into_iter().find(|&colour| is_person(colour) && !is_person(!colour))
    }
}

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions {
    pub rules: Rules,
    /// The colour in which the first player is shown.
    pub starter: Colour,
    pub seats: Seats,
}

impl Default for GameOptions {
    fn default() -> GameOptions {
        GameOptions { rules: Rules::default(), starter: Colour::White, seats: Seats::default() }
    }
}

impl GameOptions {
    /// A person against `opponent`. One who is playing the computer keeps their colour; otherwise they start.
    pub fn seats_against(self, opponent: Seat) -> Seats {
        let you = self.seats.you().unwrap_or(self.starter);
        self.seats.with(you, Seat::Person).with(!you, opponent)
    }

    /// The colour on the screen that moves after so many moves.
    pub fn mover(self, ply: usize) -> Colour {
        Colour::to_move_after(ply).shown_with(self.starter)
    }

    pub fn seat_to_move(self, ply: usize) -> Seat {
        self.seats.of(self.mover(ply))
    }
}
