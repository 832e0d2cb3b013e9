//! The tools that few people need, one tap from the list of games.

use super::tools::GameTools;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Host, Layer, Screen, View};
use crate::play::request::{Request, Source};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::div;
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::Ui;
use crate::text::{Label, StudyLabel};

pub struct ToolMenu(pub GameTools);

#[derive(Debug, PartialEq)]
struct ExportAll;

impl ToolMenu {
    pub const NAME: &str = "game-tools";
}

impl Screen for ToolMenu {
    fn name(&self) -> &'static str {
        ToolMenu::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let library = self.0.library.read();
        let has_nothing = library.games().entries().is_empty() && self.0.progress.read().is_empty();
        let way = |icon, title: Label, note: Label, action: Action| {
            ui.way(icon, ui.say(title), ui.say(note), action)
        };
        let ways = [
            way(Icon::Games, Label::OpenAFile, Label::AboutFiles, Request::PickFile(Source::File).into()),
            way(Icon::Letter, Label::PasteAGame, Label::AboutPasting, Request::PasteBox.into()),
            way(Icon::Share, Label::ExportAll, Label::AboutExporting, Action::message(ExportAll))
                .unavailable(has_nothing),
            way(
                Icon::Rising,
                StudyLabel::Openings.into(),
                StudyLabel::AboutOpenings.into(),
                Request::Explore(None).into(),
            ),
            way(
                Icon::Tiles,
                StudyLabel::WhoWon.into(),
                StudyLabel::CopyYourTable.into(),
                Request::Editor(None).into(),
            ),
            way(Icon::Delete, Label::Bin, Label::AboutBinWay, Request::Bin.into()),
        ];
        View::Dialog(Dialog::new("game-tools", Label::More, div("body").child(div("ways").children(ways))))
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if message.get() == Some(&ExportAll) {
            self.0.export(|_| true, host);
            host.close();
        }
    }
}
