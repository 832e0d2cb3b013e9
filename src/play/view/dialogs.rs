//! The frame of every dialog; a new game; and the menu with the settings.

use super::View;
use super::controls::Choice;
use super::icons::Icon;
use crate::play::element::{Element, Trigger, div, element};
use crate::play::words::{Label, Language, Sentence};
use crate::play::{Action, Dialog, Settings, Setup, Theme};
use crate::rules::{Colour, NoMoves, Rules, Variant};

impl View<'_> {
    pub(super) fn dialog(&self, dialog: Dialog) -> Element {
        let (id, title, body) = match dialog {
            Dialog::NewGame(setup) => ("new-game", Label::NewGame, self.new_game(setup)),
            Dialog::Player(colour) => ("player", Label::WhoPlays(colour), self.player_dialog(colour)),
            Dialog::Study => ("study", Label::ThisGame, self.study()),
            Dialog::Share { is_whole } => ("share", Label::Share, self.share(is_whole)),
            Dialog::Games { renaming } => ("library", Label::Games, self.library(renaming)),
            Dialog::Import => {
                let list = self.app.opening.import.as_ref().map(|import| self.import(import));
                ("import", Label::ChooseAGame, list.unwrap_or_else(|| div("body")))
            }
            Dialog::Training(material) => {
                ("training", super::training::title(material), self.training_dialog(material))
            }
            Dialog::ExerciseLink => ("share", Label::Share, self.exercise_link()),
            Dialog::Help => ("help", Label::HowToPlay, self.help()),
            Dialog::Menu => ("menu", Label::Menu, self.menu()),
        };
        let close = self.icon_button(Icon::Close, Label::Close, Action::Close);
        let heading = div("heading")
            .child(element("h2").set("id", "dialog-title").text(self.words.label(title)))
            .child(close);
        element("dialog")
            .set("id", id)
            .set("aria-labelledby", "dialog-title")
            .on(Trigger::Dismiss, Action::Close)
            .child(heading)
            .child(body)
            .child(self.last_button(dialog))
            .child(self.notices(matches!(
                dialog,
                Dialog::Share { .. } | Dialog::ExerciseLink | Dialog::Games { .. }
            )))
    }

    /// It lies below the part that scrolls, so it is always in sight and covers nothing.
    fn last_button(&self, dialog: Dialog) -> Option<Element> {
        let (label, action) = match dialog {
            Dialog::NewGame(setup) => (Label::Start, Action::Start(setup)),
            Dialog::Player(_) | Dialog::Study => (Label::Done, Action::Close),
            _ => return None,
        };
        Some(self.button("pill primary", label, action).flag("autofocus", dialog != Dialog::Study))
    }

    fn new_game(&self, setup: Setup) -> Element {
        let choice = |name: Sentence, changed: Setup| {
            self.choice(name, changed == setup, Action::Open(Dialog::NewGame(changed)))
        };
        let variant = |&variant: &Variant| {
            choice(Sentence::VariantName(variant), Setup { rules: Rules { variant, ..setup.rules }, ..setup })
        };
        let no_moves = |&no_moves: &NoMoves| {
            choice(
                Label::NoMovesRule(no_moves).into(),
                Setup { rules: Rules { no_moves, ..setup.rules }, ..setup },
            )
        };
        let starter = |starter| choice(Label::Player(starter).into(), Setup { starter, ..setup });
        let note =
            element("p").class("note").text(self.words.say(&Sentence::VariantNote(setup.rules.variant)));
        let has_frame = setup.rules.variant.frame().is_some();
        div("body")
            .children(self.new_players(setup))
            .child(self.choices("starter", Label::WhoStarts, Colour::ALL.map(starter).into()))
            .child(
                self.choices("variant", Label::Variant, Variant::ALL.iter().map(variant).collect())
                    .child(note),
            )
            .child(
                self.choices("no-moves", Label::WhenNoMoves, NoMoves::ALL.iter().map(no_moves).collect())
                    .flag("disabled", !has_frame),
            )
    }

    fn menu(&self) -> Element {
        let settings = self.app.settings;
        let choice =
            |label, changed: Settings| self.choice(label, changed == settings, Action::Change(changed));
        let language = |&language: &Language| Choice {
            text: language.name().to_owned(),
            is_chosen: language == self.words,
            action: Action::Change(Settings { language: Some(language), ..settings }),
        };
        let themes =
            [(Label::Automatic, None), (Label::Light, Some(Theme::Light)), (Label::Dark, Some(Theme::Dark))];
        let move_box = [(Label::Hidden, false), (Label::Shown, true)];
        let sound = [(Label::SoundOn, false), (Label::SoundOff, true)];
        div("body")
            .child(div("row training-links").children(self.training_links()))
            .children(self.advice_settings())
            .child(self.choices(
                "sound",
                Label::Sound,
                sound.map(|(label, is_muted)| choice(label, Settings { is_muted, ..settings })).into(),
            ))
            .child(self.choices("language", Label::Language, Language::ALL.iter().map(language).collect()))
            .child(self.choices(
                "theme",
                Label::Theme,
                themes.map(|(label, theme)| choice(label, Settings { theme, ..settings })).into(),
            ))
            .child(self.choices(
                "typing",
                Label::MoveBox,
                move_box.map(|(label, move_box)| choice(label, Settings { move_box, ..settings })).into(),
            ))
            .child(element("p").class("note").text(self.words.label(Label::Unofficial)))
    }
}
