//! A state as JSON. The database holds the same text, so no field may ever change its meaning.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::clock::{Clock, TimeControl};
use super::ids::RoomId;
use super::score::Score;
use super::state::{InClub, Offer, Player, RoomOptions, Said, State};
use crate::record::{Boards, Ending, Summary, play_moves, write_moves};
use crate::rules::{Colour, NoMoves, Rules, Variant};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename = "state", rename_all = "camelCase")]
struct StateJson {
    id: RoomId,
    version: u64,
    you: Option<Colour>,
    variant: Variant,
    no_moves: NoMoves,
    moves: String,
    result: String,
    by: Option<String>,
    players: [Option<Player>; 2],
    clock: Option<[u64; 2]>,
    time_control: Option<TimeControl>,
    #[serde(default, deserialize_with = "if_known")]
    offer: Option<Offer>,
    next: Option<RoomId>,
    #[serde(default)]
    listed: bool,
    #[serde(default)]
    attacks: [bool; 2],
    #[serde(default)]
    score: Score,
    #[serde(default, deserialize_with = "if_known")]
    said: Option<Said>,
    #[serde(default, skip_serializing_if = "is_default")]
    over_days: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    setup: usize,
    #[serde(default)]
    begun: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    clock_waits: bool,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "if_known")]
    declined: Option<Vec<Offer>>,
    #[serde(default, skip_serializing_if = "is_default")]
    challenge: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    put_away: [bool; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    moved_at: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    club: Option<InClub>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A newer server may have kinds of offers and phrases that this version lacks.
fn if_known<'a, D: Deserializer<'a>, T: DeserializeOwned>(field: D) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(&Value::deserialize(field)?).ok())
}

/// For the player of `you`, or for a watcher, with the clocks as they are at `now`.
pub fn write_state(state: &State, you: Option<Colour>, now: u64) -> String {
    let (result, by) = Summary::result(state.outcome);
    let json = StateJson {
        id: state.id.clone(),
        version: state.version,
        you,
        variant: state.options.rules.variant,
        no_moves: state.options.rules.no_moves,
        moves: write_moves(state.moves.iter().copied()),
        result: result.to_owned(),
        by: by.map(str::to_owned),
        players: state.players.clone(),
        clock: state.clock.map(|clock| clock.both_left(now)),
        time_control: state.clock.map(Clock::control),
        offer: state.offer,
        next: state.next.clone(),
        listed: state.options.is_listed,
        attacks: state.options.attacks,
        score: state.score,
        said: state.said,
        over_days: state.options.is_over_days,
        setup: state.options.setup_moves,
        begun: state.has_begun,
        clock_waits: state.is_clock_waiting,
        declined: (!state.declined.is_empty()).then(|| state.declined.clone()),
        challenge: state.is_challenge,
        put_away: state.put_away,
        moved_at: state.moved_at,
        club: state.club.clone(),
    };
    serde_json::to_string(&json).expect("plain values can be written")
}

/// Reads a state whose clocks were as it says at `now`, and the colour of the one whom it is for.
pub fn read_state(json: &Value, now: u64, boards: &mut Boards) -> Option<(State, Option<Colour>)> {
    let json = StateJson::deserialize(json).ok()?;
    let rules = Rules { variant: json.variant, no_moves: json.no_moves };
    let board = boards.empty(rules);
    play_moves(board, &json.moves).ok()?;
    let result = (json.result.as_str(), json.by.as_deref());
    let mut outcomes = Ending::ALL.iter().map(|ending| Some(ending.outcome())).chain([board.outcome()]);
    let mut state = State {
        id: json.id,
        version: json.version,
        options: RoomOptions {
            rules,
            is_listed: json.listed,
            attacks: json.attacks,
            is_over_days: json.over_days,
            setup_moves: json.setup.min(board.move_count()),
        },
        moves: board.moves().collect(),
        outcome: outcomes.find(|&outcome| Summary::result(outcome) == result)?,
        players: json.players,
        clock: json.time_control.zip(json.clock).map(|(control, left)| Clock::stopped(control, left)),
        offer: json.offer,
        said: json.said,
        score: json.score,
        next: json.next,
        has_begun: json.begun || board.move_count() >= json.setup.saturating_add(Clock::FREE_MOVES),
        is_clock_waiting: json.clock_waits,
        declined: json.declined.unwrap_or_default(),
        is_challenge: json.challenge,
        put_away: json.put_away,
        moved_at: json.moved_at,
        club: json.club,
    };
    state.run_clock(now);
    Some((state, json.you))
}
