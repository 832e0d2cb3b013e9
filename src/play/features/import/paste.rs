//! A box to paste into, since a phone can paste only into a field.

use serde_json::Value;

use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View, state_of};
use crate::play::shared::Shared;
use crate::play::status::{Status, Tone};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::panel::remedy_button;
use crate::play::widgets::status::input_status;
use crate::play::widgets::ui::Ui;
use crate::text::Label;

pub struct PasteDialog(pub Shared<String>);

#[derive(Debug, PartialEq)]
struct Typed(String);

impl PasteDialog {
    pub const NAME: &str = "paste";
}

impl Screen for PasteDialog {
    fn name(&self) -> &'static str {
        PasteDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let field = element("textarea")
            .set("rows", "6")
            .set("value", self.0.read().clone())
            .set("aria-label", ui.say(Label::PasteAGame))
            .set("placeholder", ui.say(Label::AboutPasting))
            .set("autocapitalize", "none")
            .set("spellcheck", "false")
            .flag("required", true)
            .flag("autofocus", true)
            .on_input(|text| Action::message(Typed(text)));
        let form = element("form")
            .class("paste")
            .on_submit(Action::Paste)
            .child(field)
            .child(input_status(ui).map(|status| report(ui, status)))
            .child(element("button").class("pill primary").text(ui.say(Label::OpenPasted)));
        View::Dialog(Dialog::new(
            "paste",
            Label::PasteAGame,
            div("body").child(form).child(remedy_button(ui)),
        ))
    }

    fn state(&self) -> Option<Value> {
        state_of(&*self.0.read())
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        if let Some(Typed(text)) = message.get() {
            self.0.write().clone_from(text);
        }
    }
}

fn report(ui: &Ui, status: Status) -> Element {
    let stop = if status.details.is_empty() { String::new() } else { ui.say(Label::FullStop) };
    let words = [ui.say(status.headline), ui.words.say_all(&status.details)].join(&stop);
    let note = element("p").class("note").flag("data-error", status.tone == Tone::Refusal);
    note.set("id", "paste-report").set("role", "alert").text(words)
}
