//! The choices for a game with a friend.

use super::element::{Element, div};
use super::ui::{Choice, Ui};
use crate::live::TimeControl;
use crate::play::action::Action;
use crate::play::open_game::{DaysPerMove, Handicap, Invitation};
use crate::rules::{Colour, Rules, Variant};
use crate::text::{AdviceLabel, Label, LiveLabel, LiveSentence, Sentence};

const USUAL_CLOCKS: [TimeControl; 2] = [TimeControl::of(300, 3), TimeControl::of(600, 5)];
const OTHER_CLOCK: TimeControl = TimeControl::of(900, 10);
const DAYS: [DaysPerMove; 4] = [DaysPerMove(0), DaysPerMove(1), DaysPerMove(3), DaysPerMove(7)];
const MINUTES: [u32; 10] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60];
const INCREMENTS: [u32; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

/// The choices are now these.
#[derive(Debug, PartialEq)]
pub struct ChangeInvitation(pub Invitation);

fn choice(ui: &Ui, name: impl Into<Sentence>, is_chosen: bool, invitation: Invitation) -> Choice {
    ui.choice(name, is_chosen, Action::message(ChangeInvitation(invitation)))
}

pub fn clock_choices(ui: &Ui, invitation: Invitation) -> [Option<Element>; 2] {
    let other =
        invitation.control.filter(|control| invitation.is_other_clock || !USUAL_CLOCKS.contains(control));
    let usual = |name: Sentence, control| {
        let is_chosen = other.is_none() && invitation.control == control;
        choice(ui, name, is_chosen, Invitation { control, is_other_clock: false, ..invitation })
    };
    let with = |control| Invitation { control: Some(control), is_other_clock: true, ..invitation };
    let short =
        |it: TimeControl| LiveSentence::Text(format!("{}\u{A0}+\u{A0}{}", it.seconds / 60, it.increment));
    let mut choices = vec![usual(LiveLabel::NoClock.into(), None)];
    choices.extend(USUAL_CLOCKS.map(|control| usual(short(control).into(), Some(control))));
    choices.push(choice(ui, LiveLabel::OtherClock, other.is_some(), with(other.unwrap_or(OTHER_CLOCK))));
    let lists = other.map(|control| {
        let number = |number: u32, changed| {
            choice(ui, LiveSentence::Text(number.to_string()), changed == control, with(changed))
        };
        let minutes =
            MINUTES.map(|minutes| number(minutes, TimeControl { seconds: 60 * minutes, ..control }));
        let increments = INCREMENTS.map(|increment| number(increment, TimeControl { increment, ..control }));
        div("row numbers-row")
            .child(ui.labelled_list("minutes", LiveLabel::Minutes.into(), minutes.into()))
            .child(ui.labelled_list("increment", LiveLabel::Increment.into(), increments.into()))
    });
    [Some(ui.choices("time", LiveLabel::TimeForEach.into(), choices)), lists]
}

/// Now or over days, and then the time for that.
pub fn pace_choices(ui: &Ui, invitation: Invitation) -> Vec<Element> {
    let with_days = |days| Invitation { days, ..invitation };
    let paces = vec![
        choice(ui, LiveLabel::Now, invitation.days.is_none(), with_days(None)),
        choice(
            ui,
            LiveLabel::OverDays,
            invitation.days.is_some(),
            with_days(invitation.days.or(Some(DAYS[0]))),
        ),
    ];
    let days = DAYS.map(|days| {
        let name: Sentence = match days.0 {
            0 => LiveLabel::NoLimit.into(),
            days => LiveSentence::Days(days.into()).into(),
        };
        choice(ui, name, invitation.days == Some(days), with_days(Some(days)))
    });
    let times = match invitation.days {
        Some(_) => {
            [Some(ui.choices("days", LiveLabel::TimeForMove.into(), days.into()).set("id", "days")), None]
        }
        None => clock_choices(ui, invitation),
    };
    [ui.choices("pace", LiveLabel::When.into(), paces)]
        .into_iter()
        .chain(times.into_iter().flatten())
        .collect()
}

pub fn variant_list(ui: &Ui, invitation: Invitation) -> Element {
    let variant = |&variant: &Variant| {
        let changed = Invitation { rules: Rules { variant, ..invitation.rules }, ..invitation };
        choice(ui, Sentence::VariantName(variant), changed == invitation, changed)
    };
    ui.labelled_list("variant", Label::Variant, Variant::ALL.iter().map(variant).collect())
}

pub fn colour_choices(ui: &Ui, invitation: Invitation) -> Element {
    let colours = [None, Some(Colour::White), Some(Colour::Black)].map(|colour| {
        let name = colour.map_or(LiveLabel::AnyColour.into(), Label::Player);
        choice(ui, name, colour == invitation.colour, Invitation { colour, ..invitation })
    });
    ui.choices("colour", LiveLabel::YourColour.into(), colours.into())
}

pub fn handicap_list(ui: &Ui, invitation: Invitation) -> Element {
    let handicaps: [(Label, Handicap); 4] = [
        (LiveLabel::NobodySees.into(), Handicap::Nobody),
        (LiveLabel::OnlyMe.into(), Handicap::Maker),
        (LiveLabel::OnlyFriend.into(), Handicap::Guest),
        (AdviceLabel::Both.into(), Handicap::Both),
    ];
    let handicaps = handicaps.map(|(label, handicap)| {
        choice(ui, label, handicap == invitation.handicap, Invitation { handicap, ..invitation })
    });
    ui.labelled_list("handicap", LiveLabel::Handicap.into(), handicaps.into())
}
