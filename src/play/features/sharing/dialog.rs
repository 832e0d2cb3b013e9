//! The dialog that sends a game's link, with the files and pictures one tap further.

use serde_json::Value;

use super::export::{Export, Pictures, Subject, file_name};
use super::publish::PublishDialog;
use crate::board::scene::{PictureOptions, export_scene};
use crate::play::action::Action;
use crate::play::effect::Effect;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::open_game::{GameLink, GameTree};
use crate::play::services::archives::Archives;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div};
use crate::play::widgets::link::link_and_button;
use crate::play::widgets::ui::Ui;
use crate::record::NodeId;
use crate::text::{Label, Sentence, StudyLabel};

pub struct ShareDialog {
    pub subject: Subject,
    /// The link holds the game that was played, and not only the moves that lead to the position shown.
    pub is_whole: bool,
    pub archives: Shared<Archives>,
    pub pictures: Shared<Pictures>,
}

#[derive(Debug, PartialEq)]
enum ShareAction {
    ChooseWhole(bool),
    ChoosePicture(PictureOptions),
    /// The finished game's picture, with this text.
    SendResult(String),
    Publish,
}

impl ShareDialog {
    pub const NAME: &str = "share";

    fn body(&self, ui: &Ui) -> Element {
        let open = self.subject.game.read();
        let (game, node) = (open.game(), self.subject.cursor.node(open.game()));
        let extent = |label, is_whole| {
            ui.choice(label, is_whole == self.is_whole, Action::message(ShareAction::ChooseWhole(is_whole)))
        };
        let extents = vec![extent(Label::WholeGame, true), extent(Label::UpToHere, false)];
        let link = if self.is_whole { open.link() } else { GameLink::to_position(game, node) };
        let link = ui.browser.address.clone() + &link.fragment();
        let outcome = if node == game.end() && !open.is_unsent() { game.outcome() } else { None };
        let result = outcome.map(|outcome| {
            let words = open
                .beaten_level()
                .map_or(Sentence::Result(outcome.shown_with(game.starter)), Sentence::IBeat);
            let text = format!("Trax · {}\n{link}", ui.say(words));
            ui.button("pill primary", Label::SharePicture, Action::message(ShareAction::SendResult(text)))
        });
        let class = if result.is_some() { "pill" } else { "pill primary" };
        let has_extents = node != game.end() && (game.end() != NodeId::START || self.is_whole);
        div("body")
            .child(result)
            .child(has_extents.then(|| ui.choices("extent", Label::LinkHolds, extents)))
            .children(link_and_button(ui, &link, Some(Label::AboutLinks), class))
            .child(self.exports(ui))
    }

    fn exports(&self, ui: &Ui) -> Element {
        let Pictures { options: PictureOptions { coordinates, numbers }, is_making_gif } =
            *self.pictures.read();
        let save = |label: Label, format: Export| ui.button("pill", label, Action::message(format));
        let gif = if is_making_gif { StudyLabel::MakingGif } else { StudyLabel::Gif };
        let files = div("row files")
            .child(save(Label::GameFile, Export::Record))
            .child(save(Label::PngPicture, Export::Png))
            .child(save(Label::SvgPicture, Export::Svg))
            .child(
                self.subject
                    .cursor
                    .has_moves()
                    .then(|| save(gif.into(), Export::Gif).unavailable(is_making_gif)),
            );
        let choose = |coordinates, numbers| {
            Action::message(ShareAction::ChoosePicture(PictureOptions { coordinates, numbers }))
        };
        let switches = [
            ui.switch("coordinates", StudyLabel::Coordinates, coordinates, choose(!coordinates, numbers)),
            ui.switch("numbers", StudyLabel::MoveNumbers, numbers, choose(coordinates, !numbers)),
        ];
        ui.folded(Label::Export)
            .child(ui.group(Label::SaveAs).child(files).children(switches))
            .child(ui.button("pill", StudyLabel::PublishWithNotes, Action::message(ShareAction::Publish)))
    }
}

impl Screen for ShareDialog {
    fn name(&self) -> &'static str {
        ShareDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        View::Dialog(Dialog::new("share", Label::Share, self.body(ui)))
    }

    fn state(&self) -> Option<Value> {
        state_of((self.subject.state(), self.is_whole))
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        let mut pictures = self.pictures.write();
        if let Some(&format) = message.get() {
            pictures.is_making_gif |= format == Export::Gif;
            host.emit(self.subject.export(format, pictures.options, host.calendar()));
        }
        match message.get() {
            Some(&ShareAction::ChooseWhole(is_whole)) => self.is_whole = is_whole,
            Some(&ShareAction::ChoosePicture(options)) => pictures.options = options,
            Some(ShareAction::SendResult(text)) => {
                let open = self.subject.game.read();
                let scene = export_scene(open.game(), open.game().end(), PictureOptions::default());
                host.emit(Effect::SendPicture {
                    name: file_name("png", host.calendar()),
                    scene,
                    text: text.clone(),
                });
            }
            Some(ShareAction::Publish) => {
                self.archives.write().retry();
                host.open(Box::new(PublishDialog {
                    subject: self.subject.clone(),
                    archives: self.archives.clone(),
                }));
            }
            None => {}
        }
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        if self.subject.is_gone() {
            host.close();
        }
    }
}
