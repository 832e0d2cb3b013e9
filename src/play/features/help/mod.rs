//! "How to play".

use serde_json::Value;

use crate::board::scene::{Details, LastMove};
use crate::play::navigation::{Feature, Host, Layer, Screen, View};
use crate::play::request::Request;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::examples::{
    Example, FORCED, FRAME, LAYING, LINE, LOOP, THIRD_TRACK, example_picture,
};
use crate::play::widgets::ui::Ui;
use crate::rules::{NoMoves, Rules};
use crate::text::{Label, Sentence, Topic};

/// What a child needs for a first game.
const BASICS: [(Topic, Option<&Example>); 5] = [
    (Topic::Laying, Some(&LAYING)),
    (Topic::Forced, Some(&FORCED)),
    (Topic::Loop, Some(&LOOP)),
    (Topic::Line, Some(&LINE)),
    (Topic::Frame, Some(&FRAME)),
];

const DETAILS: [(Topic, Option<&Example>); 5] = [
    (Topic::ThirdTrack, Some(&THIRD_TRACK)),
    (Topic::Ending, None),
    (Topic::Gaps, None),
    (Topic::Controls, None),
    (Topic::Listening, None),
];

struct Help;

pub fn feature() -> Box<dyn Feature> {
    Box::new(Help)
}

impl Feature for Help {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if *request == Request::Help {
            host.open(Box::new(Help));
        }
    }

    fn restore(&mut self, name: &str, _: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        (name == self.name()).then(|| Box::new(Help) as _)
    }
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        View::Dialog(Dialog::new("help", Label::HowToPlay, rules(ui)).without_notices())
    }
}

fn rules(ui: &Ui) -> Element {
    let section = |(topic, example): (Topic, Option<&Example>)| {
        let details =
            Details { playable: topic == Topic::Frame, coordinates: false, last_move: LastMove::Unmarked };
        let words = div("words")
            .child(element("h3").text(ui.words.label(Label::HelpTitle(topic))))
            .child(element("p").text(ui.words.label(Label::HelpText(topic))));
        element("section")
            .child(example.map(|example| div("picture").child(example_picture(ui, example, details))))
            .child(words)
    };
    element("article")
        .class("body")
        .set("tabindex", "0")
        .child(special_rules(ui))
        .children(BASICS.map(section))
        .child(ui.folded(Label::MoreRules).children(DETAILS.map(section)))
}

/// The sections tell of the boxed game, so any other says first how it differs.
fn special_rules(ui: &Ui) -> Option<Element> {
    let rules = Some(ui.board.board().rules()).filter(|&rules| rules != Rules::default())?;
    let mut differences = vec![Sentence::VariantNote(rules.variant)];
    if rules.variant.frame().is_some() && rules.no_moves == NoMoves::LastLoses {
        differences.push(Label::LastToMoveLoses.into());
    }
    let words = div("words")
        .child(element("h3").text(ui.words.label(Label::SpecialRules)))
        .child(element("p").text(ui.words.say_all(&differences)));
    Some(element("section").child(words))
}
