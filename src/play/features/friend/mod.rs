//! "Play a friend": first who, and then the choices for that game.

mod choices;
mod opponents;

use serde_json::Value;

use self::choices::{ChoicesDialog, Whereabouts};
use self::opponents::{Hide, opponent_list};
use crate::play::action::Action;
use crate::play::api::ApiCall;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Feature, Host, Layer, Screen, View, restored};
use crate::play::open_game::Invitation;
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::live::LiveGames;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::div;
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::Place;
use crate::play::widgets::ui::Ui;
use crate::text::{Label, LiveLabel, LiveSentence, Sentence};

#[derive(Clone)]
struct Friend {
    choices: Shared<Choices>,
    live: Shared<LiveGames>,
}

const NAME: &str = "friend";

pub fn feature(choices: &Shared<Choices>, live: &Shared<LiveGames>) -> Box<dyn Feature> {
    Box::new(Friend { choices: choices.clone(), live: live.clone() })
}

impl Friend {
    fn choices_dialog(&self, place: Whereabouts, invitation: Invitation, setup: String) -> Box<dyn Screen> {
        Box::new(ChoicesDialog {
            place,
            invitation,
            setup,
            choices: self.choices.clone(),
            live: self.live.clone(),
        })
    }
}

impl Feature for Friend {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        if *request == Request::Friend {
            host.close_dialogs();
            host.open(Box::new(self.clone()));
        }
        if let Request::FriendFrom(rules, setup) = request {
            let invitation = Invitation { rules: *rules, ..self.choices.read().invitation() };
            host.open(self.choices_dialog(Whereabouts::FarAway, invitation, setup.clone()));
        }
    }

    fn restore(&mut self, name: &str, state: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        match name {
            NAME => Some(Box::new(self.clone())),
            ChoicesDialog::NAME => restored(state)
                .map(|(place, invitation, setup)| self.choices_dialog(place, invitation, setup)),
            _ => None,
        }
    }
}

impl Screen for Friend {
    fn name(&self) -> &'static str {
        NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let (invitation, has_server) = (self.choices.read().invitation(), ui.browser.has_server);
        let way = |icon, title: LiveLabel, note: Sentence, action: Action| {
            ui.way(icon, ui.say(title), ui.say(note), action)
        };
        let waiting = match self.live.read().others_waiting().len() {
            0 => LiveLabel::AboutFinding.into(),
            people => LiveSentence::Waiting(people).into(),
        };
        let far_away = if has_server { LiveLabel::AboutInviting } else { LiveLabel::AboutLinks };
        let ways = div("ways")
            .child(way(
                Icon::Screen,
                LiveLabel::AtThisScreen,
                LiveLabel::TakeTurns.into(),
                Action::message(Whereabouts::Here),
            ))
            .child(way(
                Icon::Link,
                LiveLabel::FarAway,
                far_away.into(),
                Action::message(Whereabouts::FarAway),
            ))
            .child(
                has_server
                    .then(|| way(Icon::World, LiveLabel::Anyone, waiting, Request::Lobby(invitation).into())),
            )
            .children(ui.ways_at(Place::PlayAFriend));
        let live = self.live.read();
        let card = has_server.then(|| ui.button("link", LiveLabel::PlayerCard, Request::PlayerCard));
        let body = match opponent_list(ui, &live, invitation) {
            Some(opponents) => {
                div("body").child(opponents).child(ui.group(LiveLabel::SomeoneElse).child(ways))
            }
            None => div("body").child(ways),
        };
        View::Dialog(Dialog::new("friend", Label::PlayAFriend, body.child(card)))
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        if let Some(&place) = message.get() {
            host.open(self.choices_dialog(place, self.choices.read().invitation(), String::new()));
        }
        if let Some(Hide(opponent)) = message.get() {
            self.live.write().ask(ApiCall::Hide(opponent.clone()), None);
            host.tell(LiveLabel::IsHidden);
        }
    }

    fn tick(&mut self, cover: Cover, _: &mut Host) {
        self.live.write().lobby.is_in_sight |= cover == Cover::Nothing;
    }
}
