//! The settings.

use crate::board::scene::Theme;
use crate::play::action::Action;
use crate::play::navigation::{Layer, Screen, View};
use crate::play::request::Request;
use crate::play::services::assets::Assets;
use crate::play::settings::Settings;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::player::card_way;
use crate::play::widgets::ui::{Choice, Ui};
use crate::rules::Colour;
use crate::text::{AdviceLabel, Label, Language};

pub struct SettingsDialog {
    pub assets: Shared<Assets>,
}

#[derive(Debug, PartialEq)]
pub struct ChooseLanguage(pub Language);

impl SettingsDialog {
    pub const NAME: &str = "settings";
}

impl Screen for SettingsDialog {
    fn name(&self) -> &'static str {
        SettingsDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let language = self.assets.read().awaited_language().unwrap_or(ui.words.language());
        View::Dialog(Dialog::new("settings", Label::Settings, body(ui, language)))
    }
}

fn body(ui: &Ui, language: Language) -> Element {
    let settings = ui.settings;
    let switch =
        |name, label: Label, is_on, changed| ui.switch(name, label, is_on, Request::ChangeSettings(changed));
    let choice =
        |label: Label, changed| ui.choice(label, changed == settings, Request::ChangeSettings(changed));
    let Settings { attacks, guard, move_box, is_muted, .. } = settings;
    let seen_by = [None, Some(Colour::White), Some(Colour::Black)].map(|attacks_for| {
        choice(
            attacks_for.map_or(AdviceLabel::Both.into(), Label::Player),
            Settings { attacks_for, ..settings },
        )
    });
    let themes =
        [(Label::Automatic, None), (Label::Light, Some(Theme::Light)), (Label::Dark, Some(Theme::Dark))]
            .map(|(label, theme)| choice(label, Settings { theme, ..settings }));
    let playing = ui
        .group(Label::WhilePlaying)
        .child(switch("guard", AdviceLabel::Guard.into(), guard, Settings { guard: !guard, ..settings }))
        .child(switch(
            "attacks",
            AdviceLabel::MarkAttacks.into(),
            attacks,
            Settings { attacks: !attacks, ..settings },
        ))
        .child(attacks.then(|| ui.choices("attacks-for", AdviceLabel::AttacksFor.into(), seen_by.into())))
        .child(switch("typing", Label::MoveBox, move_box, Settings { move_box: !move_box, ..settings }))
        .child(switch("sound", Label::Sound, !is_muted, Settings { is_muted: !is_muted, ..settings }));
    div("body")
        .child(playing)
        .child(ui.choices("language", Label::Language, languages(ui, language)))
        .child(ui.choices("theme", Label::Theme, themes.into()))
        .child(ui.browser.has_server.then(|| card_way(ui)))
        .child(ui.note(Label::Unofficial))
        .child(element("p").class("note").text(concat!("Trax ", env!("CARGO_PKG_VERSION"))))
}

fn languages(ui: &Ui, chosen: Language) -> Vec<Choice> {
    let choice = |(language, name): &(Language, String)| Choice {
        text: name.clone(),
        is_chosen: *language == chosen,
        action: Action::message(ChooseLanguage(*language)),
    };
    ui.browser.languages.iter().map(choice).collect()
}
