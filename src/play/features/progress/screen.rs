//! The rating over time, the results against each level, and the pattern that is missed most.

use super::chart::chart;
use crate::engine::Level;
use crate::play::navigation::{Layer, Screen, View};
use crate::play::request::Request;
use crate::play::services::assets::Assets;
use crate::play::services::progress::{Progress, Series, most_missed};
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::ui::Ui;
use crate::text::{Sentence, TrainingLabel};

pub struct ProgressScreen {
    pub progress: Shared<Progress>,
    pub assets: Shared<Assets>,
}

impl ProgressScreen {
    pub const NAME: &str = "progress";

    fn weakness(&self, ui: &Ui) -> Element {
        let Some((theme, times)) = most_missed(&self.progress.read(), &self.assets.read().puzzles) else {
            return ui.note(TrainingLabel::NoMistakesYet);
        };
        let words = span("words")
            .child(ui.label("title", TrainingLabel::Theme(theme)))
            .text(" ")
            .child(ui.label("note", TrainingLabel::MissedTimes(times)));
        let train = Request::Puzzles(Some(Series::Theme(theme).id().to_owned()));
        div("weakness").child(words).child(ui.button("pill primary", TrainingLabel::Train, train))
    }
}

impl Screen for ProgressScreen {
    fn name(&self) -> &'static str {
        ProgressScreen::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let progress = self.progress.read();
        let ratings = Vec::from_iter(progress.ratings.iter().map(|&(_, rating)| rating));
        let rating = ui
            .group(TrainingLabel::RatingOverTime)
            .child(element("p").text(ui.say(TrainingLabel::RatingIs(progress.rating.points))))
            .child(chart(ui, &ratings).unwrap_or_else(|| ui.note(TrainingLabel::NoRatingYet)));
        let body = div("body")
            .child(ui.group(TrainingLabel::MostMissed).child(self.weakness(ui)))
            .child(rating)
            .child(ui.group(TrainingLabel::AgainstLevels).child(results(ui, &progress)));
        View::Dialog(Dialog::new(ProgressScreen::NAME, TrainingLabel::Progress, body))
    }
}

fn results(ui: &Ui, progress: &Progress) -> Element {
    let row = |level: Level| {
        let against = || progress.results.iter().filter(|result| result.level == Some(level.number()));
        let count =
            |score| element("td").text(against().filter(|result| result.score == score).count().to_string());
        let name = element("th").set("scope", "row").text(ui.say(Sentence::Level(level)));
        against().next().map(|_| element("tr").child(name).children([1, 0, -1].map(count)))
    };
    let rows = Vec::from_iter(Level::all().filter_map(row));
    if rows.is_empty() {
        return ui.note(TrainingLabel::NoGamesYet);
    }
    let headings = [TrainingLabel::Won, TrainingLabel::Drawn, TrainingLabel::Lost]
        .map(|label| element("th").set("scope", "col").text(ui.say(label)));
    element("table")
        .class("level-results")
        .child(element("thead").child(element("tr").child(element("td")).children(headings)))
        .child(element("tbody").children(rows))
}
