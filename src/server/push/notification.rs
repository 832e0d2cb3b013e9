//! What a notification says, in the player's language.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::subscription::Subscription;
use crate::live::RoomId;
use crate::text::{Catalogue, Label, Language, LiveSentence, News, read_catalogue};

const LANGUAGES: [(&str, &str); 5] = [
    ("en", include_str!("../../../www/languages/en.ftl")),
    ("cs", include_str!("../../../www/languages/cs.ftl")),
    ("de", include_str!("../../../www/languages/de.ftl")),
    ("ja", include_str!("../../../www/languages/ja.ftl")),
    ("pl", include_str!("../../../www/languages/pl.ftl")),
];

#[derive(Clone, Debug)]
pub struct Notification {
    pub game: RoomId,
    pub news: News,
    /// The opponent's. One that the server has made up is translated.
    pub name: String,
    pub is_name_generated: bool,
    /// How many games wait for the player, for the app's icon.
    pub waiting: usize,
}

#[derive(Clone, Debug)]
pub struct Push {
    pub subscription: Subscription,
    pub notification: Notification,
}

impl Notification {
    /// The same for each of a game's notifications. The push service sees it, so it must not be the game's id, with
    /// which it could watch the game.
    pub fn topic(&self) -> String {
        hex::encode(&Sha256::digest(self.game.as_str())[..16])
    }
}

/// English comes first.
pub fn catalogues() -> Vec<Catalogue> {
    LANGUAGES.iter().filter_map(|(tag, source)| read_catalogue(Language::from_tag(tag)?, source)).collect()
}

impl Push {
    /// As the service worker reads it.
    pub fn message(&self, catalogues: &[Catalogue]) -> String {
        let Notification { game, news, name, is_name_generated, waiting } = self.notification.clone();
        let words = catalogues
            .iter()
            .find(|words| Some(words.language()) == self.subscription.language)
            .unwrap_or(&catalogues[0]);
        let name = match name {
            _ if is_name_generated => words.say(&LiveSentence::GeneratedName(name).into()),
            _ if name.is_empty() => words.label(Label::Friend),
            _ => name,
        };
        let body = words.say(&LiveSentence::News(news, name).into());
        json!({ "title": "Trax", "body": body, "game": game, "language": words.language(), "waiting": waiting }).to_string()
    }
}
