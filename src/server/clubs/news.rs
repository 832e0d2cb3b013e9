//! Tells the sockets of a club's members of the club and of its latest tournament, and wakes arenas.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;

use crate::club::{ApplicantView, Club, ClubView, MemberView, Stage, TournamentView};
use crate::live::{ClubCode, PlayerId, Refusal, Role, TournamentId};
use crate::server::command::Socket;
use crate::server::store::Store;

/// Milliseconds between two reports to a club, for each of its members. A report grows with the club, and goes to all.
const PAUSE_PER_MEMBER: u64 = 4;
/// So many of a club's unfinished tournaments are reported, besides its latest.
const MOST_TOURNAMENTS: usize = 4;

#[derive(Default)]
pub struct ClubNews {
    /// The clubs that have something to report, and when they may.
    waiting: HashMap<ClubCode, u64>,
    paused_until: HashMap<ClubCode, u64>,
    arenas: HashMap<TournamentId, u64>,
}

pub fn view(store: &Store, club: &Club, role: Role) -> ClubView {
    let members = club.members.iter().map(|member| MemberView {
        id: member.id.clone(),
        name: member.name.clone(),
        host: member.is_host,
        // A bot asks for its games, and holds no socket between them.
        present: member.is_bot
            || member.player.as_ref().is_some_and(|player| !store.listeners.sockets_of(player).is_empty()),
        bot: member.is_bot,
        device: member.player.is_some(),
    });
    let applicants = club.applicants.iter().map(|applicant| ApplicantView {
        id: applicant.player.clone(),
        name: applicant.name.clone(),
        returning: club.named(&applicant.name).is_some(),
    });
    ClubView {
        code: club.code.clone(),
        name: club.name.clone(),
        members: members.collect(),
        tournaments: club.tournaments.clone(),
        games: club.games.clone(),
        task: club.task.clone(),
        open_until: club.open_until,
        applicants: if role == Role::Host { applicants.collect() } else { Vec::new() },
    }
}

impl ClubNews {
    pub fn new(arenas: Vec<TournamentId>, now: u64) -> ClubNews {
        ClubNews { arenas: arenas.into_iter().map(|id| (id, now)).collect(), ..ClubNews::default() }
    }

    /// When a report is due.
    pub fn next_report(&self) -> Option<u64> {
        self.waiting.values().copied().min()
    }

    pub fn next_arena(&self) -> Option<u64> {
        self.arenas.values().copied().min()
    }

    pub fn wake_arenas(&self, store: &mut Store, now: u64) {
        for (id, _) in self.arenas.iter().filter(|&(_, &due)| due <= now) {
            if let Ok(tournament) = store.tournament_mut(id) {
                tournament.advance(now);
            }
        }
    }

    /// The player has come or gone, which their clubs are to hear of.
    pub fn note_presence(&mut self, store: &Store, player: &PlayerId) {
        store.database.clubs_of(player).unwrap_or_default().iter().for_each(|code| self.note(code));
    }

    /// After a commit.
    pub fn note_changes(&mut self, store: &Store, now: u64) {
        store.clubs.changes().filter_map(|(.., after)| after).for_each(|club| self.note(&club.code));
        for tournament in store.tournaments.changes().filter_map(|(.., after)| after) {
            self.note(&tournament.club);
            self.arenas.insert(tournament.id.clone(), now);
        }
        self.arenas.retain(|id, due| {
            let next = if *due <= now {
                store.tournaments.peek(id.as_str()).and_then(|tournament| tournament.due(now))
            } else {
                Some(*due)
            };
            next.inspect(|&next| *due = next).is_some()
        });
    }

    pub fn report(&mut self, store: &mut Store, now: u64) {
        self.paused_until.retain(|_, &mut until| now < until);
        for (code, _) in Vec::from_iter(self.waiting.extract_if(|_, due| *due <= now)) {
            // A club that has been deleted is missing from its members' `me`.
            if let Ok(members) = report(store, &code, now) {
                self.paused_until.insert(code, now + PAUSE_PER_MEMBER * members as u64);
            }
        }
    }

    fn note(&mut self, code: &ClubCode) {
        self.waiting.insert(code.clone(), self.paused_until.get(code).copied().unwrap_or(0));
    }
}

fn json(value: &impl serde::Serialize) -> Utf8Bytes {
    serde_json::to_string(value).expect("plain values can be written").into()
}

/// Returns the number of members.
fn report(store: &mut Store, code: &ClubCode, now: u64) -> Result<usize, Refusal> {
    let club = store.club(code)?.clone();
    let latest_first = club
        .tournaments
        .iter()
        .rev()
        .enumerate()
        .filter(|(age, summary)| *age == 0 || summary.stage != Stage::Over);
    let mut tournaments = Vec::new();
    for (_, summary) in latest_first.take(MOST_TOURNAMENTS) {
        tournaments.push((
            format!("/{}", summary.id),
            json(&TournamentView::latest(store.tournament(&summary.id)?, now)),
        ));
    }
    let [for_hosts, for_others] = [Role::Host, Role::Member].map(|role| json(&view(store, &club, role)));
    let subject = format!("/{}", code.as_str());
    for (player, role) in club.memberships().into_iter().filter_map(|(player, role)| Some((player, role?))) {
        for Socket { outbox, .. } in store.listeners.sockets_of(player) {
            outbox.send_latest(&subject, if role == Role::Host { &for_hosts } else { &for_others }.clone());
            tournaments.iter().for_each(|(subject, text)| outbox.send_latest(subject, text.clone()));
        }
    }
    Ok(club.members.len())
}
