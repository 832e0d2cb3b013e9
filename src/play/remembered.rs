//! The choices that outlast a visit.

use serde_json::Value;

use super::players::{Player, Players, ThinkingTime};
use super::storage::{Format, Storage};
use super::words::Language;
use super::{Effect, Settings, Setup, Theme};
use crate::rules::{Colour, Rules};

const FORMAT: Format = Format { key: "trax.settings", version: 1 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub settings: Settings,
    pub setup: Setup,
}

impl Remembered {
    /// A field that is missing, or whose value is not known, has its default.
    pub fn read(storage: &Storage) -> Remembered {
        let fields = storage.read(FORMAT).unwrap_or_default();
        let field = |name: &str| fields.get(name).unwrap_or(&Value::Null);
        let text = |name: &str| field(name).as_str().unwrap_or_default();
        let player = |index: usize| Player::from_name(field("players")[index].as_str()?);
        let usual = Setup::default();
        let (white, black) = player(0).zip(player(1)).unwrap_or((usual.players.white, usual.players.black));
        let thinking_time = ThinkingTime::ALL
            .into_iter()
            .find(|time| field("thinkingSeconds").as_u64() == Some(time.seconds().into()))
            .unwrap_or(usual.players.thinking_time);
        let settings = Settings {
            language: Language::from_tag(text("language")),
            theme: Theme::ALL.into_iter().find(|theme| theme.name() == text("theme")),
            move_box: field("moveBox").as_bool().unwrap_or_default(),
            attacks: field("attacks").as_bool().unwrap_or_default(),
            attacks_for: Colour::ALL.into_iter().find(|colour| colour.name() == text("attacksFor")),
            guard: field("guard").as_bool().unwrap_or_default(),
            is_muted: field("muted").as_bool().unwrap_or_default(),
        };
        let setup = Setup {
            rules: Rules {
                variant: text("variant").parse().unwrap_or_default(),
                no_moves: text("noMoves").parse().unwrap_or_default(),
            },
            starter: Colour::ALL
                .into_iter()
                .find(|colour| colour.name() == text("starter"))
                .unwrap_or(usual.starter),
            players: Players { white, black, thinking_time },
        };
        Remembered { settings, setup }
    }

    /// Stores only what differs from `before`, so that it undoes no choice made in another tab.
    pub fn write(self, before: Remembered, storage: &Storage) -> Option<Effect> {
        let before = before.fields();
        let mut changes = self.fields();
        changes.retain(|field| !before.contains(field));
        (!changes.is_empty()).then(|| storage.write(FORMAT, changes))
    }

    fn fields(self) -> Vec<(&'static str, Value)> {
        let Remembered { settings, setup: Setup { rules, starter, players } } = self;
        vec![
            ("language", settings.language.map(Language::tag).into()),
            ("theme", settings.theme.map(Theme::name).into()),
            ("moveBox", settings.move_box.into()),
            ("attacks", settings.attacks.into()),
            ("attacksFor", settings.attacks_for.map(Colour::name).into()),
            ("guard", settings.guard.into()),
            ("muted", settings.is_muted.into()),
            ("players", Value::Array(vec![players.white.name().into(), players.black.name().into()])),
            ("thinkingSeconds", players.thinking_time.seconds().into()),
            ("variant", rules.variant.name().into()),
            ("noMoves", rules.no_moves.name().into()),
            ("starter", starter.name().into()),
        ]
    }
}
