//! Carries out commands in batches. Nobody hears of a change until it is in the database.

use std::sync::Arc;

use anyhow::Result;

use super::command::{Command, NewGame, Reply, SocketId};
use super::database::Database;
use super::outbox::Outbox;
use super::store::{Store, storage_failed};
use crate::live::{
    ClientMessage, Handled, Phase, Player, Refusal, RefusalCode, Room, RoomId, RoomOptions, TokenHash,
    write_state,
};
use crate::record::write_game;
use crate::rules::Colour;

/// While a clock runs, the time is saved this often. A crash gives the players back at most so much.
const TIME_SAVING_INTERVAL: u64 = 500;
/// How often a database that has failed is tried again.
const RETRY_DELAY: u64 = 500;
/// A game that nobody has joined is deleted once its maker has been away for so long.
const LONGEST_WAIT: u64 = 14 * 86_400_000;
const EXPIRY_INTERVAL: u64 = 3_600_000;
const MOST_GAMES_IN_LOBBY: usize = 50;

/// What to say once the batch has been committed.
enum PendingReply {
    /// The state for this token. `is_change` if the request fails with the write.
    State {
        id: RoomId,
        token: Option<TokenHash>,
        is_change: bool,
        reply: Reply,
    },
    Record(RoomId, Reply),
    Lobby(Reply),
    Refused(Refusal, Reply),
    Socket {
        id: RoomId,
        socket: SocketId,
        is_change: bool,
        outbox: Arc<Outbox>,
    },
    SocketRefused(Refusal, Arc<Outbox>),
}

pub struct Rooms {
    store: Store,
    time_saved: u64,
    next_expiry: u64,
    /// The last write has failed.
    is_failing: bool,
}

impl Rooms {
    pub fn new(database: Database) -> Result<Rooms> {
        let (time_saved, timed) = (database.time_at_start(), database.timed_games()?);
        let mut store = Store::new(database);
        // A damaged game is logged, and does not keep the others from being played.
        timed.iter().for_each(|id| _ = store.open(id));
        store.settle();
        Ok(Rooms { store, time_saved, next_expiry: time_saved, is_failing: false })
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// How long it may be until [`Rooms::handle`] is called, even with no commands.
    pub fn longest_wait(&self, now: u64) -> u64 {
        if self.is_failing { RETRY_DELAY } else { self.due().saturating_sub(now) }
    }

    fn due(&self) -> u64 {
        let flag =
            self.store.deadlines().next().map(|&(due, _)| due.min(self.time_saved + TIME_SAVING_INTERVAL));
        flag.unwrap_or(u64::MAX).min(self.next_expiry)
    }

    pub fn handle(&mut self, commands: Vec<Command>, now: u64) {
        let is_due = if self.is_failing { commands.is_empty() } else { self.due() <= now };
        if is_due {
            self.drop_flags(now);
            self.expire(now);
        }
        let answers: Vec<PendingReply> =
            commands.into_iter().filter_map(|command| self.apply(command, now)).collect();
        let failure = if is_due || self.store.has_changes() { self.commit(now).err() } else { None };
        self.store.publish(now);
        answers.into_iter().for_each(|answer| self.answer(answer, failure.as_ref(), now));
        self.store.settle();
    }

    /// Also saves the time, which is all that a server that stops has left to do.
    pub fn commit(&mut self, now: u64) -> Result<(), Refusal> {
        let result = self.store.commit(now);
        match (&result, self.is_failing) {
            (Err(error), false) => {
                tracing::error!("cannot write to the database, so changes are refused: {error}")
            }
            (Ok(()), true) => tracing::info!("the database can be written again"),
            _ => {}
        }
        (self.time_saved, self.is_failing) = (now, result.is_err());
        result.map_err(|error| storage_failed(&error))
    }

    fn drop_flags(&mut self, now: u64) {
        let fallen = Vec::from_iter(self.store.deadlines().take_while(|(due, _)| *due <= now).cloned());
        for (_, id) in fallen {
            if let Ok((entry, _)) = self.store.open(&id) {
                entry.room.tick(now);
            }
        }
    }

    fn expire(&mut self, now: u64) {
        if now < self.next_expiry {
            return;
        }
        self.next_expiry = now + EXPIRY_INTERVAL;
        let old = self.store.database.games_waiting_since_before(now.saturating_sub(LONGEST_WAIT));
        for id in
            old.inspect_err(|error| tracing::error!("cannot look for old games: {error}")).unwrap_or_default()
        {
            if self.store.open(&id).is_ok_and(|(entry, _)| !entry.is_in_use()) {
                self.store.delete(&id);
            }
        }
    }

    fn apply(&mut self, command: Command, now: u64) -> Option<PendingReply> {
        let state = |result, token: Option<TokenHash>, reply| match result {
            Ok(id) => PendingReply::State { id, token, is_change: token.is_some(), reply },
            Err(refusal) => PendingReply::Refused(refusal, reply),
        };
        let on_socket = |result, id, socket, is_change, outbox| match result {
            Ok(()) => PendingReply::Socket { id, socket, is_change, outbox },
            Err(refusal) => PendingReply::SocketRefused(refusal, outbox),
        };
        Some(match command {
            Command::Create(new, reply) => state(self.create(&new), Some(new.token), reply),
            Command::Join { id, token, player, reply } => {
                state(self.join(&id, token, &player).map(|()| id), Some(token), reply)
            }
            Command::Get(id, reply) => state(self.store.open(&id).map(|_| id.clone()), None, reply),
            Command::Record(id, reply) => match self.store.open(&id) {
                Ok(_) => PendingReply::Record(id, reply),
                Err(refusal) => PendingReply::Refused(refusal, reply),
            },
            Command::Lobby(reply) => PendingReply::Lobby(reply),
            Command::Hello { id, socket, token, outbox } => {
                on_socket(self.greet(&id, socket, token, outbox.clone()), id, socket, false, outbox)
            }
            Command::Message { id, socket, message, outbox } => {
                on_socket(self.on_message(&id, socket, &message, now), id, socket, true, outbox)
            }
            Command::Leave(id, socket) => {
                let entry = self.store.open_if_in_memory(&id)?;
                entry.remove(socket);
                entry.update_presence();
                return None;
            }
        })
    }

    fn create(&mut self, new: &NewGame) -> Result<RoomId, Refusal> {
        let id = self.store.database.id_for(&new.token.0);
        match self.store.open(&id) {
            Err(Refusal { code: RefusalCode::UnknownGame, .. }) => {}
            known => return known.map(|_| id),
        }
        let colour = new.colour.unwrap_or(Colour::ALL[(id.number() >> 32) as usize % 2]);
        let attacks = Colour::ALL.map(|seat| new.options.attacks[usize::from(seat != colour)]);
        let mut room = Room::new(id.clone(), RoomOptions { attacks, ..new.options }, new.control);
        room.join(new.token, &new.player, colour)?;
        self.store.insert(room);
        Ok(id)
    }

    fn join(&mut self, id: &RoomId, token: TokenHash, player: &Player) -> Result<(), Refusal> {
        let (entry, _) = self.store.open(id)?;
        entry.room.join(token, player, Colour::White)?;
        // Its socket may have said hello before it had the seat.
        entry.update_presence();
        Ok(())
    }

    fn greet(
        &mut self,
        id: &RoomId,
        socket: SocketId,
        token: Option<TokenHash>,
        outbox: Arc<Outbox>,
    ) -> Result<(), Refusal> {
        let (entry, _) = self.store.open(id)?;
        entry.add(socket, token, outbox)?;
        entry.update_presence();
        Ok(())
    }

    fn on_message(
        &mut self,
        id: &RoomId,
        socket: SocketId,
        message: &ClientMessage,
        now: u64,
    ) -> Result<(), Refusal> {
        let (entry, boards) = self.store.open(id)?;
        let seat = entry.seat_of(socket)?;
        if *message == ClientMessage::Cancel {
            entry.room.require(Phase::Waiting)?;
            self.store.delete(id);
            return Ok(());
        }
        entry.room.tick(now);
        if entry.room.handle(seat, message, now, boards)? == Handled::RematchAgreed {
            let next = self.store.database.id_for(id.as_str().as_bytes());
            let rematch = self.store.open(id)?.0.room.start_rematch(next);
            self.store.insert(rematch);
        }
        Ok(())
    }

    /// A request whose sender has gone needs no answer, so a failure to send one is ignored.
    fn answer(&self, answer: PendingReply, failure: Option<&Refusal>, now: u64) {
        match (answer, failure) {
            (PendingReply::State { is_change: true, reply, .. }, Some(failure)) => {
                _ = reply.send(Err(failure.clone()))
            }
            (PendingReply::Socket { is_change: true, outbox, .. }, Some(failure)) => {
                outbox.send_error(failure)
            }
            (PendingReply::State { id, token, reply, .. }, _) => {
                _ = reply.send(
                    self.store.get(&id).map(|it| write_state(it.room.state(), it.room.seat_of(token), now)),
                )
            }
            (PendingReply::Socket { id, socket, .. }, _) => {
                if let (Ok(entry), false) = (self.store.get(&id), self.store.has_changed(&id)) {
                    entry.send_state(Some(socket), now);
                }
            }
            (PendingReply::Record(id, reply), _) => _ = reply.send(self.record(&id)),
            (PendingReply::Lobby(reply), _) => _ = reply.send(Ok(self.lobby(now))),
            (PendingReply::Refused(refusal, reply), _) => _ = reply.send(Err(refusal)),
            (PendingReply::SocketRefused(refusal, outbox), _) => outbox.send_error(&refusal),
        }
    }

    fn record(&self, id: &RoomId) -> Result<String, Refusal> {
        let mut game = self.store.get(id)?.room.state().record();
        game.date = self.store.database.day(id).map_err(|error| storage_failed(&error))?;
        Ok(write_game(&game))
    }

    fn lobby(&self, now: u64) -> String {
        let mut open = Vec::from_iter(self.store.entries().map(|entry| entry.room.state()).filter(|state| {
            let is_maker_online = state.players.iter().flatten().any(|player| player.is_online);
            state.options.is_listed && state.phase() == Phase::Waiting && is_maker_online
        }));
        // The same order each time, so that no row moves under a finger.
        open.sort_by_key(|state| &state.id);
        let games =
            Vec::from_iter(open.iter().take(MOST_GAMES_IN_LOBBY).map(|state| write_state(state, None, now)));
        format!(r#"{{"games":[{}]}}"#, games.join(","))
    }
}
