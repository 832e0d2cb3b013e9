//! What all screens of one club share: they wait for its report, and close if the player is no longer in it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reports::Reports;
use crate::club::{ClubView, MemberView};
use crate::live::{ClubCode, LONGEST_NAME, Membership, PlayerId, Role};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::open_game::TextLimit;
use crate::play::services::assets::Assets;
use crate::play::services::choices::Choices;
use crate::play::services::live::LiveGames;
use crate::play::shared::Shared;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, Trigger, div, element};
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, LiveLabel, LiveSentence, Sentence};

#[derive(Clone)]
pub struct Services {
    pub choices: Shared<Choices>,
    pub assets: Shared<Assets>,
    pub live: Shared<LiveGames>,
    pub reports: Shared<Reports>,
}

/// A club as this player sees it.
pub struct Seen<'a> {
    pub club: &'a ClubView,
    pub membership: &'a Membership,
    pub reports: &'a Reports,
    pub live: &'a LiveGames,
    pub services: &'a Services,
}

pub trait Page: Serialize + DeserializeOwned + 'static {
    const NAME: &str;
    const LAYER: Layer = Layer::Dialog;

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog;

    fn update(&mut self, _: &Message, _: &ClubCode, _: &Services, _: &mut Host) {}

    /// Runs while nothing covers it.
    fn tick(&mut self, _: &ClubCode, _: &Services, _: &mut Host) {}

    fn due(&self, _: &Reports, _now: f64) -> Option<f64> {
        None
    }
}

pub struct ClubScreen<P> {
    pub code: ClubCode,
    pub page: P,
    pub services: Services,
}

impl Services {
    pub fn membership(&self, code: &ClubCode) -> Option<Membership> {
        self.live.read().me.as_ref()?.clubs.iter().find(|club| club.code == *code).cloned()
    }

    pub fn screen(&self, code: &ClubCode, page: impl Page) -> Box<dyn Screen> {
        Box::new(ClubScreen { code: code.clone(), page, services: self.clone() })
    }

    /// `None` until the server has reported the club.
    pub fn with_club<T>(&self, code: &ClubCode, read: impl FnOnce(&Seen) -> T) -> Option<T> {
        let (membership, reports, live) = (self.membership(code)?, self.reports.read(), self.live.read());
        Some(read(&Seen {
            club: reports.clubs.get(code)?,
            membership: &membership,
            reports: &reports,
            live: &live,
            services: self,
        }))
    }
}

impl Seen<'_> {
    pub fn is_host(&self) -> bool {
        self.membership.role == Role::Host
    }

    pub fn is_own(&self, member: &PlayerId) -> bool {
        self.membership.member.as_ref() == Some(member)
    }

    /// Those who would play in a tournament that starts now.
    pub fn present(&self) -> impl Iterator<Item = &MemberView> {
        self.club.members.iter().filter(|member| member.present && !member.host)
    }
}

pub fn connecting(ui: &Ui) -> Dialog {
    Dialog::new("club-entry", ClubLabel::Clubs, div("body").child(ui.note(LiveLabel::Connecting)))
}

/// Without the server, who is here and how the games stand may be out of date.
pub fn with_connection(dialog: Dialog, seen: &Seen, ui: &Ui) -> Dialog {
    if !seen.live.socket.as_ref().is_some_and(|socket| socket.is_lost()) {
        return dialog;
    }
    let title = [ui.say(LiveLabel::NoConnection), ui.say(dialog.title)].join(" · ");
    Dialog { title: text(&title), ..dialog }
}

/// Someone's own words, as a title.
pub fn text(words: &str) -> Sentence {
    LiveSentence::Text(words.to_owned()).into()
}

pub fn name_input(name: &'static str, value: &str, on_input: fn(String) -> Action) -> Element {
    element("input")
        .set("name", name)
        .set("autocomplete", "off")
        .user_value(value, TextLimit(LONGEST_NAME))
        .on_input(on_input)
}

/// A field in which Enter does what the button beside it does.
pub fn form(ui: &Ui, legend: ClubLabel, input: Element, submit: Action) -> Element {
    element("form").on(Trigger::Submit, submit).child(ui.field(legend, input))
}

impl<P: Page> Screen for ClubScreen<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn layer(&self) -> Layer {
        P::LAYER
    }

    fn view(&self, ui: &Ui) -> View {
        View::Dialog(
            self.services
                .with_club(&self.code, |seen| with_connection(self.page.dialog(seen, ui), seen, ui))
                .unwrap_or_else(|| connecting(ui)),
        )
    }

    fn state(&self) -> Option<Value> {
        state_of((&self.code, &self.page))
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        self.page.update(message, &self.code, &self.services, host);
    }

    fn tick(&mut self, cover: Cover, host: &mut Host) {
        let is_known = {
            let live = self.services.live.read();
            live.me.is_some() || live.identity().key.is_none()
        };
        if is_known && self.services.membership(&self.code).is_none() {
            host.close();
        } else if cover == Cover::Nothing {
            self.page.tick(&self.code, &self.services, host);
        }
    }

    fn due(&self, now: f64) -> Option<f64> {
        self.page.due(&self.services.reports.read(), now)
    }
}

pub fn next_second(now: f64) -> f64 {
    ((now / 1000.0).floor() + 1.0) * 1000.0
}
