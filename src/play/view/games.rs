//! Lists of games: the library, and those of a file.

use std::rc::Rc;

use super::controls::button;
use super::icons::Icon;
use super::{RENAME_ID, View};
use crate::play::calendar::Day;
use crate::play::element::{Element, Trigger, div, element, span};
use crate::play::import::{Fault, Found, Import};
use crate::play::library::{Entry, GameKey};
use crate::play::listing::Preview;
use crate::play::words::{Label, Sentence};
use crate::play::{Action, GamesAction, OpenAction, Player};
use crate::record::{Game, NodeId};
use crate::rules::{Colour, Outcome, Variant};

impl View<'_> {
    pub(super) fn library(&self, renaming: Option<GameKey>) -> Element {
        let library = &self.app.keeping.library;
        let (entries, set_aside) = (library.entries(), library.set_aside().len());
        let buttons = div("row")
            .child(self.button("pill primary", Label::OpenAFile, Action::Read(OpenAction::PickFile)))
            .child(
                self.button("pill", Label::ExportAll, Action::Games(GamesAction::ExportAll))
                    .flag("disabled", entries.is_empty()),
            );
        let mut note = vec![if entries.is_empty() { Label::NoGamesYet } else { Label::OrDropOrPaste }.into()];
        note.extend((set_aside > 0).then_some(Sentence::GamesSetAside(set_aside)));
        div("body")
            .child(buttons)
            .child(element("p").class("note").text(self.say_all(&note)))
            .child(self.list(entries.len(), &|index| self.entry(&entries[index], renaming)))
    }

    pub(super) fn import(&self, import: &Import) -> Element {
        let progress = self.app.opening.progress();
        let mut count = vec![Sentence::GamesFound(import.games())];
        count.extend((import.faults > 0).then_some(Sentence::GamesUnreadable(import.faults)));
        let add = self.button("pill primary", Label::AddAll, Action::Read(OpenAction::AddAll));
        let bar = |value: u32| element("progress").set("max", "100").set("value", value.to_string());
        div("body")
            .child(
                div("row found")
                    .child(span("words").text(self.say_all(&count)).child(progress.map(bar)))
                    .child(add.flag("disabled", progress.is_some() || import.games() == 0)),
            )
            .child(self.list(import.items.len(), &|index| match &import.items[index] {
                Ok(found) => self.found(found),
                Err(fault) => self.fault(fault),
            }))
    }

    fn list(&self, count: usize, row: &dyn Fn(usize) -> Element) -> Element {
        let window = self.app.listing.window(count);
        let row = |index: usize| {
            row(index).set("aria-posinset", (index + 1).to_string()).set("aria-setsize", count.to_string())
        };
        let rows = element("ul")
            .set("style", format!("height:{}px;padding-top:{}px", window.height, window.offset))
            .set(Element::FIRST_CHILD, window.rows.start.to_string())
            .children(window.rows.map(row));
        div("games").on_scroll(|top| Action::Games(GamesAction::Scroll(top))).child(rows)
    }

    fn entry(&self, Entry { key, game: saved, .. }: &Entry, renaming: Option<GameKey>) -> Element {
        let act = |icon, label, action| self.icon_button(icon, label, Action::Games(action));
        let row = element("li").flag("data-in-hand", *key == self.app.keeping.hand);
        let Some(preview) = self.app.listing.preview(&saved.text) else {
            return row.child(div("game").child(self.label("words", Label::GameSetAside)));
        };
        if renaming == Some(*key) {
            let field = element("input")
                .set("id", RENAME_ID)
                .set("value", preview.game.title.clone())
                .set("aria-label", self.words.label(Label::Title))
                .set("placeholder", self.words.label(Label::Title))
                .set("autocomplete", "off")
                .on_input(|title| Action::Games(GamesAction::Rename(title)));
            let form =
                element("form").class("game").on(Trigger::Submit, Action::Games(GamesAction::StopRenaming));
            return row
                .child(form.child(span("picture").child(preview.picture.clone())).child(field))
                .child(act(Icon::Done, Label::Done, GamesAction::StopRenaming));
        }
        row.child(self.game(preview, saved.players, &saved.added, Action::Games(GamesAction::Resume(*key))))
            .child(act(Icon::Rename, Label::Rename, GamesAction::StartRenaming(*key)))
            .child(act(Icon::Delete, Label::Delete, GamesAction::Delete(*key)))
    }

    fn found(&self, Found { text, .. }: &Found) -> Element {
        let open = Action::Read(OpenAction::Choose(text.clone()));
        let preview = self.app.listing.preview(text);
        element("li").child(preview.map(|preview| self.game(preview, [Player::Person; 2], "", open)))
    }

    fn fault(&self, fault: &Rc<Fault>) -> Element {
        let place = self.words.say(&Sentence::place(&fault.error));
        let words = span("words")
            .child(span("title").text(format!("{place} ")).child(span("note").text(&*fault.file)))
            .child(span("cause").text(self.words.say(&Sentence::Cause(fault.error.cause))));
        element("li")
            .class("fault")
            .child(div("game").child(words))
            .child(self.unlimited_offer("link", fault))
    }

    pub(super) fn unlimited_offer(&self, class: &'static str, fault: &Fault) -> Option<Element> {
        let open = Action::Read(OpenAction::Choose(fault.as_unlimited.clone()?));
        Some(self.button(class, Label::OpenAsUnlimited, open))
    }

    fn game(
        &self,
        Preview { game, picture }: &Preview,
        players: [Player; 2],
        added: &str,
        open: Action,
    ) -> Element {
        let has_players = players != [Player::Person; 2] || game.names.iter().any(|name| !name.is_empty());
        let players = self.pairing(game, players);
        let date = if game.date.is_empty() { added } else { &game.date };
        let variant = game.rules().variant;
        let mut facts = vec![
            Day::parse(date).map_or(date.to_owned(), |day| self.words.say(&Sentence::Day(day))),
            self.words.say(&Sentence::Moves(game.number(game.end_of_line(NodeId::START)))),
        ];
        facts.extend(
            (variant != Variant::EightByEight).then(|| self.words.label(Label::VariantName(variant)).into()),
        );
        facts.retain(|fact| !fact.is_empty());
        let result = match game.outcome() {
            Some(Outcome::Win(winner, reason)) => Sentence::Result(Outcome::Win(game.shown(winner), reason)),
            Some(draw) => Sentence::Result(draw),
            None => Label::Unfinished.into(),
        };
        let is_titled = !game.title.is_empty();
        let words = span("words")
            .child(span("title").text(if is_titled { &game.title } else { &players }))
            .child((is_titled && has_players).then(|| span("note").text(players)))
            .child(span("result").text(self.words.say(&result)))
            .child(span("note").text(facts.join(" · ")));
        button("game", open).child(span("picture").child(picture.clone())).child(words)
    }

    fn pairing(&self, game: &Game, players: [Player; 2]) -> String {
        let name = |colour: Colour| match (&game.names[game.shown(colour) as usize], players[colour as usize])
        {
            (name, _) if !name.is_empty() => name.clone(),
            (_, Player::Computer(level)) => self.words.say(&Sentence::Level(level)),
            _ if players[!colour as usize] != Player::Person => self.words.label(Label::You).to_owned(),
            _ => self.words.label(Label::Player(colour)).to_owned(),
        };
        format!("{} – {}", name(Colour::White), name(Colour::Black))
    }
}
