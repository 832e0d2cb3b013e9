//! The dialog for the game in hand: a comment, the names, and what changes its moves or ends it.

use super::View;
use crate::play::element::{Element, div, element};
use crate::play::words::{Label, Sentence};
use crate::play::{Action, Player, StudyAction};
use crate::record::Ending;
use crate::rules::Colour;

impl View<'_> {
    pub(super) fn study(&self) -> Element {
        let game = self.app.session.game();
        let text_box = |value: &str, change| {
            element("input").set("value", value.to_owned()).set("autocomplete", "off").on_input(change)
        };
        let name = |colour: Colour, change| {
            self.field(Label::NameOf(colour), text_box(&game.names[game.shown(colour) as usize], change))
        };
        let names = div("row")
            .child(name(Colour::White, |text| Action::Study(StudyAction::Name(Colour::White, text))))
            .child(name(Colour::Black, |text| Action::Study(StudyAction::Name(Colour::Black, text))));
        let title = text_box(&game.title, |text| Action::Study(StudyAction::Title(text)));
        let tools = |label, tools: Vec<(Label, StudyAction)>| {
            let buttons = tools.iter().map(|(label, action)| self.study_button(*label, action.clone()));
            (!tools.is_empty()).then(|| self.group(label).child(div("tools").children(buttons)))
        };
        div("body")
            .child(self.advice_group())
            .child(self.comment_box())
            .child(tools(Label::Moves, self.move_tools()))
            .child(tools(Label::Result, self.endings()))
            .child(names)
            .child(self.field(Label::Title, title))
    }

    pub(super) fn study_button(&self, label: Label, action: StudyAction) -> Element {
        self.button("pill", label, Action::Study(action))
    }

    fn comment_box(&self) -> Element {
        let (game, node) = (self.app.session.game(), self.app.session.node());
        let legend = game
            .notation(node)
            .map_or(Label::CommentOnGame.into(), |notation| Sentence::CommentOn(game.number(node), notation));
        let text = element("textarea").set("rows", "3").set("value", game.comment(node).to_owned());
        self.field(legend, text.on_input(|text| Action::Study(StudyAction::Comment(text))))
    }

    fn move_tools(&self) -> Vec<(Label, StudyAction)> {
        let session = &self.app.session;
        let tools = [
            (session.length() > 0).then_some((Label::PlayBack, StudyAction::PlayBack)),
            (session.place() > 0).then_some((Label::DeleteFromHere, StudyAction::Delete(session.node()))),
            session.variation().map(|_| (Label::Promote, StudyAction::Promote)),
            session.variation().map(|first| (Label::DeleteVariation, StudyAction::Delete(first))),
        ];
        tools.into_iter().flatten().collect()
    }

    /// A line is ended only at its last move, and only by people.
    fn endings(&self) -> Vec<(Label, StudyAction)> {
        let session = &self.app.session;
        let (game, players) = (session.game(), session.players());
        if game.ending(session.node()).is_some() {
            return vec![(Label::Reopen, StudyAction::End(None))];
        }
        if session.place() == 0 || session.place() < session.length() || self.app.table.outcome().is_some() {
            return Vec::new();
        }
        let resign = |colour| {
            let label = if players.include_computer() { Label::Resign } else { Label::Resigns(colour) };
            (label, StudyAction::End(Some(Ending::Resignation(game.shown(colour)))))
        };
        let people = Colour::ALL.into_iter().filter(|&colour| players.of(colour) == Player::Person);
        let draw = (Label::AgreeADraw, StudyAction::End(Some(Ending::Agreement)));
        people.map(resign).chain((!players.include_computer()).then_some(draw)).collect()
    }
}
