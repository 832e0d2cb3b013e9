//! What every view is given: the words, the board and the settings, and the plain controls that are made of them.

use super::element::{Element, Trigger, div, element, span};
use super::icons::Icon;
use crate::board::scene::Appearance;
use crate::board::view::{BoardView, Device};
use crate::play::action::Action;
use crate::play::calendar::Calendar;
use crate::play::environment::Browser;
use crate::play::feedback::InputError;
use crate::play::page_state::PageState;
use crate::play::services::engine::Delay;
use crate::play::settings::Settings;
use crate::record::Notation;
use crate::rules::Colour;
use crate::text::{Catalogue, Label, Sentence};

pub struct Ui<'a> {
    pub words: &'a Catalogue,
    pub appearance: Appearance,
    pub board: &'a BoardView,
    pub browser: &'a Browser,
    pub settings: Settings,
    pub now: f64,
    pub calendar: Calendar,
    pub error: Option<&'a InputError>,
    pub engine_delay: Option<Delay>,
    /// The colour on the screen of the only player here, or else of the one to move.
    pub you: Colour,
    pub shows_notation: bool,
    pub has_dialog: bool,
    pub is_home: bool,
    pub has_game_below: bool,
    pub is_preview: bool,
    pub is_reading: bool,
    pub is_playing_back: bool,
    /// The game is over, but its last forced tiles are still landing.
    pub is_result_landing: bool,
    /// What features offer on the screens of others.
    pub ways: &'a [(Place, Element)],
}

/// Where a screen has room for the buttons of other features.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Home,
    PlayAFriend,
    /// Among the next steps of a live game.
    LiveGame,
}

pub fn button(class: &'static str, action: impl Into<Action>) -> Element {
    element("button").set("type", "button").class(class).on(Trigger::Click, action)
}

/// One of a group of which exactly one is chosen.
pub struct Choice {
    pub text: String,
    pub is_chosen: bool,
    pub action: Action,
}

/// A list that drops down, for more choices than fit in a row.
pub fn list(choices: Vec<Choice>) -> Element {
    let option = |(index, choice): (usize, &Choice)| {
        element("option")
            .set("value", index.to_string())
            .flag("selected", choice.is_chosen)
            .text(&choice.text)
    };
    let list = element("select").children(choices.iter().enumerate().map(option));
    list.on_choice(choices.into_iter().map(|choice| choice.action).collect())
}

impl<'a> Ui<'a> {
    pub fn new(page: &'a PageState) -> Ui<'a> {
        let appearance = page.appearance();
        Ui {
            words: &page.words,
            appearance,
            board: &page.board,
            browser: &page.browser,
            settings: page.settings(),
            now: page.now,
            calendar: page.calendar,
            error: page.feedback.error.as_ref(),
            engine_delay: page.engine_delay,
            you: page.front.you.unwrap_or(appearance.shown(page.board.board().to_move())),
            shows_notation: page.shows_notation(),
            has_dialog: page.front.has_dialog,
            is_home: page.front.is_home,
            has_game_below: page.front.has_game_below,
            is_preview: page.front.is_preview,
            is_reading: page.is_reading,
            is_playing_back: page.is_playing_back,
            is_result_landing: page.result_due().is_some(),
            ways: &[],
        }
    }

    pub fn ways_at(&self, place: Place) -> Vec<Element> {
        self.ways.iter().filter(|(at, _)| *at == place).map(|(_, way)| way.clone()).collect()
    }

    pub fn has_engine_failed(&self) -> bool {
        self.engine_delay == Some(Delay::GivenUp)
    }

    pub fn is_choosing_tile(&self) -> bool {
        self.board.aim().is_some_and(|aim| aim.device != Device::Mouse && aim.tile.is_some())
    }

    pub fn say(&self, sentence: impl Into<Sentence>) -> String {
        self.words.say(&sentence.into())
    }

    pub fn label(&self, class: &'static str, words: impl Into<Sentence>) -> Element {
        span(class).text(self.say(words))
    }

    /// A move for a screen reader, which would pass over the sign of its shape.
    pub fn spoken(&self, notation: Notation) -> String {
        format!("{notation} {}", self.words.label(Label::ShapeName(notation.shape)))
    }

    /// What few people need lies one tap away, under these words.
    pub fn folded(&self, summary: impl Into<Sentence>) -> Element {
        element("details").child(element("summary").text(self.say(summary)))
    }

    pub fn button(
        &self,
        class: &'static str,
        words: impl Into<Sentence>,
        action: impl Into<Action>,
    ) -> Element {
        button(class, action).text(self.say(words))
    }

    /// An icon over its word.
    pub fn tool(&self, icon: Icon, label: impl Into<Label>, action: impl Into<Action>) -> Element {
        button("tool", action).child(icon.element()).child(self.label("word", label.into()))
    }

    /// An icon alone, named for screen readers and the mouse. Only help, the settings and the steps through a game
    /// are known well enough for that.
    pub fn icon_button(&self, icon: Icon, label: Label, action: impl Into<Action>) -> Element {
        let name = self.words.label(label);
        button("tool", action).set("aria-label", name.clone()).set("title", name).child(icon.element())
    }

    /// One of many alike, whose name also says what it acts on.
    pub fn tool_for(&self, icon: Icon, label: Label, object: &str, action: impl Into<Action>) -> Element {
        let name = (!object.is_empty()).then(|| format!("{}: {object}", self.words.label(label)));
        self.tool(icon, label, action).set_if("aria-label", name)
    }

    /// A wide button, with an icon and a line under its title.
    pub fn way(&self, icon: Icon, title: String, note: String, action: impl Into<Action>) -> Element {
        let title = span("title").set("dir", "auto").text(title);
        let words = span("words").child(title).text(" ").child(span("note").text(note));
        button("way", action).child(icon.element()).child(words).child(Icon::Next.element())
    }

    /// Controls that belong together, under a name that is only heard.
    pub fn named_group(&self, class: &'static str, name: impl Into<Sentence>) -> Element {
        div(class).set("role", "group").set("aria-label", self.words.say(&name.into()))
    }

    /// A box to type in, under its name.
    pub fn field(&self, legend: impl Into<Sentence>, control: Element) -> Element {
        element("label")
            .class("field")
            .child(span("legend").text(self.words.say(&legend.into())))
            .child(control)
    }

    pub fn group(&self, legend: impl Into<Label>) -> Element {
        element("fieldset").child(element("legend").text(self.words.label(legend)))
    }

    pub fn note(&self, words: impl Into<Sentence>) -> Element {
        element("p").class("note").text(self.say(words))
    }

    pub fn choice(&self, name: impl Into<Sentence>, is_chosen: bool, action: impl Into<Action>) -> Choice {
        Choice { text: self.words.say(&name.into()), is_chosen, action: action.into() }
    }

    /// A list that drops down, under its name.
    pub fn labelled_list(&self, name: &'static str, legend: Label, choices: Vec<Choice>) -> Element {
        element("label")
            .class("list")
            .child(self.label("legend", legend))
            .child(list(choices).set("name", name))
    }

    /// A setting that is on or off. `action` changes it to the other.
    pub fn switch(
        &self,
        name: &'static str,
        label: impl Into<Label>,
        is_on: bool,
        action: impl Into<Action>,
    ) -> Element {
        button("switch", action)
            .set("name", name)
            .set("role", "switch")
            .set("aria-checked", if is_on { "true" } else { "false" })
            .text(self.words.label(label))
    }

    /// Radio buttons that look like a row of keys.
    pub fn choices(&self, name: &'static str, legend: Label, choices: Vec<Choice>) -> Element {
        let radio = |Choice { text, is_chosen, action }| {
            let input = element("input").set("type", "radio").set("name", name).flag("checked", is_chosen);
            element("label").child(input.on(Trigger::Input, action)).child(element("span").text(text))
        };
        self.group(legend).class(name).child(div("choices").children(choices.into_iter().map(radio)))
    }
}
