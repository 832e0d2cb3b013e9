//! The controls that choose who plays.

use super::View;
use super::controls::Choice;
use crate::engine::Level;
use crate::play::element::{Element, div, element};
use crate::play::words::{Label, Sentence};
use crate::play::{Action, Dialog, Player, Players, Setup, ThinkingTime};
use crate::rules::Colour;

const TOP: Player = Player::Computer(Level::TOP);

impl View<'_> {
    /// On an empty board, the one tap between the computer and a friend.
    pub(super) fn other_opponent(&self) -> Option<Element> {
        let setup = self.app.session.setup();
        let (label, opponent) = if setup.players.include_computer() {
            (Label::PlayAFriend, Player::Person)
        } else {
            (Label::PlayTheComputer, Player::gentle())
        };
        let action = Action::Seat(setup.players_against(opponent));
        (!self.app.session.has_moves() && self.app.exercise().is_none())
            .then(|| self.button("pill other-opponent", label, action))
    }

    /// What a player's chip opens. Its choices count at once.
    pub(super) fn player_dialog(&self, colour: Colour) -> Element {
        let players = self.app.session.players();
        let choice = |player| Choice {
            text: self.player_name(player),
            is_chosen: players.of(colour) == player,
            action: Action::Seat(players.with(colour, player)),
        };
        let time = self.thinking_time(players, &Action::Seat).flag("disabled", players.of(colour) != TOP);
        div("body")
            .child(self.choices("who-plays", Label::PersonOrLevel, Player::all().map(choice).collect()))
            .child(time)
    }

    /// The part of a new game's dialog that chooses both players.
    pub(super) fn new_players(&self, setup: Setup) -> [Option<Element>; 2] {
        let draft = |players| Action::Open(Dialog::NewGame(Setup { players, ..setup }));
        let list = |colour| {
            let choice = |player| Choice {
                text: self.player_name(player),
                is_chosen: setup.players.of(colour) == player,
                action: draft(setup.players.with(colour, player)),
            };
            element("label")
                .class("list")
                .child(self.label("legend", Label::PlayerOf(colour)))
                .child(super::controls::list(Player::all().map(choice).collect()).set("name", colour.name()))
        };
        let time = setup.players.include(TOP).then(|| self.thinking_time(setup.players, &draft));
        [Some(div("row").children(Colour::ALL.map(list))), time]
    }

    fn thinking_time(&self, players: Players, choose: &dyn Fn(Players) -> Action) -> Element {
        let choice = |thinking_time: ThinkingTime| Choice {
            text: format!("{}\u{A0}s", thinking_time.seconds()),
            is_chosen: players.thinking_time == thinking_time,
            action: choose(Players { thinking_time, ..players }),
        };
        self.choices("thinking-time", Label::ThinkingTime, ThinkingTime::ALL.map(choice).into())
    }

    fn player_name(&self, player: Player) -> String {
        self.words.say(&player.level().map_or(Label::Person.into(), Sentence::NamedLevel))
    }
}
