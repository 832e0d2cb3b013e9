//! Who plays each colour.

use crate::engine::Level;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Computer(Level),
}

impl Player {
    /// The opponent of a first visit.
    pub fn gentle() -> Player {
        Player::Computer(Level::new(2).expect("there is a second level"))
    }

    pub fn all() -> impl Iterator<Item = Player> {
        std::iter::once(Player::Person).chain(Level::all().map(Player::Computer))
    }

    /// As in `?opponent=` and the stored settings: `human`, or a level's number.
    pub fn name(self) -> String {
        self.level().map_or("human".to_owned(), |level| level.number().to_string())
    }

    pub fn from_name(name: &str) -> Option<Player> {
        Player::all().find(|player| player.name().eq_ignore_ascii_case(name))
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Player::Person => None,
            Player::Computer(level) => Some(level),
        }
    }
}

/// The longest that the top level keeps a player waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThinkingTime(u32);

impl ThinkingTime {
    pub const ALL: [ThinkingTime; 4] = [ThinkingTime(2), ThinkingTime(5), ThinkingTime(15), ThinkingTime(60)];

    pub fn seconds(self) -> u32 {
        self.0
    }
}

/// The players, by the colours on the screen: they keep their colours whichever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players {
    pub white: Player,
    pub black: Player,
    pub thinking_time: ThinkingTime,
}

impl Default for Players {
    fn default() -> Players {
        Players { white: Player::Person, black: Player::gentle(), thinking_time: ThinkingTime::ALL[0] }
    }
}

impl Players {
    pub fn of(self, colour: Colour) -> Player {
        match colour {
            Colour::White => self.white,
            Colour::Black => self.black,
        }
    }

    pub fn with(self, colour: Colour, player: Player) -> Players {
        match colour {
            Colour::White => Players { white: player, ..self },
            Colour::Black => Players { black: player, ..self },
        }
    }

    pub fn between_people(self) -> Players {
        Players { white: Player::Person, black: Player::Person, ..self }
    }

    pub fn include(self, player: Player) -> bool {
        self.white == player || self.black == player
    }

    pub fn include_computer(self) -> bool {
        self.white != Player::Person || self.black != Player::Person
    }

    /// The colour of the one person, in a game against the computer.
    pub fn you(self) -> Option<Colour> {
        let is_person = |colour| self.of(colour) == Player::Person;
        Colour::ALL.into_iter().find(|&colour| is_person(colour) && !is_person(!colour))
    }
}
