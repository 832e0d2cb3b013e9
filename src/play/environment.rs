use super::Preferences;
use super::players::Player;
use super::remembered::Remembered;
use super::storage::Storage;
use super::words::Language;

/// What the browser tells the app at the start.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The browser's languages, best first.
    pub languages: Vec<String>,
    /// The URL's parameters.
    pub parameters: Vec<(String, String)>,
    pub preferences: Preferences,
    pub storage: Storage,
    /// What this tab was told to remember, before it was reloaded.
    pub tab: Option<String>,
    /// The page's address, with no parameters and no fragment.
    pub address: String,
    /// The system has a share sheet.
    pub can_share: bool,
    /// Different at each visit.
    pub seed: u64,
}

impl Environment {
    fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub(super) fn language(&self) -> Language {
        self.languages.iter().find_map(|tag| Language::from_tag(tag)).unwrap_or_default()
    }

    pub(super) fn opponent(&self) -> Option<Player> {
        self.parameter("opponent").and_then(Player::from_name)
    }

    /// The stored choices, except where the URL makes others.
    pub(super) fn choices(&self) -> Remembered {
        let Remembered { mut settings, mut setup } = Remembered::read(&self.storage);
        settings.language = self.parameter("lang").and_then(Language::from_tag).or(settings.language);
        if let Some(opponent) = self.opponent() {
            setup.players = setup.players_against(opponent);
        }
        Remembered { settings, setup }
    }
}
