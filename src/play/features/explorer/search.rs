//! Finds games in the library or in an archive.

use crate::archive::{Collection, Filter, GameResult, Query, Vocabulary};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View};
use crate::play::open_game::{GameTree, Seat, TextLimit};
use crate::play::request::{Request, ReviewTab};
use crate::play::services::archives::Archives;
use crate::play::services::library::Library;
use crate::play::services::listing::{Listing, Scrolled};
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::play::widgets::archives::{ChooseCollection, archive_fault, collection_chooser};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::rows::{game_list, game_row};
use crate::play::widgets::ui::{Ui, list};
use crate::record::import::read_own;
use crate::rules::{Colour, Variant};
use crate::text::{Advice, AdviceLabel, Day, Label, Sentence, StudyLabel};

/// The games that are found come in parts, which start at a multiple of this.
const PART: usize = 30;

pub struct SearchDialog {
    library: Shared<Library>,
    games: OpenGames,
    archives: Shared<Archives>,
    listing: Listing,
    /// The player is being asked whether to remove the chosen archive.
    is_asking_to_remove: bool,
}

#[derive(Debug, PartialEq)]
enum SearchAction {
    Filter(Filter),
    Text(String),
    /// Opens the game at this place among those found.
    Open(usize),
    AskToRemove,
    Remove(u64),
}

impl SearchDialog {
    pub const NAME: &str = "search";

    pub fn new(library: Shared<Library>, games: OpenGames, archives: Shared<Archives>) -> SearchDialog {
        SearchDialog { library, games, archives, listing: Listing::default(), is_asking_to_remove: false }
    }

    /// A game that the explorer has led to opens at the move that was asked for. One's own game is otherwise resumed.
    fn open(&self, place: usize, host: &mut Host) -> Option<()> {
        let archives = self.archives.read();
        let (found, text) = archives.found(place)?;
        let key = archives.key_of(found);
        let game = key.map_or_else(|| Some(self.games.view(read_own(text)?)), |key| self.games.get(key))?;
        let (end, asked) = (
            game.read().game().end(),
            found.ply.and_then(|ply| game.read().game().main_line_at(ply as usize)),
        );
        host.follow_up(match asked {
            Some(node) => Request::ReviewGame(game, node, ReviewTab::Explorer),
            None if key.is_none() => Request::ReviewGame(game, end, ReviewTab::Moves),
            None => Request::Play(game),
        });
        host.focus_board();
        Some(())
    }

    fn row(&self, place: usize, ui: &Ui) -> Option<Element> {
        let (archives, library) = (self.archives.read(), self.library.read());
        let (found, text) = archives.found(place)?;
        let summary = self.listing.summary(text)?;
        let saved = archives.key_of(found).and_then(|key| library.games().get(key));
        let (seats, added) =
            saved.map_or((Seat::of_record(&summary.game), ""), |saved| (saved.players(), &saved.added));
        Some(game_row(ui, summary, seats, added, Some(Action::message(SearchAction::Open(place)))))
    }
}

impl Screen for SearchDialog {
    fn name(&self) -> &'static str {
        SearchDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::List
    }

    fn view(&self, ui: &Ui) -> View {
        let (archives, prompt) = (self.archives.read(), ui.say(StudyLabel::SearchPrompt));
        let field = element("input")
            .set("type", "search")
            .user_value(&archives.filter.text, TextLimit::NAME)
            .set("placeholder", prompt.clone())
            .set("aria-label", prompt)
            .on_input(|text| Action::message(SearchAction::Text(text)));
        let row = |place| element("li").child(self.row(place, ui));
        let body = div("body")
            .child(collection_chooser(ui, &archives))
            .child(div("field").child(field))
            .child(filters(ui, &archives.filter))
            .child(match archives.filter.collection {
                Collection::Archive(id) if self.is_asking_to_remove => removal_question(ui, id),
                _ => found_count(ui, &archives),
            })
            .child(game_list(&self.listing, archives.found_count().unwrap_or(0), &row));
        View::Dialog(Dialog::new("search", StudyLabel::Search, body))
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(&Scrolled(top)) = message.get() {
            self.listing.top = top;
            return;
        }
        self.is_asking_to_remove = message.get() == Some(&SearchAction::AskToRemove);
        self.archives.write().retry();
        match message.get() {
            Some(SearchAction::Filter(filter)) => self.archives.write().filter = filter.clone(),
            Some(SearchAction::Text(text)) => self.archives.write().filter.text.clone_from(text),
            Some(&SearchAction::Open(place)) => _ = self.open(place, host),
            Some(&SearchAction::Remove(id)) => self.archives.write().remove(id),
            Some(SearchAction::AskToRemove) | None => {}
        }
    }

    /// A list that is drawn anew starts at its top.
    fn tick(&mut self, cover: Cover, _: &mut Host) {
        if cover != Cover::Nothing {
            self.listing.top = 0;
            return;
        }
        let archives = self.archives.read();
        self.listing
            .prepare_rows(archives.found_count().unwrap_or(0), |row| Some(archives.found(row)?.1.clone()));
    }

    fn query(&self, ui: &Ui) -> Option<Query> {
        let archives = self.archives.read();
        let row = self.listing.window(archives.found_count().unwrap_or(0)).rows.start;
        let first = ((row / PART).saturating_sub(1) * PART) as u32;
        Some(Query::Games { filter: archives.filter.clone(), first, vocabulary: vocabulary(ui) })
    }
}

fn result_names() -> [(Sentence, GameResult); 4] {
    [
        (Advice::Wins(Colour::White).into(), GameResult::White),
        (Advice::Wins(Colour::Black).into(), GameResult::Black),
        (AdviceLabel::Draw.into(), GameResult::Draw),
        (Label::Unfinished.into(), GameResult::Unfinished),
    ]
}

fn vocabulary(ui: &Ui) -> Vocabulary {
    let month = |month| {
        ui.say(Sentence::Day(Day { year: 1, month, day: 1 })).replace(|sign: char| !sign.is_alphabetic(), " ")
    };
    Vocabulary {
        results: result_names().map(|(name, _)| ui.say(name)),
        variants: Variant::ALL.iter().map(|&variant| ui.say(Sentence::VariantName(variant))).collect(),
        months: (1..=12).map(month).collect(),
    }
}

fn filters(ui: &Ui, filter: &Filter) -> Element {
    let choice = |name: Sentence, changed: Filter| {
        ui.choice(name, changed == *filter, Action::message(SearchAction::Filter(changed)))
    };
    let named = result_names().map(|(name, result)| (name, Some(result)));
    let results = [(StudyLabel::AnyResult.into(), None)]
        .into_iter()
        .chain(named)
        .map(|(name, result)| choice(name, Filter { result, ..filter.clone() }));
    let mut variants =
        vec![choice(StudyLabel::AnyVariant.into(), Filter { variant: None, ..filter.clone() })];
    for &variant in Variant::ALL {
        variants.push(choice(
            Sentence::VariantName(variant),
            Filter { variant: Some(variant as u8), ..filter.clone() },
        ));
    }
    div("row list")
        .child(list(results.collect()).set("name", "result").set("aria-label", ui.say(Label::Result)))
        .child(list(variants).set("name", "variant").set("aria-label", ui.say(Label::Variant)))
}

fn found_count(ui: &Ui, archives: &Archives) -> Element {
    let filter = &archives.filter;
    let mut words: Vec<Sentence> =
        Vec::from_iter(archive_fault(archives, archives.last_answer()).map(Into::into));
    words.extend(archives.found_count().map(Sentence::GamesFound));
    words.extend(filter.played.map(|_| StudyLabel::WithThatMove.into()));
    let action = match (filter.played, filter.collection) {
        (Some(_), _) => {
            Some((StudyLabel::ShowAll, SearchAction::Filter(Filter { played: None, ..filter.clone() })))
        }
        (None, Collection::Archive(_)) => Some((StudyLabel::RemoveArchive, SearchAction::AskToRemove)),
        (None, Collection::Library) => None,
    };
    div("row found")
        .child(element("p").class("note").set("aria-live", "polite").text(ui.words.say_all(&words)))
        .child(action.map(|(label, action)| ui.button("link", label, Action::message(action))))
}

/// Keeping comes last, where a second tap on the button that asked would land.
fn removal_question(ui: &Ui, id: u64) -> Element {
    let keep = ChooseCollection(Collection::Archive(id));
    div("row found")
        .child(element("p").class("note").set("aria-live", "polite").text(ui.say(StudyLabel::SureToRemove)))
        .child(ui.button("link", StudyLabel::Remove, Action::message(SearchAction::Remove(id))))
        .child(ui.button("link", StudyLabel::KeepIt, Action::message(keep)))
}
