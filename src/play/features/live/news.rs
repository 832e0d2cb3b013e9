//! What the player is told of a change in a live game: the one that is shown, or one that they are called to.

use crate::live::{Clock, Phase, RoomId, State};
use crate::play::navigation::Host;
use crate::play::services::live::LiveGames;
use crate::play::services::sounds::Signal;
use crate::play::widgets::live::{live_name, name_in_record};
use crate::play::widgets::ui::Ui;
use crate::rules::Colour;
use crate::text::News;
use crate::text::{LiveLabel, LiveSentence};

/// Milliseconds for which a phrase is shown.
const PHRASE_TIME: f64 = 6_000.0;

/// `seat` is the player's colour in the state `before`.
pub fn report_change(
    live: &mut LiveGames,
    before: &State,
    state: &State,
    seat: Option<Colour>,
    host: &mut Host,
) {
    let has_started = seat.is_some() && before.phase() == Phase::Waiting && state.phase() == Phase::Playing;
    if live.shown.as_ref() == Some(&state.id) {
        if has_started {
            host.sound(Signal::Call);
        }
        tell_of_offers(before, state, seat, host);
        show_phrase(live, before, state, seat, host);
    } else if let Some(you) = seat
        && (&state.moves, state.phase(), state.offer) != (&before.moves, before.phase(), before.offer)
    {
        live.call.take_if(|(id, _)| *id == state.id);
        let (ui, name) = (host.ui(), opponent(&host.ui(), state, you));
        let news = match state.outcome {
            _ if has_started => Some(LiveSentence::HasJoined(name)),
            Some(outcome) if before.outcome.is_none() => {
                Some(LiveSentence::News(News::of_result(outcome, you), name))
            }
            _ => what_waits(&ui, state, you),
        };
        if let Some(news) = news {
            call(live, &state.id, news, host);
        }
    }
}

/// Keeps a game in sight that the player has left or not yet opened, if their clock runs or an offer waits.
pub fn remind(live: &mut LiveGames, id: &RoomId, ui: &Ui) {
    let Some(client) = live.get(id).map(|game| &game.client) else { return };
    if let (Some(state), Some(you)) = (client.state(), client.you())
        && (state.offer.is_some()
            || (state.clock.is_some() && !state.options.is_over_days && client.is_your_turn()))
        && let Some(reason) = what_waits(ui, state, you)
    {
        live.call = Some((id.clone(), reason));
    }
}

pub fn call(live: &mut LiveGames, id: &RoomId, reason: LiveSentence, host: &mut Host) {
    live.call = Some((id.clone(), reason));
    host.sound(Signal::Call);
}

/// Never just a colour, which could also mean a player of the game that is shown.
pub fn opponent(ui: &Ui, state: &State, you: Colour) -> String {
    name_in_record(ui, state, !you, Some(you))
}

fn what_waits(ui: &Ui, state: &State, you: Colour) -> Option<LiveSentence> {
    let name = opponent(ui, state, you);
    match state.offer {
        Some(offer) if offer.by != you => Some(LiveSentence::Offers(name, offer.kind)),
        _ => (state.to_move() == Some(you)).then_some(LiveSentence::YourTurnAgainst(name)),
    }
}

fn tell_of_offers(before: &State, state: &State, you: Option<Colour>, host: &mut Host) {
    let is_same_game =
        (&state.moves, state.phase(), &state.next) == (&before.moves, before.phase(), &before.next);
    if state.moves.len() < before.moves.len() {
        host.tell(LiveLabel::TakenBack);
    } else if is_same_game
        && state.offer.is_none()
        && before.offer.is_some_and(|offer| Some(offer.by) == you && state.declined.contains(&offer))
    {
        host.tell(LiveLabel::Declined);
    } else if is_same_game && you.is_some_and(|you| has_more_time(before, state, you, host.now() as u64)) {
        host.tell(LiveLabel::TimeGiven);
    } else if is_same_game && you.is_some_and(|you| has_more_time(before, state, !you, host.now() as u64)) {
        host.tell(LiveLabel::YouGaveTime);
    } else if !is_same_game {
        host.clear_notice();
        host.clear_error();
    }
}

/// A restart of the server gives back a moment too, so only a whole gift counts.
fn has_more_time(before: &State, state: &State, you: Colour, now: u64) -> bool {
    let gained = |(old, new): (Clock, Clock)| {
        new.left(you, now).saturating_sub(old.left(you, now)).abs_diff(new.control().gift()) < 1000
    };
    state.version == before.version + 1 && before.clock.zip(state.clock).is_some_and(gained)
}

fn show_phrase(live: &mut LiveGames, before: &State, state: &State, you: Option<Colour>, host: &mut Host) {
    let Some(said) = state.said.filter(|said| said.version > before.version) else { return };
    let ui = host.ui();
    if Some(said.by) == you || !ui.settings.hides_phrases {
        host.announce([live_name(&ui, state, said.by), ui.say(LiveSentence::Phrase(said.phrase))].join(": "));
        live.follow(&state.id).phrase = Some((said.by, said.phrase, host.now() + PHRASE_TIME));
    }
}
