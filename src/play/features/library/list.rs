//! The games: the live ones first, and then the saved ones by when they were last used.

use super::menu::ToolMenu;
use super::tools::GameTools;
use crate::archive::Filter;
use crate::play::action::Action;
use crate::play::effect::Effect;
use crate::play::ids;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View};
use crate::play::open_game::{GameKey, TextLimit};
use crate::play::request::Request;
use crate::play::services::library::LibraryEntry;
use crate::play::services::listing::{Listing, Scrolled, Summary};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, Trigger, div, element, span};
use crate::play::widgets::header::Section;
use crate::play::widgets::icons::Icon;
use crate::play::widgets::live::live_row;
use crate::play::widgets::rows::{damaged_row, game_list, game_row, game_title};
use crate::play::widgets::ui::Ui;
use crate::record::import::read_own;
use crate::text::{Label, StudyLabel};

pub struct GameList {
    tools: GameTools,
    listing: Listing,
    /// The game that is being renamed, and its title before that.
    renaming: Option<(GameKey, String)>,
    /// The game on the board under the list.
    current: Option<GameKey>,
}

#[derive(Debug, PartialEq)]
enum ListAction {
    OpenMenu,
    Resume(GameKey),
    StartRenaming(GameKey),
    Rename(String),
    FinishRenaming,
    CancelRenaming,
    Delete(GameKey),
}

impl GameList {
    pub const NAME: &str = "games";
    pub const FRAGMENT: &str = "#games";

    pub fn new(tools: GameTools) -> GameList {
        GameList { tools, listing: Listing::default(), renaming: None, current: None }
    }

    fn body(&self, ui: &Ui) -> Element {
        let (library, live) = (self.tools.library.read(), self.tools.live.read());
        let (entries, live) = (library.games().entries(), live.under_way());
        let row = |index: usize| match live.get(index) {
            Some(game) => {
                live_row(ui, game, self.listing.summary(&game.record).map(|summary| summary.picture.clone()))
            }
            None => self.entry(ui, &entries[index - live.len()]),
        };
        let note = if entries.is_empty() {
            live.is_empty().then_some(Label::NoGamesYet)
        } else {
            (library.is_persistent == Some(false)).then_some(Label::NotPersistent)
        };
        let tools = div("row list-tools")
            .child(ui.tool(Icon::Search, StudyLabel::Search, Request::Search(Filter::default())))
            .child(ui.tool(Icon::More, Label::More, Action::message(ListAction::OpenMenu)));
        div("body")
            .child(tools)
            .child(ui.is_reading.then(|| ui.note(Label::Reading)))
            .child(game_list(&self.listing, live.len() + entries.len(), &row))
            .child(note.map(|note| ui.note(note)))
    }

    fn entry(&self, ui: &Ui, &LibraryEntry { key, game: ref saved, .. }: &LibraryEntry) -> Element {
        let row = element("li").flag("data-current", Some(key) == self.current);
        let act = |icon, label, title: &str, action: ListAction| {
            ui.tool_for(icon, label, title, Action::message(action))
        };
        let Some(summary) = self.listing.summary(&saved.text) else {
            return row.child(damaged_row(ui)).child(act(
                Icon::Delete,
                Label::Delete,
                "",
                ListAction::Delete(key),
            ));
        };
        if self.renaming.as_ref().is_some_and(|&(renamed, _)| renamed == key) {
            return row.child(rename_form(ui, summary)).child(act(
                Icon::Done,
                Label::Done,
                "",
                ListAction::FinishRenaming,
            ));
        }
        let (title, open) =
            (game_title(ui, &summary.game, saved.players()), Action::message(ListAction::Resume(key)));
        row.child(game_row(ui, summary, saved.players(), &saved.added, Some(open)))
            .child(act(Icon::Rename, Label::Rename, &title, ListAction::StartRenaming(key)))
            .child(act(Icon::Delete, Label::Delete, &title, ListAction::Delete(key)))
    }
}

impl Screen for GameList {
    fn name(&self) -> &'static str {
        GameList::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Section(Section::Games)
    }

    fn view(&self, ui: &Ui) -> View {
        View::Dialog(Dialog::new("library", Label::Games, self.body(ui)))
    }

    fn fragment(&self) -> Option<String> {
        Some(GameList::FRAGMENT.to_owned())
    }

    fn on_escape(&self) -> Option<Action> {
        self.renaming.is_some().then(|| Action::message(ListAction::CancelRenaming))
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(&Scrolled(top)) = message.get() {
            self.listing.top = top;
        }
        match (message.get(), &self.renaming) {
            (Some(ListAction::OpenMenu), _) => host.open(Box::new(ToolMenu(self.tools.clone()))),
            (Some(&ListAction::Resume(key)), _) => {
                if let Some(game) = self.tools.games.get(key) {
                    game.write().mark_used();
                    host.follow_up(Request::Play(game));
                    host.focus_board();
                }
            }
            (Some(&ListAction::StartRenaming(key)), _) => {
                let game = self.tools.library.read().games().get(key).and_then(|saved| read_own(&saved.text));
                self.renaming = game.map(|game| (key, game.title));
                host.emit(Effect::Select(ids::RENAME));
            }
            (Some(ListAction::Rename(title)), Some((key, _))) => {
                self.tools.rename(*key, title, host.calendar())
            }
            (Some(ListAction::CancelRenaming), Some((key, title))) => {
                self.tools.rename(*key, title, host.calendar());
                self.renaming = None;
            }
            (Some(ListAction::FinishRenaming), _) => self.renaming = None,
            (Some(&ListAction::Delete(key)), _) => self.tools.delete(key, host),
            _ => {}
        }
    }

    /// A list that is drawn anew starts at its top.
    fn tick(&mut self, cover: Cover, host: &mut Host) {
        if cover != Cover::Nothing {
            self.listing.top = 0;
            return;
        }
        self.current = host.game().map(|(game, _)| game.read().key);
        host.emit(self.tools.library.write().ask_for_persistence());
        let (library, live) = (self.tools.library.read(), self.tools.live.read());
        let (entries, live) = (library.games().entries(), live.under_way());
        let text = |row: usize| {
            live.get(row).map_or_else(|| &entries[row - live.len()].game.text, |game| &game.record)
        };
        self.listing.prepare_rows(live.len() + entries.len(), |row| Some(text(row).clone()));
    }
}

fn rename_form(ui: &Ui, summary: &Summary) -> Element {
    let field = element("input")
        .set("id", ids::RENAME)
        .user_value(&summary.game.title, TextLimit::NAME)
        .set("aria-label", ui.say(Label::Title))
        .set("placeholder", ui.say(Label::Title))
        .set("autocomplete", "off")
        .on_input(|title| Action::message(ListAction::Rename(title)));
    element("form")
        .class("game")
        .on(Trigger::Submit, Action::message(ListAction::FinishRenaming))
        .child(span("picture").child(summary.picture.clone()))
        .child(field)
}
