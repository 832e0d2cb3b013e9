//! The choices that outlast a visit.

use serde::{Deserialize, Serialize};

use super::storage::{Format, Storage, fields_of, known_fields};
use crate::board::scene::Theme;
use crate::live::{LONGEST_NAME, TimeControl};
use crate::play::open_game::{DaysPerMove, GameOptions, Invitation, Seat, Seats, TextLimit, ThinkingTime};
use crate::play::settings::Settings;
use crate::rules::{Colour, NoMoves, Rules, Variant};
use crate::text::Language;

const FORMAT: Format = Format { key: "trax.settings", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub settings: Settings,
    /// The name that the player gives in live games.
    pub name: String,
    /// What the player last chose for a game. Opening someone else's game does not change it.
    last_options: GameOptions,
    /// The computer as the player last had it, even if two people have played since.
    last_computer: Seat,
    /// Of the last game with a friend.
    pub last_control: Option<TimeControl>,
    /// Of the last invitation, if it was for a game over days.
    pub last_days: Option<DaysPerMove>,
}

/// As `docs/contributing/formats.md` describes them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct StoredChoices {
    language: Option<Language>,
    theme: Option<Theme>,
    move_box: bool,
    attacks: bool,
    attacks_for: Option<Colour>,
    guard: bool,
    ponder: bool,
    muted: bool,
    hide_phrases: bool,
    queue_move: bool,
    days_per_move: Option<DaysPerMove>,
    name: String,
    time_control: Option<TimeControl>,
    players: Option<[Seat; 2]>,
    level: Option<Seat>,
    thinking_seconds: Option<ThinkingTime>,
    variant: Variant,
    no_moves: NoMoves,
    starter: Option<Colour>,
}

impl Choices {
    /// `computer` is the opponent of a player who has never chosen one.
    pub fn read(storage: &Storage, computer: Seat) -> Choices {
        let (stored, default): (StoredChoices, _) =
            (known_fields(&storage.read(FORMAT)), GameOptions::default());
        let settings = Settings {
            language: stored.language,
            theme: stored.theme,
            move_box: stored.move_box,
            attacks: stored.attacks,
            attacks_for: stored.attacks_for,
            guard: stored.guard,
            ponders: stored.ponder,
            is_muted: stored.muted,
            hides_phrases: stored.hide_phrases,
            queues_move: stored.queue_move,
        };
        let mut choices = Choices {
            settings,
            name: TextLimit(LONGEST_NAME).cut(&stored.name).to_owned(),
            last_options: default,
            last_computer: stored.level.filter(|seat| seat.level().is_some()).unwrap_or(computer),
            last_control: stored.time_control,
            last_days: stored.days_per_move,
        };
        let [white, black] = stored.players.unwrap_or([Seat::Person, computer]);
        choices.set_last_options(GameOptions {
            rules: Rules { variant: stored.variant, no_moves: stored.no_moves },
            starter: stored.starter.unwrap_or(default.starter),
            seats: Seats {
                white,
                black,
                thinking_time: stored.thinking_seconds.unwrap_or(default.seats.thinking_time),
            },
        });
        choices
    }

    pub fn last_options(&self) -> GameOptions {
        self.last_options
    }

    /// For the first screen, which waits for a tile, so a person starts there.
    pub fn options_at_home(&self) -> GameOptions {
        let options = self.last_options;
        let seats = if options.seats.include(Seat::Person) {
            options.seats
        } else {
            options.seats_against(self.last_computer)
        };
        GameOptions { seats, starter: seats.you().unwrap_or(options.starter), ..options }
    }

    pub fn invitation(&self) -> Invitation {
        Invitation {
            rules: self.last_options.rules,
            control: self.last_control,
            days: self.last_days,
            ..Invitation::default()
        }
    }

    pub fn last_computer(&self) -> Seat {
        self.last_computer
    }

    pub fn set_last_options(&mut self, options: GameOptions) {
        self.last_options = GameOptions { seats: options.seats.local(), ..options };
        self.last_computer = options.seats.level().map_or(self.last_computer, Seat::Computer);
    }

    pub fn set_last_seats(&mut self, seats: Seats) {
        self.set_last_options(GameOptions { seats, ..self.last_options });
    }

    /// Stores only what differs from `before`, so that it undoes no choice made in another tab.
    pub fn write(&self, before: &Choices, storage: &mut Storage) {
        storage.change(FORMAT, &fields_of(&before.stored()), fields_of(&self.stored()));
    }

    fn stored(&self) -> StoredChoices {
        let (settings, GameOptions { rules, starter, seats }) = (self.settings, self.last_options);
        StoredChoices {
            language: settings.language,
            theme: settings.theme,
            move_box: settings.move_box,
            attacks: settings.attacks,
            attacks_for: settings.attacks_for,
            guard: settings.guard,
            ponder: settings.ponders,
            muted: settings.is_muted,
            hide_phrases: settings.hides_phrases,
            queue_move: settings.queues_move,
            days_per_move: self.last_days,
            name: self.name.clone(),
            time_control: self.last_control,
            players: Some([seats.white, seats.black]),
            level: (!seats.include_computer()).then_some(self.last_computer),
            thinking_seconds: Some(seats.thinking_time),
            variant: rules.variant,
            no_moves: rules.no_moves,
            starter: Some(starter),
        }
    }
}
