//! The link to a lesson, a puzzle or a live game.

use serde_json::Value;

use crate::play::navigation::{Layer, Screen, View, state_of};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::div;
use crate::play::widgets::link::link_and_button;
use crate::play::widgets::ui::Ui;
use crate::text::Label;

pub struct LinkDialog(pub String);

impl LinkDialog {
    pub const NAME: &str = "link";
}

impl Screen for LinkDialog {
    fn name(&self) -> &'static str {
        LinkDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let body = div("body").children(link_and_button(ui, &self.0, None, "pill primary"));
        View::Dialog(Dialog::new("share", Label::Share, body))
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.0)
    }
}
