//! What several screens show of the player: the way to their card, and notifications.

use super::element::Element;
use super::icons::Icon;
use super::ui::Ui;
use crate::play::action::Action;
use crate::play::environment::PushSupport;
use crate::play::request::Request;
use crate::play::services::live::LiveGames;
use crate::text::LiveLabel;

/// Turns notifications on or off.
#[derive(Debug, PartialEq)]
pub struct Notify(pub bool);

pub fn card_way(ui: &Ui) -> Element {
    ui.way(Icon::Link, ui.say(LiveLabel::PlayerCard), ui.say(LiveLabel::CardIsFor), Request::PlayerCard)
}

pub fn has_notifications(live: &LiveGames) -> bool {
    live.identity().wants_notifications && live.notifications.support == PushSupport::Granted
}

/// The switch where they can work, and why not where they cannot.
pub fn notification_switch(ui: &Ui, live: &LiveGames) -> [Option<Element>; 2] {
    let is_on = has_notifications(live);
    let switch = || {
        ui.switch("notifications", LiveLabel::Notify, is_on, Action::message(Notify(!is_on)))
            .unavailable(live.me.is_none())
    };
    [
        live.notifications.can_be_turned_on().then(switch),
        why_no_notifications(live.notifications.support).map(|why| ui.note(why)),
    ]
}

pub fn why_no_notifications(support: PushSupport) -> Option<LiveLabel> {
    match support {
        PushSupport::Granted | PushSupport::Unasked => None,
        PushSupport::Denied => Some(LiveLabel::NotifyDenied),
        PushSupport::NeedsHomeScreen => Some(LiveLabel::NotifyNeedsHomeScreen),
        PushSupport::Insecure => Some(LiveLabel::NotifyInsecure),
        PushSupport::Failed => Some(LiveLabel::NotifyFailed),
        PushSupport::Unsupported => Some(LiveLabel::NotifyUnsupported),
    }
}

/// For the start of a game over days.
pub fn notification_offer(ui: &Ui, live: &LiveGames) -> Option<Element> {
    if live.notifications.can_be_turned_on() {
        let offer = || {
            ui.button("pill", LiveLabel::Notify, Action::message(Notify(true))).unavailable(live.me.is_none())
        };
        (!has_notifications(live)).then(offer)
    } else {
        why_no_notifications(live.notifications.support).map(|why| ui.note(why))
    }
}
