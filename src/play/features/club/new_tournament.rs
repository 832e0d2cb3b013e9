//! Starting a tournament: a name and one tap, with the rest proposed from who is here and the time that there is.

use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::VariantArray;

use super::calls::{Answered, Call, club_path};
use super::page::{Page, Seen, Services, form, name_input, text};
use super::tournament::{describe, format_name};
use crate::club::{Format, Settings, propose};
use crate::live::{ClubCode, TimeControl};
use crate::play::action::Action;
use crate::play::message::Message;
use crate::play::navigation::Host;
use crate::play::widgets::dialog::Dialog;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::ui::{Choice, Ui};
use crate::rules::Variant;
use crate::text::{ClubLabel, ClubSentence, Label, LiveLabel, LiveSentence, Sentence};

const MINUTES: [u32; 4] = [20, 40, 60, 90];
const MOST_ROUNDS: u32 = 11;
const CLOCKS: [TimeControl; 4] =
    [TimeControl::of(180, 2), TimeControl::of(300, 3), TimeControl::of(600, 5), TimeControl::of(900, 10)];
const DAYS: [u32; 4] = [1, 3, 5, 7];

/// What the host has not chosen is proposed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewTournament {
    name: String,
    minutes: u32,
    format: Option<Format>,
    rounds: Option<u32>,
    clock: Option<TimeControl>,
    variant: Variant,
    at_tables: bool,
    has_both_colours: bool,
    #[serde(skip)]
    is_asked: bool,
}

#[derive(Debug, PartialEq)]
enum Change {
    Name(String),
    Choices(NewTournament),
    Start,
}

impl NewTournament {
    pub fn new(ui: &Ui) -> NewTournament {
        NewTournament {
            name: ui.say(Sentence::Day(ui.calendar.today)),
            minutes: MINUTES[1],
            format: None,
            rounds: None,
            clock: None,
            variant: Variant::default(),
            at_tables: false,
            has_both_colours: false,
            is_asked: false,
        }
    }

    fn is_over_days(&self) -> bool {
        !self.at_tables && self.clock.is_some_and(|clock| clock.is_per_move)
    }

    fn players(&self, seen: &Seen) -> usize {
        let members = seen.club.members.iter().filter(|member| !member.host);
        match (self.at_tables, self.is_over_days()) {
            (true, _) => members.filter(|member| !member.bot).count(),
            (_, true) => members.filter(|member| member.device).count(),
            _ => seen.present().count(),
        }
    }

    fn settings(&self, seen: &Seen) -> Settings {
        let games = if self.has_both_colours { 2 } else { 1 };
        let proposed =
            propose(self.players(seen), if self.is_over_days() { 1_440 } else { self.minutes / games });
        let format = self.format.unwrap_or(proposed.format);
        Settings {
            name: self.name.clone(),
            rounds: self.rounds.or(proposed.rounds).filter(|_| format == Format::Swiss),
            minutes: (format == Format::Arena).then(|| self.minutes - 5),
            clock: self.clock.or(proposed.clock).filter(|_| !self.at_tables),
            variant: self.variant,
            at_tables: self.at_tables,
            games,
            ..Settings::new(format)
        }
    }

    fn with(&self, change: impl FnOnce(&mut NewTournament)) -> Action {
        let mut changed = self.clone();
        change(&mut changed);
        Action::message(Change::Choices(changed))
    }

    fn more_choices(&self, settings: &Settings, ui: &Ui) -> Element {
        let formats = Format::VARIANTS.iter().map(|&format| {
            ui.choice(
                format_name(format),
                format == settings.format,
                self.with(|it| it.format = Some(format)),
            )
        });
        let rounds = [None].into_iter().chain((1..=MOST_ROUNDS).map(Some)).map(|rounds| {
            let name = rounds.map_or(ClubLabel::Automatic.into(), |rounds| text(&rounds.to_string()));
            ui.choice(name, rounds == settings.rounds, self.with(|it| it.rounds = rounds))
        });
        let clocks = CLOCKS
            .into_iter()
            .chain(DAYS.map(|days| TimeControl::per_move(days * TimeControl::DAY)))
            .map(|clock| {
                ui.choice(
                    LiveSentence::TimeControl(clock),
                    Some(clock) == settings.clock,
                    self.with(|it| it.clock = Some(clock)),
                )
            });
        let variants = Variant::ALL.iter().map(|&variant| {
            ui.choice(
                Sentence::VariantName(variant),
                variant == self.variant,
                self.with(|it| it.variant = variant),
            )
        });
        let list = |name, legend: Label, choices: Vec<Choice>| ui.labelled_list(name, legend, choices);
        ui.folded(LiveLabel::MoreChoices)
            .child(list("format", ClubLabel::Format.into(), formats.collect()))
            .child(
                (settings.format == Format::Swiss)
                    .then(|| list("rounds", ClubLabel::Rounds.into(), rounds.collect())),
            )
            .child((!self.at_tables).then(|| list("clock", LiveLabel::TimeForEach.into(), clocks.collect())))
            .child(list("variant", Label::Variant, variants.collect()))
            .child(ui.switch(
                "both",
                ClubLabel::BothColours,
                self.has_both_colours,
                self.with(|it| it.has_both_colours ^= true),
            ))
    }
}

impl Page for NewTournament {
    const NAME: &str = "club-new";

    fn dialog(&self, seen: &Seen, ui: &Ui) -> Dialog {
        let settings = self.settings(seen);
        let minutes = MINUTES.map(|minutes| {
            ui.choice(
                text(&minutes.to_string()),
                minutes == self.minutes,
                self.with(|it| it.minutes = minutes),
            )
        });
        let rounds = settings.rounds.map(|rounds| format!("{}: {rounds}", ui.say(ClubLabel::Rounds)));
        let proposal =
            [Some(describe(&settings, ui)), rounds, Some(ui.say(ClubSentence::Present(self.players(seen))))];
        let name = name_input("tournament", &self.name, |text| Action::message(Change::Name(text)));
        let body = div("body")
            .child(form(ui, ClubLabel::TournamentName, name, Action::message(Change::Start)))
            .child(
                (!self.is_over_days())
                    .then(|| ui.choices("length", ClubLabel::MinutesAvailable.into(), minutes.into())),
            )
            .child(ui.switch(
                "tables",
                ClubLabel::AtTables,
                self.at_tables,
                self.with(|it| it.at_tables ^= true),
            ))
            .child(
                element("p")
                    .class("proposal")
                    .set("aria-live", "polite")
                    .text(Vec::from_iter(proposal.into_iter().flatten()).join(" · ")),
            )
            .child(self.more_choices(&settings, ui));
        let start = ui
            .button("pill primary", ClubLabel::Start, Action::message(Change::Start))
            .unavailable(self.is_asked);
        Dialog::new(NewTournament::NAME, ClubLabel::NewTournament, body).with_footer(start).into_step()
    }

    fn update(&mut self, message: &Message, code: &ClubCode, services: &Services, host: &mut Host) {
        match message.get() {
            Some(Change::Name(name)) => self.name.clone_from(name),
            Some(Change::Choices(changed)) => self.clone_from(changed),
            Some(Change::Start) if self.name.trim().is_empty() => host.tell(ClubLabel::NeedsName),
            Some(Change::Start) if !self.is_asked => {
                let Some(mut body) = services.with_club(code, |seen| json!(self.settings(seen))) else {
                    return;
                };
                body["start"] = true.into();
                self.is_asked = true;
                host.follow_up(Call::post(club_path(code, "/tournaments"), body));
            }
            _ => {}
        }
        match message.get() {
            Some(Answered(_, Ok(_))) if self.is_asked => host.close(),
            Some(_) => self.is_asked = false,
            None => {}
        }
    }
}
