//! The deleted games, which can be put back.

use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View};
use crate::play::open_game::GameKey;
use crate::play::services::library::{Library, LibraryEntry};
use crate::play::services::listing::{Listing, Scrolled};
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::rows::{damaged_row, game_list, game_row, game_title};
use crate::play::widgets::ui::Ui;
use crate::text::Label;

pub struct Bin {
    library: Shared<Library>,
    listing: Listing,
    is_asking_to_empty: bool,
}

#[derive(Debug, PartialEq)]
enum BinAction {
    Restore(GameKey),
    AskToEmpty,
    Keep,
    Empty,
}

impl Bin {
    pub const NAME: &str = "bin";

    pub fn new(library: Shared<Library>) -> Bin {
        Bin { library, listing: Listing::default(), is_asking_to_empty: false }
    }

    /// Keeping comes last, where a second tap on the button that asked would land.
    fn question(&self, ui: &Ui, is_empty: bool) -> Element {
        let link = |label: Label, action: BinAction| ui.button("link", label, Action::message(action));
        let words = if self.is_asking_to_empty { Label::SureToEmptyBin } else { Label::AboutBin };
        let row = div("row found").child(ui.note(words).set("aria-live", "polite"));
        if self.is_asking_to_empty {
            row.child(link(Label::DeleteForGood, BinAction::Empty))
                .child(link(Label::KeepThem, BinAction::Keep))
        } else {
            row.child(link(Label::EmptyTheBin, BinAction::AskToEmpty).unavailable(is_empty))
        }
    }

    fn entry(&self, ui: &Ui, LibraryEntry { key, game: saved, .. }: &LibraryEntry) -> Element {
        let summary = self.listing.summary(&saved.text);
        let title = summary.map(|summary| game_title(ui, &summary.game, saved.players())).unwrap_or_default();
        let row = summary.map_or_else(
            || damaged_row(ui),
            |summary| game_row(ui, summary, saved.players(), &saved.added, None),
        );
        element("li").child(row).child(ui.tool_for(
            Icon::Undo,
            Label::Restore,
            &title,
            Action::message(BinAction::Restore(*key)),
        ))
    }
}

impl Screen for Bin {
    fn name(&self) -> &'static str {
        Bin::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let library = self.library.read();
        let entries = library.bin().entries();
        let rows = game_list(&self.listing, entries.len(), &|index| self.entry(ui, &entries[index]));
        let body = div("body").child(self.question(ui, entries.is_empty())).child(rows);
        View::Dialog(Dialog::new("bin", Label::Bin, body).into_step())
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(&Scrolled(top)) = message.get() {
            self.listing.top = top;
        }
        let Some(action) = message.get() else { return };
        self.is_asking_to_empty = *action == BinAction::AskToEmpty;
        match *action {
            BinAction::Restore(key) => _ = self.library.write().restore(key),
            BinAction::Empty => self.library.write().empty_bin(),
            BinAction::AskToEmpty | BinAction::Keep => return,
        }
        // It may offer to put back a game that is no longer here.
        host.clear_notice();
    }

    fn tick(&mut self, _: Cover, _: &mut Host) {
        let library = self.library.read();
        let entries = library.bin().entries();
        self.listing.prepare_rows(entries.len(), |row| Some(entries[row].game.text.clone()));
    }
}
