//! The games that screens hold, kept in step with the library. No action has to remember to save.

use serde::{Deserialize, Serialize};

use super::choices::Choices;
use super::library::{Library, SavedGame, exported};
use crate::live::Clock;
use crate::play::calendar::Calendar;
use crate::play::open_game::{GameKey, GameOptions, GameTree, Keeping, OpenGame, Seats, SharedGame};
use crate::play::shared::Shared;
use crate::record::Game;
use crate::record::import::read_own;
use crate::text::Label;

#[derive(Clone)]
pub struct OpenGames {
    library: Shared<Library>,
    choices: Shared<Choices>,
    entries: Shared<Vec<Entry>>,
}

struct Entry {
    game: SharedGame,
    /// The version that is in the library, or for a game that is not, the last one.
    saved: Option<SavedGame>,
    is_in_library: bool,
    was_viewed: bool,
}

/// An open game in the tab's note.
#[derive(Serialize, Deserialize)]
pub struct TabGame {
    key: GameKey,
    /// As the library would store it, unless the library has it.
    unsaved: Option<String>,
    viewed: bool,
    paused: bool,
    clock: Option<[u64; 2]>,
}

/// What has come of bringing the games and the library in step.
#[derive(Default)]
pub struct SaveReport {
    pub has_saved: bool,
    pub is_edited: bool,
    /// What the player must be told.
    pub news: Option<Label>,
}

impl OpenGames {
    pub fn new(library: Shared<Library>, choices: Shared<Choices>) -> OpenGames {
        OpenGames { library, choices, entries: Shared::default() }
    }

    /// Opens a game that is new to the library.
    pub fn begin(&self, mut game: OpenGame) -> SharedGame {
        game.key = self.library.write().new_key();
        if game.keeping == Keeping::Saved {
            game.set_id(game.game().id.or(Some(game.key.id())));
        }
        self.add(game, None)
    }

    /// An empty game. A person keeps their name from one game against the computer to the next.
    pub fn begin_new(&self, options: GameOptions) -> SharedGame {
        let own_place = |GameOptions { seats, starter, .. }| {
            Some(seats.level().and(seats.you())?.shown_with(starter) as usize)
        };
        let latest = || {
            let library = self.library.read();
            let entry = library.games().entries().first()?;
            entry.game.resume(entry.key, self.default_seats())
        };
        let played = self.all().into_iter().find(|game| game.read().seats().include_computer());
        let previous = played.map(|game| game.read().clone()).or_else(latest);
        let mut next = OpenGame::new(options);
        if let Some(previous) = previous
            && let Some((old, new)) = own_place(previous.options()).zip(own_place(options))
        {
            next.edit(|game| game.names[new].clone_from(&previous.game().names[old]));
        }
        self.begin(next)
    }

    pub fn begin_between_people(&self, game: Game) -> SharedGame {
        self.begin(OpenGame::of(game, self.default_seats().between_people()))
    }

    /// Opens a game that stays out of the library until it is edited.
    pub fn view(&self, mut game: Game) -> SharedGame {
        game.id = None;
        let mut game = OpenGame::of(game, self.default_seats().between_people());
        game.keeping = Keeping::Viewed;
        self.begin(game)
    }

    /// The game under this key, which is read from the library unless it is open. `None` if it cannot be read.
    pub fn get(&self, key: GameKey) -> Option<SharedGame> {
        let is_open = |entry: &&Entry| entry.game.read().key == key;
        if let Some(entry) = self.entries.read().iter().find(is_open) {
            return Some(entry.game.clone());
        }
        let saved = self.library.read().games().get(key)?.clone();
        Some(self.add(saved.resume(key, self.default_seats())?, Some(saved)))
    }

    /// The game as its file has it.
    pub fn exported(&self, open: &OpenGame) -> Game {
        let saved =
            self.library.read().games().get(open.key).and_then(|saved| read_own(&exported(open.key, saved)));
        saved.unwrap_or_else(|| open.game().clone())
    }

    pub fn all(&self) -> Vec<SharedGame> {
        self.entries.read().iter().map(|entry| entry.game.clone()).collect()
    }

    pub fn keys(&self) -> Vec<GameKey> {
        self.all().iter().map(|game| game.read().key).collect()
    }

    fn add(&self, game: OpenGame, saved: Option<SavedGame>) -> SharedGame {
        let was_viewed = game.keeping == Keeping::Viewed;
        let game = Shared::new(game);
        self.entries.write().push(Entry {
            game: game.clone(),
            is_in_library: saved.is_some(),
            saved,
            was_viewed,
        });
        game
    }

    fn default_seats(&self) -> Seats {
        self.choices.read().last_options().seats
    }

    /// Takes in what has been done to the open games in the library: by another tab, by a file, or in the list.
    pub fn follow_library(&self, is_from_elsewhere: bool) -> SaveReport {
        let (mut library, mut report) = (self.library.write(), SaveReport::default());
        let forks = library.take_forks();
        for entry in self.entries.write().iter_mut().filter(|entry| entry.is_in_library) {
            let mut game = entry.game.write();
            if let Some(&(_, fork)) = forks.iter().find(|(key, _)| *key == game.key) {
                game.key = fork;
                report.news = Some(Label::KeptAsCopy);
            }
            let Some(found) = library.games().get(game.key).cloned() else {
                if std::mem::replace(&mut game.keeping, Keeping::Deleted) != Keeping::Deleted
                    && is_from_elsewhere
                {
                    report.news = Some(Label::DeletedElsewhere);
                }
                continue;
            };
            game.keeping = Keeping::Saved;
            if entry.saved.as_ref().is_some_and(|known| known.is_same_version(&found)) {
                continue;
            }
            report.is_edited = true;
            if let Some(theirs) = found.resume(game.key, game.seats()) {
                take_over(&mut game, theirs);
                entry.saved = Some(found);
            } else {
                // A newer page has rewritten it, so this version goes on under a key of its own.
                game.key = library.new_key();
                game.mark_edited();
                entry.is_in_library = false;
            }
        }
        report
    }

    /// Saves every game that has changed, and closes those that no screen holds any more.
    pub fn save(&self, now: u64, calendar: Calendar) -> SaveReport {
        let (mut library, mut report) = (self.library.write(), SaveReport::default());
        for entry in self.entries.write().iter_mut() {
            let mut game = entry.game.write();
            let is_closing_clock = !entry.game.has_other_holders() && game.is_clock_in_play();
            if is_closing_clock {
                game.run_clock(false, now);
            }
            let (needs_saving, is_edited) = game.take_changes();
            if !needs_saving && !is_closing_clock {
                continue;
            }
            if game.keeping == Keeping::Saved && std::mem::take(&mut entry.was_viewed) {
                let id = game.key.id();
                game.set_id(Some(id));
                report.news = Some(Label::CopyKept);
            }
            let unedited = if is_edited { None } else { entry.saved.as_ref() };
            let mut saved = SavedGame::of(&game, unedited, now, calendar);
            if let (true, Some(before)) = (is_edited, &entry.saved) {
                saved.changed = Some(before.next_change(calendar));
            }
            if game.keeping == Keeping::Saved && (entry.is_in_library || !game.is_blank()) {
                if needs_saving {
                    library.save(game.key, saved.clone())
                } else {
                    library.update(game.key, saved.clone())
                }
                entry.is_in_library = true;
                report.has_saved = true;
            }
            report.is_edited |= is_edited && game.has_moves();
            entry.saved = Some(saved);
        }
        self.entries.write().retain(|entry| entry.game.has_other_holders());
        report
    }

    pub fn for_tab(&self, now: u64) -> Vec<TabGame> {
        let note = |entry: &Entry| {
            let game = entry.game.read();
            TabGame {
                key: game.key,
                unsaved: if entry.is_in_library { None } else { entry.saved.as_ref().map(SavedGame::write) },
                viewed: game.keeping == Keeping::Viewed,
                paused: game.progression().is_paused,
                clock: game.clock().map(|clock| clock.both_left(now)),
            }
        };
        self.entries.read().iter().map(note).collect()
    }

    /// Opens a game as it was before a reload. It is closed again unless a screen then asks for it.
    pub fn restore(&self, note: &TabGame) {
        let unsaved = || {
            let saved = SavedGame::read(note.unsaved.as_ref()?);
            let mut game = saved.resume(note.key, self.default_seats())?;
            if note.viewed {
                game.keeping = Keeping::Viewed;
                game.set_id(None);
            }
            let game = self.add(game, None);
            self.entries.write().last_mut()?.saved = Some(saved);
            Some(game)
        };
        if let Some(game) = self.get(note.key).or_else(unsaved) {
            let clock = game
                .read()
                .clock()
                .zip(note.clock)
                .map(|(clock, left)| Clock::stopped(clock.control(), left));
            game.write().restore_pace(note.paused, clock);
        }
    }
}

/// If the game has moved on elsewhere, the computer there makes the moves, so the one here waits.
fn take_over(own: &mut OpenGame, mut theirs: OpenGame) {
    let line = |open: &OpenGame| open.game().moves(open.game().end());
    if line(own) == line(&theirs) {
        theirs.set_cursor(own.cursor());
        theirs.restore_pace(own.progression().is_paused || own.seats() != theirs.seats(), own.clock());
    } else {
        theirs.restore_pace(true, None);
    }
    *own = theirs;
}
