//! Sending everyone to a lesson or a puzzle, and counting who has finished it.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::calls::{Answered, Call, club_path};
use super::page::{Page, Seen, Services, form, text};
use crate::club::Task;
use crate::coach::ExerciseKind;
use crate::live::ClubCode;
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::Host;
use crate::play::request::Request;
use crate::play::services::assets::Download;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::ui::Ui;
use crate::text::{ClubLabel, ClubSentence, TrainingLabel};

/// Milliseconds for which a task counts: about one school day.
const TASK_TIME: u64 = 6 * 3_600_000;

pub fn current<'a>(seen: &'a Seen, ui: &Ui) -> Option<&'a Task> {
    seen.club.task.as_ref().filter(|task| ui.calendar.milliseconds < task.set + TASK_TIME)
}

pub fn request(task: &Task) -> Request {
    Request::exercise(task.kind, Some(task.id.clone()))
}

pub fn progress(seen: &Seen, ui: &Ui) -> Option<Element> {
    let task = current(seen, ui)?;
    let members = seen.club.members.iter().filter(|member| !member.host && !member.bot && member.device);
    let count = ClubSentence::Finished(
        members.clone().filter(|member| task.done.contains(&member.id)).count(),
        members.count(),
    );
    Some(ui.way(Icon::Learn, ui.say(ClubLabel::OpenTask), ui.say(count), request(task)))
}

pub fn report_finished(services: &Services, kind: ExerciseKind, id: &str) {
    for club in services.reports.read().clubs.values() {
        if club.task.as_ref().is_some_and(|task| task.kind == kind && task.id == id)
            && services.membership(&club.code).is_some()
        {
            Call::post(club_path(&club.code, "/task/done"), json!({})).send(&mut services.live.write());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct TaskPage {
    link: String,
}

#[derive(Debug, PartialEq)]
enum TaskAction {
    TypeLink(String),
    SendLink,
}

fn set(code: &ClubCode, kind: ExerciseKind, id: &str) -> Call {
    Call::post(club_path(code, "/task"), json!({ "kind": kind, "id": id }))
}

impl Page for TaskPage {
    const NAME: &str = "club-task";

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog {
        let (assets, code) = (seen.services.assets.read(), &seen.club.code);
        let lessons = assets.lessons.iter().map(|lesson| {
            ui.button(
                "pill",
                text(&ui.words.message(&lesson.title)),
                set(code, ExerciseKind::Lesson, &lesson.id),
            )
        });
        let daily = ui.calendar.daily().puzzle(&assets.puzzles).map(|puzzle| {
            ui.button("pill", ClubLabel::TodaysPuzzle, set(code, ExerciseKind::Puzzle, &puzzle.id))
        });
        let link = element("input")
            .set("name", "puzzle")
            .set("value", self.link.clone())
            .on_input(|text| Action::message(TaskAction::TypeLink(text)));
        let send = || Action::message(TaskAction::SendLink);
        let field = form(ui, ClubLabel::PuzzleLink, link, send()).class("with-button").child(ui.button(
            "pill",
            ClubLabel::Send,
            send(),
        ));
        let body = div("body")
            .child(ui.group(TrainingLabel::Lessons).child(div("row").children(lessons)))
            .child(ui.group(TrainingLabel::Puzzles).child(div("row").child(daily)).child(field));
        Dialog::new(TaskPage::NAME, ClubLabel::SendEveryone, body).into_step()
    }

    fn update(&mut self, message: &Message, code: &ClubCode, services: &Services, host: &mut Host) {
        match message.get() {
            Some(TaskAction::TypeLink(text)) => self.link.clone_from(text),
            Some(TaskAction::SendLink) => {
                let is_known =
                    |id: &String| services.assets.read().puzzles.iter().any(|puzzle| puzzle.id == *id);
                match ExerciseKind::Puzzle.find_link(&self.link).filter(is_known) {
                    Some(id) => host.follow_up(set(code, ExerciseKind::Puzzle, &id)),
                    None => host.tell(ClubLabel::NoPuzzleLink),
                }
            }
            None => {}
        }
        if let Some(Answered(_, Ok(_))) = message.get() {
            host.follow_up(Action::message(super::action::ClubAction::Open(Some(code.clone()))));
        }
    }

    fn tick(&mut self, _: &ClubCode, services: &Services, host: &mut Host) {
        let mut assets = services.assets.write();
        for kind in [ExerciseKind::Lesson, ExerciseKind::Puzzle] {
            if assets.download(kind) == Download::NotStarted {
                host.emit(assets.fetch(kind, host.now()));
            }
        }
    }
}
