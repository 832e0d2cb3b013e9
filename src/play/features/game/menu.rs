//! The dialog for the game on the board: a comment, the title, and what changes its moves or ends it.

use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View};
use crate::play::open_game::{Cursor, Draft, GameTree, OpenGame, Seat, SharedGame, TextLimit};
use crate::play::request::{Edit, Request};
use crate::play::widgets::comment::comment_box;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::moves::variation_tools;
use crate::play::widgets::ui::Ui;
use crate::record::{Ending, Game, NodeId};
use crate::rules::{Colour, Layout};
use crate::text::{AdviceLabel, Label, StudyLabel};

pub struct GameMenu {
    pub game: SharedGame,
    /// The position that was shown when the dialog opened.
    pub cursor: Cursor,
}

#[derive(Debug, PartialEq)]
enum Typed {
    Comment(String),
    Title(String),
}

impl GameMenu {
    pub const NAME: &str = "game-menu";
}

impl Screen for GameMenu {
    fn name(&self) -> &'static str {
        GameMenu::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let dialog = Dialog::new("study", Label::ThisGame, body(ui, &self.game.read(), &self.cursor));
        View::Dialog(dialog.with_footer(ui.button("pill primary", Label::Done, Action::Close)))
    }

    fn update(&mut self, message: &Message, _: &mut Host) {
        let Some(typed) = message.get() else { return };
        self.game.write().edit(|game| match typed {
            Typed::Comment(text) => game.set_comment(self.cursor.node(game), TextLimit::COMMENT.cut(text)),
            Typed::Title(text) => game.title.clone_from(text),
        });
    }

    /// Another tab may delete its move.
    fn tick(&mut self, _: Cover, host: &mut Host) {
        if self.game.read().game().find(self.cursor.moves()).is_none() {
            host.close();
        }
    }
}

fn body(ui: &Ui, open: &OpenGame, cursor: &Cursor) -> Element {
    let (game, node) = (open.game(), cursor.node(open.game()));
    let title = element("input").user_value(&game.title, TextLimit::NAME).set("autocomplete", "off");
    let tools = |label: Label, tools: Vec<Element>| {
        (!tools.is_empty()).then(|| ui.group(label).child(div("tools").children(tools)))
    };
    let coach = vec![
        ui.button("pill", AdviceLabel::Review, Request::Review),
        ui.button("pill", StudyLabel::SetUp, Request::Editor(Some(draft_at(game, cursor)))),
    ];
    div("body")
        .child(tools(AdviceLabel::Coach.into(), coach))
        .child(comment_box(ui, game, node, |text| Action::message(Typed::Comment(text))))
        .child(tools(Label::Moves, move_tools(ui, open, cursor)))
        .child(tools(Label::Result, buttons(ui, open, endings(open, node))))
        .child(why_no_ending(ui, open, node))
        .child(ui.field(Label::Title, title.on_input(|text| Action::message(Typed::Title(text)))))
}

fn draft_at(game: &Game, cursor: &Cursor) -> Draft {
    let layout = Layout::of(&cursor.position(game).board(), game.starter);
    Draft { rules: game.rules(), layout, mover: game.shown(Colour::to_move_after(cursor.ply())) }
}

fn buttons(ui: &Ui, open: &OpenGame, edits: Vec<(Label, Edit)>) -> Vec<Element> {
    let allowed = edits.into_iter().filter(|(_, edit)| edit.is_allowed_in(open));
    allowed.map(|(label, edit)| ui.button("pill", label, Request::Edit(edit))).collect()
}

fn move_tools(ui: &Ui, open: &OpenGame, cursor: &Cursor) -> Vec<Element> {
    let mut edits = vec![(Label::TakeBackMyMove, Edit::TakeBack)];
    edits.extend(
        (!cursor.is_at_start()).then(|| (Label::DeleteFromHere, Edit::Delete(cursor.node(open.game())))),
    );
    let playback = cursor.has_moves().then(|| ui.button("pill", Label::PlayBack, Action::StartPlayback));
    playback.into_iter().chain(buttons(ui, open, edits)).chain(variation_tools(ui, open, cursor)).collect()
}

/// The game is ended only at its last move, and only by a person at this screen.
fn endings(open: &OpenGame, node: NodeId) -> Vec<(Label, Edit)> {
    let (game, seats) = (open.game(), open.seats());
    if game.ending(node).is_some() {
        return vec![(Label::Reopen, Edit::End(node, None))];
    }
    if node == NodeId::START || node != game.end() || game.outcome().is_some() {
        return Vec::new();
    }
    let resign = |colour| {
        let label = if seats.include_computer() { Label::Resign } else { Label::Resigns(colour) };
        (label, Edit::End(node, Some(Ending::Resignation(game.shown(colour)))))
    };
    let people = Colour::ALL.into_iter().filter(|&colour| seats.of(colour) == Seat::Person);
    let draw =
        (!seats.include_computer()).then_some((Label::AgreeADraw, Edit::End(node, Some(Ending::Agreement))));
    people.map(resign).chain(draw).chain([(Label::OfferADraw, Edit::OfferDraw)]).collect()
}

fn why_no_ending(ui: &Ui, open: &OpenGame, node: NodeId) -> Option<Element> {
    let game = open.game();
    let label = if game.variation_start(node).is_some() {
        StudyLabel::NoEndInVariation
    } else {
        StudyLabel::NoEndHere
    };
    let has_endings_elsewhere =
        endings(open, node).is_empty() && game.outcome().is_none() && game.end() != NodeId::START;
    has_endings_elsewhere.then(|| ui.group(Label::Result).child(ui.note(label)))
}
