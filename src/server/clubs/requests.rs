//! The paths and bodies of requests about clubs and tournaments.

use percent_encoding::percent_decode_str;

use crate::club::{Club, GameResult, Settings, Task};
use crate::live::{ClubCode, PlayerId, Refusal, RefusalCode, TournamentId};
use crate::server::command::{ClubCall, ClubsCall, Entry, TournamentCall};
use crate::server::requests::{Fields, malformed, read_new_key};
use crate::server::store::{unknown_club, unknown_tournament};
use crate::server::time::wall_time;

/// `None` if there is no such path for this method.
pub fn read_call(method: &str, parts: &[&str], body: &[u8]) -> Result<Option<ClubsCall>, Refusal> {
    let fields = Fields::read_if_any(body)?;
    Ok(match (method, parts) {
        ("POST", ["clubs"]) => {
            Some(ClubsCall::Create { name: required_name(&fields)?, hosts_name: fields.name("hostName")? })
        }
        (_, ["clubs", code, rest @ ..]) => {
            let code =
                ClubCode::parse(&percent_decode_str(code).decode_utf8_lossy()).ok_or_else(unknown_club)?;
            read_club_call(method, rest, &fields, body)?.map(|call| ClubsCall::Club(code, call))
        }
        (_, ["tournaments", id, rest @ ..]) => {
            let id = TournamentId::parse(id).ok_or_else(unknown_tournament)?;
            read_tournament_call(method, rest, &fields)?.map(|call| ClubsCall::Tournament(id, call))
        }
        _ => None,
    })
}

fn read_club_call(
    method: &str,
    parts: &[&str],
    fields: &Fields,
    body: &[u8],
) -> Result<Option<ClubCall>, Refusal> {
    let member = |id: &str| {
        PlayerId::parse(id).ok_or_else(|| RefusalCode::UnknownMember.because("that is no member's id"))
    };
    Ok(Some(match (method, parts) {
        ("GET", []) => ClubCall::Get,
        ("DELETE", []) => ClubCall::Delete,
        ("POST", ["join"]) => ClubCall::Join {
            name: fields.name("name")?,
            is_bot: fields.flag("bot")?,
            is_returning: fields.flag("returning")?,
        },
        ("POST", ["open"]) => {
            ClubCall::Open(if fields.flag("always")? { Club::ALWAYS } else { wall_time() + Club::OPEN_TIME })
        }
        ("POST", ["close"]) => ClubCall::Open(0),
        ("POST", ["members"]) => ClubCall::AddMember(fields.name("name")?),
        ("POST", ["members", id]) => {
            let name = fields.get::<String>("name")?.map(|_| fields.name("name")).transpose()?;
            let is_host = fields.get("host")?;
            if name.is_some() == is_host.is_some() {
                return Err(malformed("the body", "it must have either name or host"));
            }
            ClubCall::ChangeMember { id: member(id)?, name, is_host }
        }
        ("DELETE", ["members", id]) => ClubCall::RemoveMember(member(id)?),
        ("POST", ["applicants", id]) => ClubCall::Admit(member(id)?),
        ("DELETE", ["applicants", id]) => ClubCall::TurnAway(member(id)?),
        ("POST", ["screens"]) => ClubCall::AddScreen(read_new_key(body)?),
        ("POST", ["games"]) => ClubCall::Pair {
            members: [fields.required("white")?, fields.required("black")?],
            control: fields.get("clock")?,
        },
        ("POST", ["task"]) => ClubCall::SetTask(read_task(fields)?),
        ("POST", ["task", "done"]) => ClubCall::FinishTask,
        ("POST", ["tournaments"]) => {
            let settings = Settings { name: required_name(fields)?, ..fields.whole()? };
            settings.check()?;
            ClubCall::NewTournament { settings, starts: fields.flag("start")? }
        }
        _ => return Ok(None),
    }))
}

fn read_tournament_call(
    method: &str,
    parts: &[&str],
    fields: &Fields,
) -> Result<Option<TournamentCall>, Refusal> {
    let entry = || match (fields.get("member")?, fields.flag("present")?) {
        (Some(member), _) => Ok(Entry::Member(member)),
        (None, true) => Ok(Entry::AllPresent),
        (None, false) => Ok::<_, Refusal>(Entry::Caller),
    };
    Ok(Some(match (method, parts) {
        ("GET", []) => TournamentCall::Get,
        ("GET", ["record"]) => TournamentCall::Record,
        ("GET", ["standings.csv"]) => TournamentCall::Standings,
        ("POST", ["join"]) => TournamentCall::Join(entry()?),
        ("POST", ["leave"]) => TournamentCall::Leave(entry()?),
        ("POST", ["next"]) => TournamentCall::Next(fields.required("round")?),
        ("POST", ["end"]) => TournamentCall::End,
        ("POST", ["result"]) => match fields.required("result")? {
            GameResult::Ongoing => {
                return Err(malformed("result", "it must be one of white, black, draw, none"));
            }
            result => TournamentCall::Result {
                round: fields.required("round")?,
                white: fields.required("white")?,
                result,
            },
        },
        _ => return Ok(None),
    }))
}

fn required_name(fields: &Fields) -> Result<String, Refusal> {
    Some(fields.name("name")?)
        .filter(|name| !name.is_empty())
        .ok_or_else(|| malformed("name", "it is missing"))
}

fn read_task(fields: &Fields) -> Result<Task, Refusal> {
    let id: String = fields.required("id")?;
    if !(1..=64).contains(&id.len()) || !id.bytes().all(|sign| sign.is_ascii_alphanumeric() || sign == b'-') {
        return Err(malformed("id", "it must be a lesson's or a puzzle's"));
    }
    Ok(Task { kind: fields.required("kind")?, id, set: wall_time(), done: Vec::new() })
}
