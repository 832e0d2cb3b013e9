//! One game as it is stored. `docs/contributing/formats.md` describes it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::live::{Clock, Score, TimeControl};
use crate::play::calendar::Calendar;
use crate::play::open_game::{
    Credit, DrawOffer, GameKey, GameTree, LinkState, LocalMatch, OpenGame, Progression, Seat, Seats,
};
use crate::play::services::storage::{Fields, fields_of, known_fields, read_fields, write_fields};
use crate::record::import::read_own;
use crate::record::{Game, GameId, write_game};

const VERSION: u64 = 1;

/// A game's file, with what it takes to order, find and resume it.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub text: Rc<str>,
    /// That of the text.
    pub id: Option<GameId>,
    play: StoredPlay,
    /// The position shown, as a place in `Game::nodes`; `None` is the end of the main line.
    node: Option<usize>,
    /// When it was last used, or in the bin when it was deleted, in milliseconds since 1970.
    pub used: u64,
    /// When its text was last edited, likewise.
    pub changed: Option<u64>,
    /// The day on which it came to the library.
    pub added: String,
    /// A random number for each of the last writes, oldest first. They show which versions this one was made from.
    pub(super) writes: Vec<u32>,
    /// The fields that this page does not use. They stay for as long as the game is not played.
    other_fields: Fields,
    /// The stored text, if it is damaged or newer. It is only ever written back as it is.
    pub(super) unreadable: Option<Rc<str>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredGame {
    game: Option<String>,
    id: Option<GameId>,
    node: Option<usize>,
    used: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    changed: Option<u64>,
    added: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    writes: Vec<u32>,
}

/// A [`Progression`]. A field that has its default is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredPlay {
    /// White and Black as on the screen.
    players: Option<[Seat; 2]>,
    /// Where the last link ended, as a place in `Game::nodes`.
    link_end: Option<usize>,
    ending_unsent: bool,
    revision: u16,
    draw_offer: Option<DrawOffer>,
    taken_back: bool,
    paused: bool,
    seats_changed: bool,
    lowest_level: Option<u8>,
    score: Option<Score>,
    time_control: Option<TimeControl>,
    clock: Option<[u64; 2]>,
}

impl StoredPlay {
    fn of(play: &Progression, game: &Game, now: u64) -> StoredPlay {
        let clock = play.local_match.and_then(|it| it.clock);
        StoredPlay {
            players: Some([play.seats.white, play.seats.black]),
            link_end: play.links.node(game).and_then(|node| game.place(node)),
            ending_unsent: play.links.is_ending_unsent,
            revision: play.links.revision,
            draw_offer: play.links.draw,
            taken_back: play.is_taken_back,
            paused: play.is_paused,
            seats_changed: play.credit == Credit::None,
            lowest_level: if let Credit::AtMost(level) = play.credit { Some(level.number()) } else { None },
            score: play.local_match.map(|it| it.earlier),
            time_control: clock.map(Clock::control),
            clock: clock.map(|clock| clock.both_left(now)),
        }
    }

    fn progression(&self, game: &Game, defaults: Seats) -> Progression {
        let [white, black] = self.players.unwrap_or([Seat::Person; 2]);
        let exchanged = self.link_end.and_then(|place| game.nodes().nth(place)).map(|node| game.moves(node));
        let clock = self.time_control.zip(self.clock).map(|(control, left)| Clock::stopped(control, left));
        Progression {
            seats: Seats { white, black, ..defaults },
            links: LinkState {
                exchanged,
                is_ending_unsent: self.ending_unsent,
                revision: self.revision,
                draw: self.draw_offer,
            },
            is_taken_back: self.taken_back,
            is_paused: self.paused,
            credit: self.credit(),
            local_match: self.score.map(|earlier| LocalMatch { earlier, clock }),
        }
    }

    fn credit(&self) -> Credit {
        if self.seats_changed {
            return Credit::None;
        }
        self.lowest_level.and_then(Level::new).map_or(Credit::Full, Credit::AtMost)
    }
}

impl SavedGame {
    /// At its end. What the record says of the computer and of its last change is kept beside the text.
    pub fn new(mut game: Game, calendar: Calendar) -> SavedGame {
        let play = StoredPlay { players: Some(Seat::of_record(&game)), ..StoredPlay::default() };
        let changed = game.changed.take();
        game.levels = [None; 2];
        SavedGame { play, changed, ..SavedGame::of_text(write_game(&game).into(), game.id, calendar) }
    }

    fn of_text(text: Rc<str>, id: Option<GameId>, calendar: Calendar) -> SavedGame {
        SavedGame {
            text,
            id,
            play: StoredPlay::default(),
            node: None,
            used: calendar.milliseconds,
            changed: None,
            added: calendar.today.to_string(),
            writes: Vec::new(),
            other_fields: Fields::new(),
            unreadable: None,
        }
    }

    /// `unedited` is the last version, if that has the same record.
    pub fn of(open: &OpenGame, unedited: Option<&SavedGame>, now: u64, calendar: Calendar) -> SavedGame {
        let game = open.game();
        let (text, id, changed) = match unedited {
            Some(saved) => (saved.text.clone(), saved.id, saved.changed),
            None => (write_game(game).into(), game.id, Some(calendar.milliseconds)),
        };
        let play = StoredPlay::of(open.progression(), game, now);
        SavedGame { play, node: game.place(open.node()), changed, ..SavedGame::of_text(text, id, calendar) }
    }

    pub fn with_title(&self, title: &str, calendar: Calendar) -> Option<SavedGame> {
        let mut game = read_own(&self.text)?;
        title.clone_into(&mut game.title);
        Some(SavedGame {
            text: write_game(&game).into(),
            changed: Some(self.next_change(calendar)),
            ..self.clone()
        })
    }

    /// The time to give an edit. It is after the last one, even if that was made on a device whose clock is ahead.
    pub fn next_change(&self, calendar: Calendar) -> u64 {
        self.changed.map_or(0, |last| last.saturating_add(1)).max(calendar.milliseconds)
    }

    /// White and Black as on the screen. Of several levels that have played, the lowest stands for the computer.
    pub fn players(&self) -> [Seat; 2] {
        let lowest = |seat: Seat| seat.level().and_then(|level| self.play.credit().level(level));
        self.play.players.unwrap_or([Seat::Person; 2]).map(|seat| lowest(seat).map_or(seat, Seat::Computer))
    }

    pub fn is_in_match(&self) -> bool {
        self.play.score.is_some()
    }

    /// They may differ in the position shown, and in when they were used.
    pub fn is_same_version(&self, other: &SavedGame) -> bool {
        (Rc::ptr_eq(&self.text, &other.text) || self.text == other.text) && self.play == other.play
    }

    /// `None` if it is damaged, or too new. `defaults` gives the computer's thinking time.
    pub fn resume(&self, key: GameKey, defaults: Seats) -> Option<OpenGame> {
        let mut game = read_own(&self.text)?;
        game.id = game.id.or(Some(key.id()));
        let node = self.node.and_then(|place| game.nodes().nth(place)).unwrap_or_else(|| game.end());
        let play = self.play.progression(&game, defaults);
        let mut open = OpenGame::resumed(game, node, play);
        open.key = key;
        // The players may not both be there yet.
        open.restore_pace(self.play.paused || open.is_clock_in_play(), None);
        Some(open)
    }

    pub fn read(stored: &str) -> SavedGame {
        SavedGame::read_version_1(stored).unwrap_or_else(|| SavedGame {
            unreadable: Some(stored.into()),
            ..SavedGame::of_text("".into(), None, Calendar::default())
        })
    }

    fn read_version_1(stored: &str) -> Option<SavedGame> {
        let mut fields = read_fields(stored, VERSION)?;
        let (game, play): (StoredGame, StoredPlay) = (known_fields(&fields), known_fields(&fields));
        let used = [fields_of(&game), fields_of(&play)];
        fields.retain(|name, _| used.iter().all(|used| !used.contains_key(name)));
        Some(SavedGame {
            text: game.game?.into(),
            id: game.id,
            play,
            node: game.node,
            used: game.used,
            changed: game.changed,
            added: game.added,
            writes: game.writes,
            other_fields: fields,
            unreadable: None,
        })
    }

    pub fn write(&self) -> String {
        if let Some(stored) = &self.unreadable {
            return stored.to_string();
        }
        let mut fields = self.other_fields.clone();
        fields.extend(fields_of(&StoredGame {
            game: Some(self.text.to_string()),
            id: self.id,
            node: self.node,
            used: self.used,
            changed: self.changed,
            added: self.added.clone(),
            writes: self.writes.clone(),
        }));
        let defaults = fields_of(&StoredPlay::default());
        fields.extend(fields_of(&self.play).into_iter().filter(|(name, value)| defaults[name] != *value));
        write_fields(fields, VERSION)
    }
}
