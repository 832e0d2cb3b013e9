//! A host's other tools, and the link to a big screen on another computer.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::action::ClubAction;
use super::calls::{Answered, Call, club_path};
use super::link::{SCREEN_LINK, club_link};
use super::page::{Page, Seen, Services, form, name_input};
use super::question::Question;
use super::task::TaskPage;
use crate::club::Club;
use crate::live::{ClubCode, Token};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::Host;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::link::{SendText, link_and_button};
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, LiveLabel};

#[derive(Default, Serialize, Deserialize)]
pub struct Manage {
    /// Of a member to add.
    name: String,
    /// The key that the server has been asked to make a big screen's.
    #[serde(skip)]
    screen: Option<Token>,
}

#[derive(Debug, PartialEq)]
enum ManageAction {
    TypeName(String),
    ChooseTask,
    AddScreen,
}

fn admission(seen: &Seen, ui: &Ui) -> Element {
    let (until, post) =
        (seen.club.open_until, |rest, body| Call::post(club_path(&seen.club.code, rest), body));
    let is_open = until > ui.calendar.milliseconds;
    let choices = vec![
        ui.choice(ClubLabel::ForThreeHours, is_open && until != Club::ALWAYS, post("/open", json!({}))),
        ui.choice(ClubLabel::Always, until == Club::ALWAYS, post("/open", json!({ "always": true }))),
        ui.choice(ClubLabel::AskMe, !is_open, post("/close", json!({}))),
    ];
    ui.labelled_list("admission", ClubLabel::WhoMayJoin.into(), choices)
}

impl Page for Manage {
    const NAME: &str = "club-manage";

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog {
        let code = &seen.club.code;
        let way = |icon, title: String, action| ui.way(icon, title, String::new(), action);
        let invite = if ui.browser.can_share { LiveLabel::SendInvitation } else { LiveLabel::CopyInvitation };
        let ways = div("ways")
            .child(way(
                Icon::Learn,
                ui.say(ClubLabel::SendEveryone),
                Action::message(ManageAction::ChooseTask),
            ))
            .child(way(
                Icon::Screen,
                ui.say(ClubLabel::ScreenElsewhere),
                Action::message(ManageAction::AddScreen),
            ))
            .child(way(
                Icon::Link,
                ui.say(invite),
                Action::message(SendText(club_link(&ui.browser.address, code))),
            ));
        let add = Call::post(club_path(code, "/members"), json!({ "name": self.name }));
        let name = name_input("member", &self.name, |text| Action::message(ManageAction::TypeName(text)));
        let add_button =
            ui.button("pill", ClubLabel::Add, add.clone()).unavailable(self.name.trim().is_empty());
        let delete = ClubAction::Send(Call::delete(club_path(code, "")));
        let body = div("body")
            .child(ways)
            .child(admission(seen, ui))
            .child(form(ui, ClubLabel::AddByName, name, add.into()).class("with-button").child(add_button))
            .child(ui.button(
                "link",
                ClubLabel::Delete,
                Question { title: ClubLabel::Delete, words: ClubLabel::AboutDeleting, action: delete },
            ));
        Dialog::new(Manage::NAME, ClubLabel::Manage, body).into_step()
    }

    fn update(&mut self, message: &Message, code: &ClubCode, services: &Services, host: &mut Host) {
        match message.get() {
            Some(ManageAction::TypeName(name)) => self.name.clone_from(name),
            Some(ManageAction::ChooseTask) => host.open(services.screen(code, TaskPage::default())),
            Some(ManageAction::AddScreen) if self.screen.is_none() => {
                self.screen = services.live.write().take_token();
                host.follow_up(Call::post(club_path(code, "/screens"), json!({ "key": self.screen })));
            }
            _ => {}
        }
        let Some(Answered(path, answer)) = message.get() else { return };
        if let (Some(key), true) = (self.screen.take_if(|_| path.ends_with("/screens")), answer.is_ok()) {
            host.open(services.screen(code, ScreenLink(key)));
        } else if path.ends_with("/members") && answer.is_ok() {
            self.name.clear();
            host.tell(ClubLabel::Added);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ScreenLink(Token);

impl Page for ScreenLink {
    const NAME: &str = "club-screen-link";

    fn dialog(&self, _: &Seen, ui: &Ui) -> Dialog {
        let link = [&ui.browser.address, SCREEN_LINK, self.0.as_str()].concat();
        let body = div("body")
            .child(element("p").text(ui.say(ClubLabel::AboutBigScreen)))
            .children(link_and_button(ui, &link, None, "pill primary"));
        Dialog::new(ScreenLink::NAME, ClubLabel::BigScreen, body).into_step()
    }
}
