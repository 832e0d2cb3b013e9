//! One batch: what is due, the commands, the commit, and then the news.

use anyhow::{Result, anyhow};

use super::replies::PendingReply;
use super::state::{EXPIRY_INTERVAL, NEAR_DEADLINE, Rooms};
use crate::live::{Phase, Refusal, RoomId};
use crate::server::command::{Call, Command, OperatorCall};
use crate::server::store::storage_failed;
use crate::server::{clubs, game_log, games, notify, players};

/// While a clock runs, the time is saved after this share of what the clock has left, but within these limits. A crash
/// gives the players back at most so much.
const TIME_SAVING_SHARE: u64 = 10_000;
const TIME_SAVING_INTERVALS: (u64, u64) = (500, 60_000);
/// A check of health writes to the database, unless that has been done within so long.
const CHECK_INTERVAL: u64 = 1000;
/// How often a database that has failed is tried again.
const RETRY_DELAY: u64 = 500;
/// A game that nobody has joined is deleted once its maker has been away for so long.
const LONGEST_WAIT: u64 = 14 * 86_400_000;
/// The others are told in the next batches, so that a large round holds up no move.
const PLAYERS_TOLD_AT_ONCE: usize = 16;

impl Rooms {
    /// How long it may be until [`Rooms::handle`] is called, even with no commands.
    pub fn longest_wait(&self, now: u64) -> u64 {
        let next_report =
            if self.store.listeners.has_changed() { Some(now) } else { self.club_news.next_report() };
        if self.is_failing {
            RETRY_DELAY
        } else {
            self.due().min(next_report.unwrap_or(u64::MAX)).saturating_sub(now)
        }
    }

    fn due(&self) -> u64 {
        let (shortest, longest) = TIME_SAVING_INTERVALS;
        let with_saving = |&(due, _): &(u64, RoomId)| {
            due.min(
                self.time_saved
                    + (due.saturating_sub(self.time_saved) / TIME_SAVING_SHARE).clamp(shortest, longest),
            )
        };
        self.store
            .deadlines()
            .next()
            .map_or(self.time_saved + longest, with_saving)
            .min(self.next_expiry)
            .min(self.club_news.next_arena().unwrap_or(u64::MAX))
    }

    pub fn handle(&mut self, commands: Vec<Command>, now: u64) {
        let is_due = if self.is_failing { commands.is_empty() } else { self.due() <= now };
        let is_hourly = is_due && self.next_expiry <= now;
        let is_checked =
            commands.iter().any(is_check) && (self.is_failing || self.time_saved + CHECK_INTERVAL <= now);
        if is_due {
            self.tick(now);
            self.expire(now);
            self.club_news.wake_arenas(&mut self.store, now);
        }
        let replies = Vec::from_iter(commands.into_iter().filter_map(|command| self.apply(command, now)));
        let failure =
            if is_due || is_checked || self.store.has_changes() { self.commit(now).err() } else { None };
        self.tell(replies, failure.as_ref(), now);
        self.store.settle();
        if is_hourly {
            self.store.database.empty_log();
        }
    }

    fn tell(&mut self, replies: Vec<PendingReply>, failure: Option<&Refusal>, now: u64) {
        match notify::pushes(&self.store, &mut self.boards) {
            Ok(pushes) => self.pushes.extend(pushes),
            Err(error) => tracing::error!("cannot read the subscriptions: {error}"),
        }
        self.store.changes().for_each(game_log::note);
        self.store.publish(now);
        replies.into_iter().for_each(|reply| self.send(reply, failure, now));
        if failure.is_none() {
            self.club_news.note_changes(&self.store, now);
        }
        self.club_news.report(&mut self.store, now);
        for player in self.store.listeners.take_changed(PLAYERS_TOLD_AT_ONCE) {
            let sockets = self.store.listeners.sockets_of(&player).to_vec();
            self.tell_of(&player, &sockets, now);
        }
    }

    /// Also saves the time, which is all that a server that stops has left to do.
    pub fn commit(&mut self, now: u64) -> Result<(), Refusal> {
        let noted = clubs::note_games(&mut self.store, now)
            .map_err(|refusal| anyhow!(refusal.message))
            .and_then(|()| players::note_meetings(&mut self.store))
            .inspect_err(|_| self.store.undo());
        let result = noted.and_then(|()| self.store.commit(now));
        match (&result, self.is_failing) {
            (Err(error), false) => {
                tracing::error!("cannot write to the database, so changes are refused: {error}")
            }
            (Ok(()), true) => tracing::info!("the database can be written again"),
            _ => {}
        }
        self.time_saved = now;
        self.is_failing = result.is_err();
        result.map_err(storage_failed)
    }

    fn tick(&mut self, now: u64) {
        for (_, id) in Vec::from_iter(self.store.deadlines().take_while(|(due, _)| *due <= now).cloned()) {
            // A room with a deadline is in memory, so it can be opened.
            _ = games::tick(&mut self.store, &id, now);
        }
    }

    fn expire(&mut self, now: u64) {
        if now < self.next_expiry {
            return;
        }
        self.next_expiry = now + EXPIRY_INTERVAL;
        if let Err(error) = self.store.open_due(now + NEAR_DEADLINE) {
            tracing::error!("cannot look for games whose time is short: {error}");
        }
        self.store.clubs.unload();
        self.store.tournaments.unload();
        let database = &self.store.database;
        // A row's time then says when its maker was last here, even after a crash.
        let old = self
            .store
            .entries()
            .filter(|entry| entry.room.state().phase() == Phase::Waiting)
            .try_for_each(|entry| database.save(&entry.room, now))
            .and_then(|()| database.games_waiting_since_before(now.saturating_sub(LONGEST_WAIT)));
        for id in
            old.inspect_err(|error| tracing::error!("cannot look for old games: {error}")).unwrap_or_default()
        {
            if self.store.open(&id).is_ok() {
                self.store.delete(&id);
            }
        }
    }
}

fn is_check(command: &Command) -> bool {
    matches!(command, Command::Http(Call::Operator(OperatorCall::Check), _))
}
