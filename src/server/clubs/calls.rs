//! What each request does to a club or a tournament, and what it is answered with.

use serde_json::json;

use super::access::require_role;
use super::{export, members, news, tournaments};
use crate::club::{Admission, Applicant, Club, Settings, Tournament, TournamentView};
use crate::live::{
    ClubCode, InClub, PlayerId, Refusal, RefusalCode, Role, TimeControl, TokenHash, TournamentId,
};
use crate::record::Boards;
use crate::rules::Rules;
use crate::server::command::{Answer, ClubCall, ClubsCall, Entry, TournamentCall};
use crate::server::database::KeyUse;
use crate::server::store::{Store, storage_failed};
use crate::server::time::wall_time;

/// Milliseconds after which a game that a host has paired is cancelled, if it has not begun.
const FIRST_MOVE_TIME: u64 = 120_000;
const MOST_CLUBS: usize = 50;
const MOST_TOURNAMENTS: usize = 1_000;

/// What to answer once the change has been committed.
pub enum Shown {
    NewClub(ClubCode),
    Club(ClubCode, PlayerId),
    Waiting(ClubCode),
    NewTournament(TournamentId),
    Tournament(TournamentId),
    Record(TournamentId),
    Standings(TournamentId),
    Nothing,
}

fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

fn new_id<T: TryFrom<String, Error = &'static str>>() -> T {
    T::try_from(format!("{:016x}", random())).expect("hexadecimal digits are an id")
}

fn require_room(count: usize, most: usize, what: &str) -> Result<(), Refusal> {
    if count < most { Ok(()) } else { Err(RefusalCode::Full.because(format!("{what} at most {most}"))) }
}

pub fn carry_out(store: &mut Store, player: &PlayerId, call: ClubsCall, now: u64) -> Result<Shown, Refusal> {
    match call {
        ClubsCall::Create { name, hosts_name } => {
            require_club_room(store, player)?;
            let is_free = |code: &ClubCode| {
                store.club(code).is_err_and(|refusal| refusal.code == RefusalCode::UnknownClub)
            };
            let code = (0..100)
                .map(|_| ClubCode::of(random()))
                .find(is_free)
                .ok_or_else(|| RefusalCode::Storage.because("no code is free"))?;
            store.clubs.insert(
                code.as_str(),
                Club::new(code.clone(), name, player.clone(), hosts_name, wall_time()),
            );
            Ok(Shown::NewClub(code))
        }
        ClubsCall::Club(code, call) => on_club_call(store, code, player, call, now),
        ClubsCall::Tournament(id, call) => on_tournament_call(store, id, player, call, now),
    }
}

fn require_club_room(store: &Store, player: &PlayerId) -> Result<(), Refusal> {
    require_room(
        store.database.clubs_of(player).map_err(storage_failed)?.len(),
        MOST_CLUBS,
        "a player's clubs are",
    )
}

/// The least that may make a call. Joining needs nothing.
fn role_for(call: &ClubCall, own: Option<&PlayerId>) -> Option<Role> {
    match call {
        ClubCall::Join { .. } => None,
        ClubCall::Get => Some(Role::Screen),
        ClubCall::FinishTask => Some(Role::Member),
        ClubCall::RemoveMember(id) if Some(id) == own => Some(Role::Member),
        _ => Some(Role::Host),
    }
}

pub fn make_host(store: &mut Store, code: &ClubCode, player: &PlayerId, now: u64) -> Result<(), Refusal> {
    let old = store.club_mut(code)?.make_host(player, new_id())?.and_then(|member| member.player);
    old.map_or(Ok(()), |old| members::move_seats(store, code, &old, player, now))
}

fn on_club_call(
    store: &mut Store,
    code: ClubCode,
    player: &PlayerId,
    call: ClubCall,
    now: u64,
) -> Result<Shown, Refusal> {
    let own = store.club(&code)?.member_of(player).map(|member| member.id.clone());
    role_for(&call, own.as_ref())
        .into_iter()
        .try_for_each(|role| require_role(store, &code, player, role))?;
    match call {
        ClubCall::Get => {}
        ClubCall::Join { name, is_bot, is_returning } => {
            if own.is_none() {
                require_club_room(store, player)?;
            }
            let applicant = Applicant { player: player.clone(), name, is_bot };
            if store.club_mut(&code)?.join(applicant, is_returning, new_id(), wall_time())?
                == Admission::Waiting
            {
                return Ok(Shown::Waiting(code));
            }
        }
        ClubCall::Delete => return members::delete_club(store, &code).map(|()| Shown::Nothing),
        ClubCall::Open(until) => store.club_mut(&code)?.open_until = until,
        ClubCall::AddMember(name) => store.club_mut(&code)?.add(None, name, false, new_id())?,
        ClubCall::ChangeMember { id, name: Some(name), .. } => {
            store.club_mut(&code)?.rename(&id, name)?;
            let member = store.club(&code)?.member(&id)?.clone();
            members::show_name(store, &code, &member)?;
        }
        ClubCall::ChangeMember { id, is_host, .. } => {
            store.club_mut(&code)?.set_host(&id, is_host == Some(true))?
        }
        ClubCall::RemoveMember(id) => members::remove(store, &code, &id, true, now)?,
        ClubCall::Admit(applicant) => {
            if let Some(old) =
                store.club_mut(&code)?.admit(&applicant, new_id())?.and_then(|member| member.player)
            {
                members::move_seats(store, &code, &old, &applicant, now)?;
            }
        }
        ClubCall::TurnAway(applicant) => store.club_mut(&code)?.turn_away(&applicant),
        ClubCall::AddScreen(key) => add_screen(store, &code, key)?,
        ClubCall::Pair { members, control } => pair(store, &code, &members, control, now)?,
        ClubCall::SetTask(task) => store.club_mut(&code)?.task = Some(task),
        ClubCall::FinishTask => {
            if let Some(task) = &mut store.club_mut(&code)?.task {
                task.done.extend(own.filter(|own| !task.done.contains(own)));
            }
        }
        ClubCall::NewTournament { settings, starts } => {
            return new_tournament(store, code, settings, starts, now);
        }
    }
    Ok(Shown::Club(code, player.clone()))
}

/// The key must be new, so that no player's own key is ever shown in a big screen's address.
fn add_screen(store: &mut Store, code: &ClubCode, key: TokenHash) -> Result<(), Refusal> {
    if !matches!(store.database.use_of_key(key).map_err(storage_failed)?, KeyUse::Unknown) {
        return Err(RefusalCode::KeyTaken.because("a big screen needs a key that has not been used"));
    }
    let screen = store.database.add_player(key).map_err(storage_failed)?;
    store.club_mut(code)?.add_screen(screen);
    Ok(())
}

fn pair(
    store: &mut Store,
    code: &ClubCode,
    [white, black]: &[PlayerId; 2],
    control: Option<TimeControl>,
    now: u64,
) -> Result<(), Refusal> {
    let id = store.database.id_for(&random().to_le_bytes());
    let club = store.club(code)?;
    let members = [club.member(white)?, club.member(black)?];
    if white == black || members.iter().any(|member| member.player.is_none()) {
        return Err(RefusalCode::NotNow.because("a game needs two members who each have a device"));
    }
    let mut room = tournaments::seat(id, Rules::default(), control, members, now)?;
    room.put_in_club(InClub::friendly(code.clone()), Some(FIRST_MOVE_TIME), now);
    store.insert(room);
    Ok(())
}

/// With too few players to start, it waits for more.
fn new_tournament(
    store: &mut Store,
    code: ClubCode,
    settings: Settings,
    starts: bool,
    now: u64,
) -> Result<Shown, Refusal> {
    require_room(store.club(&code)?.tournaments.len(), MOST_TOURNAMENTS, "a club's tournaments are")?;
    let id: TournamentId = new_id();
    store.tournaments.insert(id.as_str(), Tournament::new(id.clone(), code, settings));
    if starts {
        _ = enter(store, &id, None, now).and_then(|()| store.tournament_mut(&id)?.start_round(1, now));
    }
    Ok(Shown::NewTournament(id))
}

/// One member, or all who are present, or nobody.
fn enter(store: &mut Store, id: &TournamentId, member: Option<&PlayerId>, now: u64) -> Result<(), Refusal> {
    let mut tournament = store.tournament(id)?.clone();
    let members = match member {
        Some(member) => vec![store.club(&tournament.club)?.member(member)?.clone()],
        None => tournaments::present(store, id)?,
    };
    if !tournament.settings.at_tables && members.iter().any(|member| member.player.is_none()) {
        return Err(RefusalCode::NotNow.because("a member with no device can play only at real tables"));
    }
    members.iter().try_for_each(|member| tournament.join(&member.id, &member.name, now))?;
    *store.tournament_mut(id)? = tournament;
    Ok(())
}

fn on_tournament_call(
    store: &mut Store,
    id: TournamentId,
    player: &PlayerId,
    call: TournamentCall,
    now: u64,
) -> Result<Shown, Refusal> {
    let code = store.tournament(&id)?.club.clone();
    let own = store.club(&code)?.member_of(player).map(|member| member.id.clone());
    let role = match &call {
        TournamentCall::Get | TournamentCall::Record | TournamentCall::Standings => Role::Screen,
        TournamentCall::Join(Entry::Caller) | TournamentCall::Leave(Entry::Caller) => Role::Member,
        TournamentCall::Join(Entry::Member(member)) | TournamentCall::Leave(Entry::Member(member))
            if Some(member) == own.as_ref() =>
        {
            Role::Member
        }
        _ => Role::Host,
    };
    require_role(store, &code, player, role)?;
    let member_of = |entry| match entry {
        Entry::Caller => own,
        Entry::Member(member) => Some(member),
        Entry::AllPresent => None,
    };
    match call {
        TournamentCall::Get => {}
        TournamentCall::Record => return Ok(Shown::Record(id)),
        TournamentCall::Standings => return Ok(Shown::Standings(id)),
        TournamentCall::Join(entry) => enter(store, &id, member_of(entry).as_ref(), now)?,
        TournamentCall::Leave(entry) => {
            let member =
                member_of(entry).ok_or_else(|| RefusalCode::Malformed.because("member: it is missing"))?;
            store.club(&code)?.member(&member)?;
            store.tournament_mut(&id)?.leave(&member, now)?;
        }
        TournamentCall::Next(round) => store.tournament_mut(&id)?.start_round(round, now)?,
        TournamentCall::Result { round, white, result } => {
            tournaments::set_result(store, &id, round, &white, result, now)?
        }
        TournamentCall::End => tournaments::end(store, &id, now)?,
    }
    Ok(Shown::Tournament(id))
}

pub fn answer(store: &mut Store, shown: &Shown, boards: &mut Boards, now: u64) -> Result<Answer, Refusal> {
    let tournament = |store: &mut Store, id| {
        Ok::<_, Refusal>(json!(TournamentView::of(store.tournament(id)?, now)).to_string())
    };
    let club = |store: &mut Store, code, role| {
        let club = store.club(code)?.clone();
        Ok::<_, Refusal>(json!(news::view(store, &club, role)).to_string())
    };
    Ok(match shown {
        Shown::NewClub(code) => Answer::Created(club(store, code, Role::Host)?),
        Shown::Club(code, player) => match store.club(code)?.role_of(player) {
            Some(role) => Answer::Json(club(store, code, role)?),
            None => Answer::Nothing,
        },
        Shown::Waiting(code) => Answer::Accepted(json!({ "code": code, "waiting": true }).to_string()),
        Shown::NewTournament(id) => Answer::Created(tournament(store, id)?),
        Shown::Tournament(id) => Answer::Json(tournament(store, id)?),
        Shown::Record(id) => {
            let tournament = store.tournament(id)?.clone();
            Answer::File {
                name: format!("trax-{id}.trx"),
                text: export::record(store, &tournament, boards).map_err(storage_failed)?,
            }
        }
        Shown::Standings(id) => Answer::File {
            name: format!("trax-{id}.csv"),
            text: export::standings(store.tournament(id)?).map_err(storage_failed)?,
        },
        Shown::Nothing => Answer::Nothing,
    })
}
