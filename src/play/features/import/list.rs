//! The games of a file, to choose from.

use serde_json::Value;

use crate::archive::Filter;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View};
use crate::play::open_game::Seat;
use crate::play::request::{Request, Source};
use crate::play::services::archives::Archives;
use crate::play::services::import::{Import, Importer, Reading};
use crate::play::services::library::{Adding, Library};
use crate::play::services::listing::{Listing, Scrolled, Summary};
use crate::play::shared::Shared;
use crate::play::widgets::archives::indexing;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::rows::{game_list, game_row, unopenable};
use crate::play::widgets::ui::{Ui, list};
use crate::record::import::{Fault, Found};
use crate::rules::Variant;
use crate::text::{Label, Sentence, StudyLabel};

pub struct ImportList {
    importer: Shared<Importer>,
    archives: Shared<Archives>,
    library: Shared<Library>,
    adding: Shared<Option<Adding>>,
    listing: Listing,
}

#[derive(Debug, PartialEq)]
enum ImportAction {
    /// Reads the file again, with this variant for the games that name none.
    ReadAs(Variant),
    AddAll,
    KeepAsArchive,
}

pub fn keep_as_archive(importer: &Shared<Importer>, archives: &Shared<Archives>) {
    if let Some(files) = importer.write().take_files() {
        archives.write().retry();
        archives.write().add(files);
    }
}

impl ImportList {
    pub fn new(
        importer: Shared<Importer>,
        archives: Shared<Archives>,
        library: Shared<Library>,
        adding: Shared<Option<Adding>>,
    ) -> ImportList {
        ImportList { importer, archives, library, adding, listing: Listing::default() }
    }

    fn body(&self, ui: &Ui, import: &Import) -> Element {
        let item = |index: usize| match &import.items[index] {
            Ok(game) => found(ui, game, &self.listing),
            Err(error) => fault(ui, error),
        };
        let rows = match import.source {
            // An archive is explored and searched elsewhere, so only what is left out of it is listed.
            Source::Archive => {
                game_list(&self.listing, import.faults.len(), &|index| fault(ui, &import.faults[index]))
            }
            _ => game_list(&self.listing, import.items.len(), &item),
        };
        let warning = import.items.iter().flatten().find_map(|found| found.warnings.first());
        div("body")
            .child(count(ui, import, self.adding.read().as_ref()))
            .child(warning.map(|warning| ui.note(Sentence::Warning(warning.clone()))))
            .child(archive_offer(ui, import, &self.archives.read()))
            .child(import.assumed.map(|variant| variant_choice(ui, variant)))
            .child(rows)
    }
}

impl Screen for ImportList {
    fn name(&self) -> &'static str {
        "import"
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let importer = self.importer.read();
        let is_archive = importer.import().is_some_and(|import| import.source == Source::Archive);
        let title = if is_archive { StudyLabel::OpenArchive.into() } else { Label::ChooseAGame };
        View::Dialog(Dialog::new(
            "import",
            title,
            importer.import().map_or_else(|| div("body"), |import| self.body(ui, import)),
        ))
    }

    /// The file is no longer there after a reload.
    fn state(&self) -> Option<Value> {
        None
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(&Scrolled(top)) = message.get() {
            self.listing.top = top;
        }
        match message.get() {
            Some(&ImportAction::ReadAs(variant)) => self.importer.write().read_as(variant, host.now()),
            Some(ImportAction::KeepAsArchive) => keep_as_archive(&self.importer, &self.archives),
            Some(ImportAction::AddAll) => {
                let importer = self.importer.read();
                let games = importer.import().into_iter().flat_map(|import| &import.items).flatten();
                *self.adding.write() = Some(Adding::new(games.cloned().collect(), &self.library.read()));
            }
            None => {}
        }
    }

    fn tick(&mut self, _: Cover, _: &mut Host) {
        if let Some(import) = self.importer.read().import().filter(|import| import.source != Source::Archive)
        {
            self.listing
                .prepare_rows(import.items.len(), |row| Some(import.items[row].as_ref().ok()?.text.clone()));
        }
    }
}

fn archive_offer(ui: &Ui, import: &Import, archives: &Archives) -> Element {
    let (label, action) = if import.is_archived {
        (StudyLabel::SearchArchive, Request::Search(Filter::default()).into())
    } else {
        (StudyLabel::KeepArchive, Action::message(ImportAction::KeepAsArchive))
    };
    let is_unavailable = import.reading != Reading::Done || import.games() == 0;
    indexing(ui, archives).unwrap_or_else(|| ui.button("pill", label, action).unavailable(is_unavailable))
}

fn count(ui: &Ui, import: &Import, adding: Option<&Adding>) -> Element {
    let progress = match import.reading {
        Reading::Running { progress, .. } => Some(progress),
        Reading::Done | Reading::Failed => adding.map(Adding::progress),
    };
    let mut count = vec![Sentence::GamesFound(import.games())];
    count.extend((!import.faults.is_empty()).then_some(Sentence::GamesUnreadable(import.faults.len())));
    count.extend((import.reading == Reading::Failed).then_some(Label::ReaderFailed.into()));
    let next = match import.source {
        Source::Archive => ui.button("pill primary", Label::Done, Action::Close),
        _ => ui.button("pill primary", Label::AddAll, Action::message(ImportAction::AddAll)),
    };
    let bar = |value: u32| {
        element("progress")
            .set("aria-label", ui.words.label(Label::Games))
            .set("max", "100")
            .set("value", value.to_string())
    };
    div("row found")
        .child(span("words").text(ui.words.say_all(&count)).child(progress.map(bar)))
        .child(next.unavailable(progress.is_some() || import.games() == 0))
}

fn variant_choice(ui: &Ui, assumed: Variant) -> Element {
    let choice = |&variant: &Variant| {
        ui.choice(
            Sentence::VariantName(variant),
            variant == assumed,
            Action::message(ImportAction::ReadAs(variant)),
        )
    };
    element("label")
        .class("list assumed")
        .child(ui.label("note", Label::ReadAs))
        .child(list(Variant::ALL.iter().map(choice).collect()).set("name", "variant"))
}

fn found(ui: &Ui, Found { text, .. }: &Found, listing: &Listing) -> Element {
    let open = Request::OpenRecord(text.clone()).into();
    let row = |summary: &Summary| game_row(ui, summary, Seat::of_record(&summary.game), "", Some(open));
    element("li").child(listing.summary(text).map(row))
}

fn fault(ui: &Ui, fault: &Fault) -> Element {
    let place = ui.say(Sentence::place(&fault.error));
    let words = span("words")
        .child(
            span("title")
                .child(span("note").set("dir", "auto").text(&*fault.file))
                .child(element("span").text(format!(" {place}"))),
        )
        .child(ui.label("cause", Sentence::Cause(fault.error.cause)));
    let offer = |text| ui.button("link", Label::OpenAsUnlimited, Request::OpenRecord(text));
    element("li").class("fault").child(unopenable().child(words)).child(fault.as_unlimited.clone().map(offer))
}
