//! Who is in the club and who asks to be, and what can be done with one member.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::action::ClubAction;
use super::action::Show;
use super::calls::{Answered, Call, club_path, tournament_path};
use super::page::{Page, Seen, Services, connecting, form, name_input, text};
use super::question::Question;
use crate::club::{ApplicantView, MemberView, Presence, Stage};
use crate::live::{ClubCode, PlayerId};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::Host;
use crate::play::open_game::{Guest, Invitation};
use crate::play::request::Request;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element, span};
use crate::play::widgets::ui::{Ui, button};
use crate::text::{ClubLabel, ClubSentence, LiveSentence};

fn name_of(member: &MemberView, ui: &Ui) -> String {
    match member.name.clone() {
        name if name.is_empty() => ui.say(ClubLabel::Host),
        name if member.bot => ui.say(LiveSentence::BotName(name)),
        name => name,
    }
}

/// `None` if they cannot be challenged.
fn challenge(member: &MemberView, seen: &Seen) -> Option<Request> {
    let terms = Invitation { days: None, ..seen.services.choices.read().invitation() };
    (member.present && !seen.is_own(&member.id))
        .then(|| Request::Invite(terms, Guest::Member(member.id.clone())))
}

/// A member's tap challenges, and a host's opens what else they can do.
pub fn list(seen: &Seen, ui: &Ui) -> Element {
    let has_finished =
        |member: &MemberView| seen.club.task.as_ref().is_some_and(|task| task.done.contains(&member.id));
    let row = |member: &MemberView| {
        let whereabouts = match (member.device, member.present) {
            (false, _) => ClubLabel::NoDevice,
            (_, true) => ClubLabel::Here,
            (_, false) => ClubLabel::NotHere,
        };
        let action = if seen.is_host() {
            Some(Action::message(Show::Member(member.id.clone())))
        } else {
            challenge(member, seen).map(Action::from)
        };
        let more = [
            (!seen.is_host() && seen.is_own(&member.id)).then_some(ClubLabel::ThisIsYou),
            (member.host && !member.name.is_empty()).then_some(ClubLabel::Host),
            (seen.is_host() && has_finished(member)).then_some(ClubLabel::HasFinished),
            (!seen.is_host() && action.is_some()).then_some(ClubLabel::Challenge),
        ];
        let notes = Vec::from_iter(
            [whereabouts].into_iter().chain(more.into_iter().flatten()).map(|note| ui.say(note)),
        );
        let row = action
            .map_or_else(|| div("member"), |action| button("member", action))
            .flag("data-present", member.present);
        element("li").child(
            row.child(span("name").set("dir", "auto").text(name_of(member, ui)))
                .text(" ")
                .child(span("note").text(notes.join(" · "))),
        )
    };
    let mut members = Vec::from_iter(&seen.club.members);
    members.sort_by_cached_key(|member| (member.host, member.name.to_lowercase()));
    ui.group(ClubLabel::Members)
        .child(ui.note(ClubSentence::Present(seen.present().count())))
        .child(element("ul").class("members").children(members.into_iter().map(row)))
}

pub fn applicants(seen: &Seen, ui: &Ui) -> Element {
    let row = |ApplicantView { id, name, returning }: &ApplicantView| {
        let path = club_path(&seen.club.code, &format!("/applicants/{id}"));
        let note = if *returning { ClubLabel::OtherDevice } else { ClubLabel::AsksToJoin };
        let call = Call::post(path.clone(), json!({}));
        let admit: Action = match returning {
            true => Question {
                title: ClubLabel::Admit,
                words: ClubLabel::AboutOtherDevice,
                action: ClubAction::Send(call),
            }
            .into(),
            false => call.into(),
        };
        div("applicant")
            .child(
                span("words")
                    .child(span("name").set("dir", "auto").text(name))
                    .text(" ")
                    .child(ui.label("note", note)),
            )
            .child(ui.button("pill primary", ClubLabel::Admit, admit))
            .child(ui.button("pill", ClubLabel::TurnAway, Call::delete(path)))
    };
    div("applicants").set("aria-live", "polite").children(seen.club.applicants.iter().map(row))
}

#[derive(Serialize, Deserialize)]
pub struct MemberPage {
    id: PlayerId,
    /// Once the host has typed in it.
    name: Option<String>,
}

#[derive(Debug, PartialEq)]
struct TypeName(String);

impl MemberPage {
    pub fn new(id: PlayerId) -> MemberPage {
        MemberPage { id, name: None }
    }

    fn entries(&self, seen: &Seen, ui: &Ui) -> Vec<Element> {
        let unfinished = seen
            .reports
            .current(seen.club)
            .into_iter()
            .map(|latest| &latest.view)
            .filter(|view| view.stage != Stage::Over);
        let switches = unfinished.map(|view| {
            let is_in = view.standing_of(&self.id).is_some_and(|standing| standing.presence == Presence::In);
            let call = Call::post(
                tournament_path(&view.id, if is_in { "/leave" } else { "/join" }),
                json!({ "member": self.id }),
            );
            ui.switch("entered", ClubLabel::IsEntered, is_in, call).text(format!(": {}", view.settings.name))
        });
        switches.collect()
    }

    fn pairing(&self, seen: &Seen, ui: &Ui) -> Option<Element> {
        let others = Vec::from_iter(seen.present().filter(|other| other.id != self.id).map(|other| {
            let call = Call::post(
                club_path(&seen.club.code, "/games"),
                json!({ "white": self.id, "black": other.id }),
            );
            ui.button("pill", text(&name_of(other, ui)), call)
        }));
        (!others.is_empty()).then(|| ui.folded(ClubLabel::PairWith).child(div("row").children(others)))
    }
}

impl Page for MemberPage {
    const NAME: &str = "club-member";

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog {
        let Some(member) = seen.club.members.iter().find(|member| member.id == self.id) else {
            return connecting(ui);
        };
        let (path, name) = (
            club_path(&seen.club.code, &format!("/members/{}", self.id)),
            self.name.as_ref().unwrap_or(&member.name),
        );
        let rename = Call::post(path.clone(), json!({ "name": name }));
        let remove = Question {
            title: ClubLabel::Remove,
            words: ClubLabel::AboutRemoving,
            action: ClubAction::Send(Call::delete(path.clone())),
        };
        let is_other = !seen.is_own(&self.id);
        let field = form(
            ui,
            ClubLabel::Name,
            name_input("member", name, |text| Action::message(TypeName(text))),
            rename.clone().into(),
        );
        let body = div("body")
            .child(
                field
                    .class("with-button")
                    .child(ui.button("pill", ClubLabel::Rename, rename).unavailable(name.trim().is_empty())),
            )
            .children(if member.name.is_empty() { Vec::new() } else { self.entries(seen, ui) })
            .child((member.device && is_other).then(|| {
                ui.switch(
                    "host",
                    ClubLabel::IsHost,
                    member.host,
                    Call::post(path, json!({ "host": !member.host })),
                )
            }))
            .child(self.pairing(seen, ui).filter(|_| member.device))
            .child(challenge(member, seen).map(|request| ui.button("pill", ClubLabel::Challenge, request)))
            .child(is_other.then(|| ui.button("link", ClubLabel::Remove, remove)));
        Dialog::new(MemberPage::NAME, text(&name_of(member, ui)), body).into_step()
    }

    fn update(&mut self, message: &Message, _: &ClubCode, _: &Services, host: &mut Host) {
        if let Some(TypeName(name)) = message.get() {
            self.name = Some(name.clone());
        }
        if let Some(Answered(_, Ok(_))) = message.get() {
            host.close();
        }
    }

    fn tick(&mut self, code: &ClubCode, services: &Services, host: &mut Host) {
        if services.with_club(code, |seen| seen.club.members.iter().all(|member| member.id != self.id))
            == Some(true)
        {
            host.close();
        }
    }
}
