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
use crate::rules::{Colour, Variant};

/// A row with nothing to press still takes the focus, so that the keyboard can go through it.
fn unopenable(words: Element) -> Element {
    element("article").class("game").set("tabindex", "0").child(words)
}

impl View<'_> {
    pub(super) fn library(&self, renaming: Option<GameKey>) -> Element {
        let library = &self.app.keeping.library;
        let (entries, set_aside) = (library.entries(), library.set_aside().len());
        let buttons = div("row")
            .child(self.button("pill primary", Label::OpenAFile, Action::Read(OpenAction::PickFile)))
            .child(
                self.button("pill", Label::ExportAll, Action::Games(GamesAction::ExportAll))
                    .unavailable(entries.is_empty()),
            );
        let mut note = Vec::from_iter(entries.is_empty().then_some(Label::NoGamesYet.into()));
        note.extend((set_aside > 0).then_some(Sentence::GamesSetAside(set_aside)));
        div("body")
            .child(buttons)
            .child(self.paste_box())
            .child((!note.is_empty()).then(|| element("p").class("note").text(self.say_all(&note))))
            .child(self.list(entries.len(), &|index| self.entry(&entries[index], renaming)))
    }

    /// A phone can paste only into a field.
    fn paste_box(&self) -> Element {
        let prompt = self.words.label(Label::PasteAGame);
        let field = element("textarea")
            .set("rows", "1")
            .set("placeholder", prompt)
            .set("aria-label", prompt)
            .set("autocapitalize", "none")
            .set("spellcheck", "false")
            .flag("required", true);
        element("form")
            .class("paste")
            .on_submit(|text| Action::Read(OpenAction::Paste(text)))
            .child(field)
            .child(element("button").class("pill").text(self.words.label(Label::OpenPasted)))
    }

    pub(super) fn import(&self, import: &Import) -> Element {
        let progress = self.app.opening.progress();
        let mut count = vec![Sentence::GamesFound(import.games())];
        count.extend((import.faults > 0).then_some(Sentence::GamesUnreadable(import.faults)));
        let add = self.button("pill primary", Label::AddAll, Action::Read(OpenAction::AddAll));
        let bar = |value: u32| {
            element("progress")
                .set("aria-label", self.words.label(Label::Games))
                .set("max", "100")
                .set("value", value.to_string())
        };
        div("body")
            .child(
                div("row found")
                    .child(span("words").text(self.say_all(&count)).child(progress.map(bar)))
                    .child(add.unavailable(progress.is_some() || import.games() == 0)),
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
            .set("style", format!("--height:{};--offset:{}", window.height, window.offset))
            .set(Element::FIRST_CHILD, window.rows.start.to_string())
            .children(window.rows.map(row));
        div("games").on_scroll(|top| Action::Games(GamesAction::Scroll(top))).child(rows)
    }

    fn entry(&self, Entry { key, game: saved, .. }: &Entry, renaming: Option<GameKey>) -> Element {
        let row = element("li").flag("data-in-hand", *key == self.app.keeping.hand);
        let Some(preview) = self.app.listing.preview(&saved.text) else {
            return row.child(unopenable(self.label("words", Label::GameSetAside)));
        };
        let title = self.title(&preview.game, saved.players);
        let act = |icon, label, action| self.icon_button_for(icon, label, &title, Action::Games(action));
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
                .child(self.icon_button(Icon::Done, Label::Done, Action::Games(GamesAction::StopRenaming)));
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
        element("li").class("fault").child(unopenable(words)).child(self.unlimited_offer("link", fault))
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
        let date = if game.date.is_empty() { added } else { &game.date };
        let variant = game.rules().variant;
        let mut facts = vec![
            Day::parse(date).map_or(date.to_owned(), |day| self.words.say(&Sentence::Day(day))),
            self.words.say(&Sentence::Moves(game.number(game.end_of_line(NodeId::START)))),
        ];
        facts.extend(
            (variant != Variant::EightByEight).then(|| self.words.say(&Sentence::VariantName(variant))),
        );
        facts.retain(|fact| !fact.is_empty());
        let result = match game.outcome() {
            Some(outcome) => Sentence::Result(outcome.shown_with(game.starter)),
            None => Label::Unfinished.into(),
        };
        let is_titled = !game.title.is_empty();
        let words = span("words")
            .child(span("title").text(self.title(game, players)))
            .child((is_titled && has_players).then(|| span("note pairing").text(self.pairing(game, players))))
            .child(span("result").text(self.words.say(&result)))
            .child(span("note").text(facts.join(" · ")));
        button("game", open).child(span("picture").child(picture.clone())).child(words)
    }

    fn title(&self, game: &Game, players: [Player; 2]) -> String {
        if game.title.is_empty() { self.pairing(game, players) } else { game.title.clone() }
    }

    fn pairing(&self, game: &Game, players: [Player; 2]) -> String {
        let name = |colour: Colour| match (&game.names[game.shown(colour) as usize], players[colour as usize])
        {
            (name, _) if !name.is_empty() => name.clone(),
            (_, Player::Computer(level)) => {
                format!("{} ({})", self.words.label(Label::Computer), level.number())
            }
            _ if players[!colour as usize] != Player::Person => self.words.label(Label::You).to_owned(),
            _ => self.words.label(Label::Player(colour)).to_owned(),
        };
        format!("{} – {}", name(Colour::White), name(Colour::Black))
    }
}
