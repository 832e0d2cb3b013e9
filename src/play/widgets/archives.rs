//! What the explorer and the search share: the choice of the library or an archive.

use super::element::{Element, div, element};
use super::ui::{Ui, list};
use crate::archive::{Collection, QueryResult};
use crate::play::action::Action;
use crate::play::open_game::TextLimit;
use crate::play::request::{Request, Source};
use crate::play::services::archives::Archives;
use crate::text::{LiveSentence, Sentence, StudyLabel};

/// Makes this the collection that is explored and searched.
#[derive(Debug, PartialEq)]
pub struct ChooseCollection(pub Collection);

pub fn collection_chooser(ui: &Ui, archives: &Archives) -> Element {
    let choice = |name: Sentence, collection| {
        ui.choice(
            name,
            collection == archives.filter.collection,
            Action::message(ChooseCollection(collection)),
        )
    };
    let mut choices = vec![choice(StudyLabel::MyGames.into(), Collection::Library)];
    for archive in &archives.list {
        let name = format!("{} ({})", TextLimit::NAME.shorten(&archive.name), archive.games);
        choices.push(choice(LiveSentence::Text(name).into(), Collection::Archive(archive.id)));
    }
    let open = || ui.button("pill", StudyLabel::OpenArchive, Request::PickFile(Source::Archive));
    div("row list collections")
        .child(list(choices).set("name", "collection").set("aria-label", ui.say(StudyLabel::GamesFrom)))
        .child(indexing(ui, archives).unwrap_or_else(open))
}

/// While an archive is being made.
pub fn indexing(ui: &Ui, archives: &Archives) -> Option<Element> {
    let bar = element("progress").set("max", "100").set("value", archives.progress?.to_string());
    Some(element("label").class("note").text(ui.say(StudyLabel::Indexing)).child(bar))
}

/// Why the archive worker has not given what was asked of it, unless it is only busy.
pub fn archive_fault(archives: &Archives, answer: Option<&QueryResult>) -> Option<StudyLabel> {
    if matches!(answer, Some(QueryResult::Unreadable)) {
        return Some(StudyLabel::ArchiveUnreadable);
    }
    archives.has_failed().then_some(StudyLabel::WorkerFailed)
}
