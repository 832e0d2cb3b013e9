//! Changing the settings, and the language.

mod dialog;

use serde_json::Value;

use self::dialog::{ChooseLanguage, SettingsDialog};
use crate::play::effect::Asset;
use crate::play::event::Event;
use crate::play::feedback::Notice;
use crate::play::message::Message;
use crate::play::navigation::{Feature, Host, Screen};
use crate::play::request::Request;
use crate::play::services::assets::Assets;
use crate::play::services::choices::Choices;
use crate::play::settings::Settings;
use crate::play::shared::Shared;
use crate::rules::{Colour, attacks};
use crate::text::{AdviceLabel, Label, Sentence};

pub fn feature(choices: &Shared<Choices>, assets: &Shared<Assets>) -> Box<dyn Feature> {
    Box::new(SettingsFeature { choices: choices.clone(), assets: assets.clone() })
}

struct SettingsFeature {
    choices: Shared<Choices>,
    assets: Shared<Assets>,
}

impl Feature for SettingsFeature {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match request {
            Request::Settings => host.open(Box::new(SettingsDialog { assets: self.assets.clone() })),
            Request::ChangeSettings(settings) => self.change(*settings, host),
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, _: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        (name == SettingsDialog::NAME).then(|| Box::new(SettingsDialog { assets: self.assets.clone() }) as _)
    }

    /// The page stays in its language until the other has come.
    fn update(&mut self, message: &Message, host: &mut Host) {
        let Some(&ChooseLanguage(language)) = message.get() else { return };
        if language == host.ui().words.language() {
            self.assets.write().stop_awaiting_language();
            self.choices.write().settings.language = Some(language);
        } else {
            host.emit(self.assets.write().fetch_language(language, host.now()));
        }
    }

    fn on_event(&mut self, event: &Event, host: &mut Host) {
        let Event::Fetched(Asset::Language(language), source) = event else { return };
        if self.assets.read().awaited_language() != Some(*language) {
            return;
        }
        self.assets.write().stop_awaiting_language();
        match source.as_ref().and_then(|source| host.ui().words.parse_other(*language, source)) {
            Some(words) => {
                host.set_words(words);
                self.choices.write().settings.language = Some(*language);
            }
            None => host.tell(Label::LanguageFailed),
        }
    }
}

impl SettingsFeature {
    fn change(&self, settings: Settings, host: &mut Host) {
        let before = std::mem::replace(&mut self.choices.write().settings, settings);
        let explanation = vec![Sentence::from(AdviceLabel::NoAttackYet)];
        let is_quiet =
            || Colour::ALL.into_iter().all(|colour| attacks(host.board().board(), colour).is_empty());
        // A switch that seems to do nothing looks broken.
        if settings.attacks && !before.attacks && !host.ui().has_dialog && is_quiet() {
            host.notify(Notice::plain(explanation));
        } else if !settings.attacks && host.notice().is_some_and(|notice| notice.sentences == explanation) {
            host.clear_notice();
        }
    }
}
