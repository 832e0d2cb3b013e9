//! The rooms that are in use, over the database. Changes are made in memory, and then committed or undone together.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use anyhow::Result;

use super::database::{Database, Documents, standings};
use super::entry::RoomEntry;
use super::listeners::Listeners;
use super::log::trouble;
use super::time::wall_time;
use crate::club::{Club, Tournament};
use crate::live::{ClubCode, TournamentId};
use crate::live::{Refusal, RefusalCode, Room, RoomId};
use crate::record::Boards;

pub fn unknown_game() -> Refusal {
    RefusalCode::UnknownGame
        .because("there is no such game; one that is cancelled, or that nobody joins, is deleted")
}

pub fn storage_failed(error: anyhow::Error) -> Refusal {
    // The parser's own words may quote a name.
    let cause = if error.is::<serde_json::Error>() {
        "something stored in it is damaged".to_owned()
    } else {
        error.to_string()
    };
    trouble("storage", format_args!("the database has failed: {cause}"));
    RefusalCode::Storage.because(format!("the server's database has failed: {error}"))
}

pub fn unknown_club() -> Refusal {
    RefusalCode::UnknownClub.because("no club has that code")
}

pub fn unknown_tournament() -> Refusal {
    RefusalCode::UnknownTournament.because("there is no such tournament")
}

/// What a batch has done to a room. One that is new has nothing before, and one that is deleted nothing after.
pub struct Change<'a> {
    pub before: Option<&'a Room>,
    pub after: Option<&'a RoomEntry>,
}

/// A room that has been used since the last commit.
struct Touched {
    /// `None` if it is new.
    before: Option<Room>,
    is_deleted: bool,
}

pub struct Store {
    pub database: Database,
    pub boards: Boards,
    pub listeners: Listeners,
    pub clubs: Documents<Club>,
    pub tournaments: Documents<Tournament>,
    entries: HashMap<RoomId, RoomEntry>,
    touched: HashMap<RoomId, Touched>,
    deadlines: BTreeSet<(u64, RoomId)>,
    /// Every room with a deadline up to this time is in memory.
    kept_until: u64,
}

impl Store {
    pub fn new(database: Database) -> Store {
        let (boards, listeners, entries, touched, deadlines) = Default::default();
        Store {
            clubs: Documents::new("clubs"),
            tournaments: Documents::new("tournaments"),
            database,
            boards,
            listeners,
            entries,
            touched,
            deadlines,
            kept_until: 0,
        }
    }

    /// An entry to read or change, and boards to judge its moves on.
    pub fn open(&mut self, id: &RoomId) -> Result<(&mut RoomEntry, &mut Boards), Refusal> {
        if !self.entries.contains_key(id) {
            let loaded = self.database.load(id, &mut self.boards).map_err(storage_failed);
            self.entries.insert(id.clone(), RoomEntry::new(loaded?.ok_or_else(unknown_game)?));
        }
        let entry = self.entries.get_mut(id).expect("it has been loaded");
        let touch = || Touched { before: Some(entry.room.clone()), is_deleted: false };
        if self.touched.entry(id.clone()).or_insert_with(touch).is_deleted {
            return Err(unknown_game());
        }
        Ok((entry, &mut self.boards))
    }

    /// Opens the rooms with a deadline up to this time, and keeps all such rooms in memory from now on.
    pub fn open_due(&mut self, time: u64) -> Result<Vec<RoomId>> {
        let mut ids = self.database.games_due_by(time)?;
        // A damaged game is logged, and does not keep the others from being played.
        ids.retain(|id| self.open(id).is_ok());
        self.kept_until = time;
        Ok(ids)
    }

    /// The entry of a socket that is leaving. It needs no loading, and may be about to be deleted.
    pub fn open_if_in_memory(&mut self, id: &RoomId) -> Option<&mut RoomEntry> {
        self.entries.contains_key(id).then(|| _ = self.open(id))?;
        self.entries.get_mut(id)
    }

    pub fn insert(&mut self, room: Room) {
        let id = room.state().id.clone();
        self.touched.entry(id.clone()).or_insert(Touched { before: None, is_deleted: false }).is_deleted =
            false;
        self.entries.insert(id, RoomEntry::new(room));
    }

    /// For a room that has been opened.
    pub fn delete(&mut self, id: &RoomId) {
        self.touched.get_mut(id).expect("it has been opened").is_deleted = true;
    }

    pub fn get(&self, id: &RoomId) -> Result<&RoomEntry, Refusal> {
        self.entries.get(id).ok_or_else(unknown_game)
    }

    pub fn club(&mut self, code: &ClubCode) -> Result<&Club, Refusal> {
        self.clubs.get(&self.database, code.as_str()).map_err(storage_failed)?.ok_or_else(unknown_club)
    }

    pub fn club_mut(&mut self, code: &ClubCode) -> Result<&mut Club, Refusal> {
        self.clubs.get_mut(&self.database, code.as_str()).map_err(storage_failed)?.ok_or_else(unknown_club)
    }

    pub fn tournament(&mut self, id: &TournamentId) -> Result<&Tournament, Refusal> {
        self.tournaments
            .get(&self.database, id.as_str())
            .map_err(storage_failed)?
            .ok_or_else(unknown_tournament)
    }

    pub fn tournament_mut(&mut self, id: &TournamentId) -> Result<&mut Tournament, Refusal> {
        self.tournaments
            .get_mut(&self.database, id.as_str())
            .map_err(storage_failed)?
            .ok_or_else(unknown_tournament)
    }

    /// A room only to read, whether or not it is in memory.
    pub fn peek(&self, id: &RoomId, boards: &mut Boards) -> Option<Cow<'_, Room>> {
        match self.entries.get(id) {
            Some(entry) => Some(Cow::Borrowed(&entry.room)),
            None => self.database.load(id, boards).ok()?.map(Cow::Owned),
        }
    }

    /// Without those that are about to be deleted.
    pub fn entries(&self) -> impl Iterator<Item = &RoomEntry> {
        let is_kept = |id| self.touched.get(id).is_none_or(|touched| !touched.is_deleted);
        self.entries.iter().filter(move |(id, _)| is_kept(*id)).map(|(_, entry)| entry)
    }

    /// Soonest first.
    pub fn deadlines(&self) -> impl Iterator<Item = &(u64, RoomId)> {
        self.deadlines.iter()
    }

    pub fn has_changed(&self, id: &RoomId) -> bool {
        self.touched.get(id).is_some_and(|touched| {
            let version = |room: &Room| room.state().version;
            touched.is_deleted
                || touched.before.as_ref().map(version) != self.entries.get(id).map(|it| version(&it.room))
        })
    }

    pub fn has_changes(&self) -> bool {
        let has_changed_documents =
            self.clubs.changes().next().is_some() || self.tournaments.changes().next().is_some();
        has_changed_documents
            || self.database.has_changes()
            || self.touched.keys().any(|id| self.has_changed(id))
    }

    pub fn changes(&self) -> impl Iterator<Item = Change<'_>> {
        let changed = self.touched.iter().filter(|(id, _)| self.has_changed(id));
        changed.map(|(id, touched)| Change {
            before: touched.before.as_ref(),
            after: (!touched.is_deleted).then(|| &self.entries[id]),
        })
    }

    /// If this fails, every room is as it was. Who is online is put right by the next hello.
    pub fn commit(&mut self, now: u64) -> Result<()> {
        self.write_rooms(now)
            .and_then(|()| self.write_clubs())
            .and_then(|()| self.database.commit(now))
            .inspect_err(|_| self.undo())
    }

    fn write_clubs(&mut self) -> Result<()> {
        for (_, before, after) in self.clubs.changes() {
            let Some(code) = before.or(after).map(|club| &club.code) else { continue };
            let [old, new] = [before, after].map(|club| club.map(Club::memberships).unwrap_or_default());
            for player in old.keys().chain(new.keys()).filter(|&player| old.get(player) != new.get(player)) {
                self.database.set_in_club(code, player, new.contains_key(player))?;
                self.listeners.mark_changed(player);
            }
        }
        self.clubs.write(&self.database)?;
        self.tournaments.write(&self.database)
    }

    fn write_rooms(&mut self, now: u64) -> Result<()> {
        for id in Vec::from_iter(self.touched.keys().filter(|id| self.has_changed(id)).cloned()) {
            let Touched { before, is_deleted } = &self.touched[&id];
            let room = &mut self.entries.get_mut(&id).expect("it has been opened").room;
            let stage = |room: &Room| (room.state().moves.len(), room.state().phase());
            if before.as_ref().map(stage) != Some(stage(room)) {
                room.set_moved_at(wall_time());
            }
            if *is_deleted {
                self.database.delete_game(&id)?
            } else {
                self.database.save(room, now)?
            }
            let old = before.as_ref().map(standings).unwrap_or_default();
            let new = if *is_deleted { Vec::new() } else { standings(room) };
            if old != new {
                self.database.set_standings(&id, &new)?;
                old.iter().chain(&new).for_each(|(player, _)| self.listeners.mark_changed(player));
            }
        }
        Ok(())
    }

    pub fn undo(&mut self) {
        self.database.roll_back();
        self.clubs.undo();
        self.tournaments.undo();
        for (id, touched) in &mut self.touched {
            touched.is_deleted = touched.before.is_none();
            if let (Some(before), Some(entry)) = (&touched.before, self.entries.get_mut(id)) {
                entry.room = before.clone();
            }
        }
    }

    /// Tells the sockets of each room that has changed.
    pub fn publish(&mut self, now: u64) {
        for (id, touched) in &self.touched {
            if touched.is_deleted {
                self.entries.remove(id).inspect(|entry| entry.send_error(&unknown_game()));
            } else if self.has_changed(id) {
                self.entries[id].send_state(None, now);
            }
        }
    }

    /// Takes the rooms as they are now for the start of the next changes, and drops those that are not in use.
    pub fn settle(&mut self) {
        self.clubs.settle();
        self.tournaments.settle();
        for (id, Touched { before, .. }) in self.touched.drain() {
            if let Some(deadline) = before.and_then(|room| room.deadline()) {
                self.deadlines.remove(&(deadline, id.clone()));
            }
            match self.entries.get(&id) {
                Some(entry) if entry.is_in_use(self.kept_until) => {
                    self.deadlines.extend(entry.room.deadline().map(|due| (due, id)))
                }
                _ => _ = self.entries.remove(&id),
            }
        }
    }
}
