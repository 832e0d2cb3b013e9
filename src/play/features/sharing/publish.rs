//! The dialog with the study link, and the snippets that put the game on another site.

use serde_json::Value;

use super::export::{Export, Subject};
use crate::archive::{Query, QueryResult};
use crate::board::scene::PictureOptions;
use crate::engine::Level;
use crate::play::action::Action;
use crate::play::effect::Effect;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View, state_of};
use crate::play::open_game::GameTree;
use crate::play::services::archives::Archives;
use crate::play::shared::Shared;
use crate::play::widgets::archives::archive_fault;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::link::link_and_button;
use crate::play::widgets::rows::computer_name;
use crate::play::widgets::ui::Ui;
use crate::record::study_link::{AT, LONGEST_LINK, MOST_BYTES};
use crate::record::{GameId, write_game};
use crate::text::{Label, StudyLabel};

pub struct PublishDialog {
    pub subject: Subject,
    pub archives: Shared<Archives>,
}

/// Puts a snippet on the clipboard.
#[derive(Debug, PartialEq)]
struct CopySnippet(String);

impl PublishDialog {
    pub const NAME: &str = "publish";
}

impl Screen for PublishDialog {
    fn name(&self) -> &'static str {
        PublishDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let body = body(ui, &self.subject, &self.archives.read());
        View::Dialog(Dialog::new("publish", StudyLabel::Publish, body).into_step())
    }

    fn state(&self) -> Option<Value> {
        state_of(self.subject.state())
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(CopySnippet(snippet)) = message.get() {
            host.emit(Effect::Copy(snippet.clone()));
        } else if let Some(&format) = message.get() {
            host.emit(self.subject.export(format, PictureOptions::default(), host.calendar()));
        }
    }

    fn query(&self, ui: &Ui) -> Option<Query> {
        Some(Query::Link(published_text(ui, &self.subject)))
    }
}

/// The computer is only named, so that it does not play on against a reader.
fn published_text(ui: &Ui, subject: &Subject) -> String {
    let mut game = subject.record();
    game.id = game.id.map(GameId::published);
    for (name, level) in game.names.iter_mut().zip(std::mem::take(&mut game.levels)) {
        if let ("", Some(level)) = (name.as_str(), level.and_then(Level::new)) {
            *name = computer_name(ui, level);
        }
    }
    write_game(&game)
}

fn body(ui: &Ui, subject: &Subject, archives: &Archives) -> Element {
    let (open, address, text) = (subject.game.read(), &ui.browser.address, published_text(ui, subject));
    let (game, position) = (open.game(), &subject.cursor);
    let can_unpack = text.len() <= MOST_BYTES;
    let answer = archives.answer_to(&Query::Link(text));
    let save = || ui.button("pill primary", StudyLabel::SaveFile, Action::message(Export::Record));
    let Some(QueryResult::Link(packed)) = answer else {
        let fault = archive_fault(archives, answer);
        return div("body")
            .child(ui.note(fault.map_or(Label::Reading, Label::from)))
            .child(fault.map(|_| save()));
    };
    let fragment = format!("{packed}{AT}{}", game.place(position.node(game)).unwrap_or_default());
    let link = [address.as_str(), &fragment].concat();
    let is_short = can_unpack && link.len() <= LONGEST_LINK;
    let offer = if is_short {
        link_and_button(ui, &link, Some(StudyLabel::AboutStudyLink.into()), "pill primary")
    } else {
        [ui.note(StudyLabel::TooLong(LONGEST_LINK)), save()]
    };
    div("body").children(offer).child(can_unpack.then(|| snippets(ui, &fragment, is_short)))
}

/// A fragment has no sign that HTML would read as markup but `&`, and the browser has escaped those of the address.
fn snippets(ui: &Ui, fragment: &str, is_short: bool) -> Element {
    let address = &ui.browser.address;
    let folder = address[..address.rfind('/').map_or(0, |slash| slash + 1)].replace('&', "&amp;");
    let fragment = fragment.replace('&', "&amp;");
    let script = format!(
        "<script src=\"{folder}trax-board.js\" async></script>\n<trax-board game=\"{fragment}\"></trax-board>"
    );
    let frame = format!(
        "<iframe src=\"{folder}embed.html{fragment}\" title=\"Trax\"\n  style=\"width: 100%; height: 560px; border: 0\"></iframe>"
    );
    let text = element("textarea").set("rows", "2").set("value", script.clone()).flag("readonly", true);
    let copy = |label, snippet| ui.button("pill", label, Action::message(CopySnippet(snippet)));
    let buttons = div("row")
        .child(copy(StudyLabel::CopySnippet, script))
        .child(is_short.then(|| copy(StudyLabel::CopyFrame, frame)));
    div("snippet").child(ui.field(StudyLabel::OnAnotherSite, text)).child(buttons)
}
