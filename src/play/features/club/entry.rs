//! Joining a club by its code, or starting one.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::calls::{Answered, Call, club_path};
use super::overview::Overview;
use super::page::{Services, form, name_input};
use crate::live::{ClubCode, RefusalCode};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::{Cover, Host, Layer, Screen, View, state_of};
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, LiveSentence};

#[derive(Default, Serialize, Deserialize)]
pub struct Fields {
    code: String,
    name: String,
    /// The name of a new club, once the player has chosen to start one.
    club: Option<String>,
}

enum Stage {
    Typing,
    NameTaken,
    Asked,
    /// The server has yet to list the club among the player's.
    Accepted(ClubCode),
    WaitingForHost(ClubCode),
}

pub struct EntryDialog {
    fields: Fields,
    stage: Stage,
    services: Services,
}

#[derive(Debug, PartialEq)]
enum EntryAction {
    TypeCode(String),
    TypeName(String),
    TypeClub(String),
    Join { is_returning: bool },
    Create,
}

impl EntryDialog {
    pub const NAME: &str = "club-entry";

    pub fn new(code: Option<ClubCode>, services: Services) -> EntryDialog {
        let (code, name) =
            (code.map(|code| code.spaced()).unwrap_or_default(), services.choices.read().name.clone());
        EntryDialog::resumed(Fields { code, name, club: None }, services)
    }

    pub fn resumed(fields: Fields, services: Services) -> EntryDialog {
        EntryDialog { fields, stage: Stage::Typing, services }
    }

    fn joining(&self, ui: &Ui) -> Element {
        let join = |is_returning| Action::message(EntryAction::Join { is_returning });
        let code = name_input("code", &self.fields.code, |text| Action::message(EntryAction::TypeCode(text)))
            .set("autocapitalize", "characters")
            .set("spellcheck", "false");
        let name =
            name_input("member", &self.fields.name, |text| Action::message(EntryAction::TypeName(text)));
        div("body")
            .child(form(ui, ClubLabel::Code, code, join(false)))
            .child(form(ui, ClubLabel::OwnName, name, join(false)))
            .child(ui.button("pill primary", ClubLabel::Join, join(false)).unavailable(!self.is_typing()))
            .child(
                matches!(self.stage, Stage::NameTaken)
                    .then(|| ui.button("pill", ClubLabel::ThatIsMe, join(true))),
            )
            .child(self.fields.code.is_empty().then(|| {
                ui.button("link", ClubLabel::StartClub, Action::message(EntryAction::TypeClub(String::new())))
            }))
    }

    fn creating(&self, club: &str, ui: &Ui) -> Element {
        let name = name_input("club", club, |text| Action::message(EntryAction::TypeClub(text)));
        div("body").child(form(ui, ClubLabel::ClubName, name, Action::message(EntryAction::Create))).child(
            ui.button("pill primary", ClubLabel::StartClub, Action::message(EntryAction::Create))
                .unavailable(!self.is_typing()),
        )
    }

    fn is_typing(&self) -> bool {
        matches!(self.stage, Stage::Typing | Stage::NameTaken)
    }

    fn join(&mut self, is_returning: bool, host: &mut Host) {
        let Some(code) = ClubCode::parse(&self.fields.code) else {
            return host.tell(LiveSentence::Refusal(RefusalCode::UnknownClub));
        };
        let name = self.fields.name.trim().to_owned();
        self.send(
            &name,
            Call::post(club_path(&code, "/join"), json!({ "name": name, "returning": is_returning })),
            host,
        );
    }

    fn send(&mut self, name: &str, call: Call, host: &mut Host) {
        if name.trim().is_empty() {
            host.tell(ClubLabel::NeedsName);
        } else if self.services.live.write().key().is_none() {
            host.tell(LiveSentence::Refusal(RefusalCode::Unreachable));
        } else if self.is_typing() {
            self.stage = Stage::Asked;
            host.follow_up(call);
        }
    }
}

impl Screen for EntryDialog {
    fn name(&self) -> &'static str {
        EntryDialog::NAME
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    fn view(&self, ui: &Ui) -> View {
        let body = match (&self.stage, &self.fields.club) {
            (Stage::WaitingForHost(_), _) => {
                div("body").child(element("p").set("role", "status").text(ui.say(ClubLabel::WaitingForHost)))
            }
            (_, Some(club)) => self.creating(club, ui),
            (_, None) => self.joining(ui),
        };
        View::Dialog(Dialog::new(EntryDialog::NAME, ClubLabel::Clubs, body))
    }

    fn state(&self) -> Option<Value> {
        state_of(&self.fields)
    }

    fn update(&mut self, message: &Message, host: &mut Host) {
        match message.get() {
            Some(EntryAction::TypeCode(text)) => self.fields.code.clone_from(text),
            Some(EntryAction::TypeName(text)) => self.fields.name.clone_from(text),
            Some(EntryAction::TypeClub(text)) => self.fields.club = Some(text.clone()),
            Some(&EntryAction::Join { is_returning }) => self.join(is_returning, host),
            Some(EntryAction::Create) => {
                let name = self.fields.club.clone().unwrap_or_default();
                self.send(&name, Call::post("clubs".to_owned(), json!({ "name": name })), host);
            }
            None => {}
        }
        if let (Some(Answered(_, answer)), Stage::Asked) = (message.get(), &self.stage) {
            self.stage = match answer {
                Ok(json) => ClubCode::deserialize(&json["code"]).map_or(Stage::Typing, Stage::Accepted),
                Err(RefusalCode::NameTaken) => Stage::NameTaken,
                Err(_) => Stage::Typing,
            };
        }
    }

    fn tick(&mut self, _: Cover, host: &mut Host) {
        let code = match &self.stage {
            Stage::Accepted(code) | Stage::WaitingForHost(code) => Some(code.clone()),
            _ => ClubCode::parse(&self.fields.code).filter(|_| self.fields.club.is_none()),
        };
        let Some(code) = code else { return };
        let is_awaited = self.services.live.read().me.as_ref().map(|me| me.awaited.contains(&code));
        if self.services.membership(&code).is_some() {
            host.clear_notice();
            host.replace(self.services.screen(&code, Overview));
        } else if is_awaited == Some(true) {
            self.stage = Stage::WaitingForHost(code);
        } else if is_awaited == Some(false) && matches!(self.stage, Stage::WaitingForHost(_)) {
            self.stage = Stage::Typing;
            host.tell(ClubLabel::NotLetIn);
        }
    }
}
