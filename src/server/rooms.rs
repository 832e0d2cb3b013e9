//! Carries out commands in batches. Nobody hears of a change until it is in the database.

use super::clubs::{self, ClubNews, Shown};
use anyhow::{Result, anyhow};

use super::command::{Answer, Call, Command, GameCall, PlayerCall, Reply, Socket, SocketCall};
use super::database::Database;
use super::push::{Push, PushKeys};
use super::store::{Store, storage_failed};
use super::{games, lobby, notify, players};
use crate::live::{Credentials, Phase, PlayerId, Refusal, RoomId, TokenHash, write_state};
use crate::record::Boards;

/// While a clock runs, the time is saved after this share of what the clock has left, but within these limits. A crash
/// gives the players back at most so much.
const TIME_SAVING_SHARE: u64 = 10_000;
const TIME_SAVING_INTERVALS: (u64, u64) = (500, 60_000);
/// How often a database that has failed is tried again.
const RETRY_DELAY: u64 = 500;
/// A game that nobody has joined is deleted once its maker has been away for so long.
const LONGEST_WAIT: u64 = 14 * 86_400_000;
/// The others are told in the next batches, so that a large round holds up no move.
const PLAYERS_TOLD_AT_ONCE: usize = 16;
const EXPIRY_INTERVAL: u64 = 3_600_000;
/// A game whose deadline is further off than this is left in the database, as most games over days are.
const NEAR_DEADLINE: u64 = 2 * EXPIRY_INTERVAL;

/// What to answer once the batch has been committed.
enum Pending {
    State(RoomId, Credentials),
    Created(RoomId, Credentials),
    Record(RoomId),
    Lobby,
    Me(PlayerId),
    /// The player's sockets are then told that their key is no longer good.
    NewKey(PlayerId),
    Forgotten(PlayerId),
    Clubs(Shown),
    Nothing,
}
enum PendingReply {
    /// `is_change` if the request fails with the write.
    Http {
        result: Result<Pending, Refusal>,
        is_change: bool,
        reply: Reply,
    },
    Game {
        result: Result<(), Refusal>,
        is_change: bool,
        id: RoomId,
        socket: Socket,
    },
    Listener {
        result: Result<Option<PlayerId>, Refusal>,
        socket: Socket,
    },
}

pub struct Rooms {
    store: Store,
    push_keys: PushKeys,
    /// For rooms that are only read.
    boards: Boards,
    pushes: Vec<Push>,
    club_news: ClubNews,
    time_saved: u64,
    next_expiry: u64,
    /// The last write has failed.
    is_failing: bool,
}

impl Rooms {
    pub fn new(database: Database) -> Result<Rooms> {
        let now = database.time_at_start();
        let push_keys = PushKeys::new(|purpose| database.secret_for(purpose));
        let mut store = Store::new(database);
        for id in store.open_due(now + NEAR_DEADLINE)? {
            if let Some(entry) = store.open_if_in_memory(&id) {
                entry.room.await_players(now);
            }
        }
        store.commit(now)?;
        store.settle();
        let club_news = ClubNews::new(store.database.running_arenas()?, now);
        let (boards, pushes) = Default::default();
        Ok(Rooms {
            store,
            club_news,
            push_keys,
            boards,
            pushes,
            time_saved: now,
            next_expiry: now,
            is_failing: false,
        })
    }

    pub fn push_keys(&self) -> &PushKeys {
        &self.push_keys
    }

    pub fn take_pushes(&mut self) -> Vec<Push> {
        std::mem::take(&mut self.pushes)
    }

    /// Its push service no longer knows it. This is stored with the next batch.
    pub fn drop_subscription(&self, endpoint: &str) {
        // If this fails, so does that batch, which is logged.
        _ = self.store.database.drop_subscription(endpoint);
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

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
        if is_due {
            self.tick(now);
            self.expire(now);
            self.club_news.wake_arenas(&mut self.store, now);
        }
        let replies = Vec::from_iter(commands.into_iter().filter_map(|command| self.apply(command, now)));
        let failure = if is_due || self.store.has_changes() { self.commit(now).err() } else { None };
        match notify::pushes(&self.store, &mut self.boards) {
            Ok(pushes) => self.pushes.extend(pushes),
            Err(error) => tracing::error!("cannot read the subscriptions: {error}"),
        }
        self.store.publish(now);
        replies.into_iter().for_each(|reply| self.send(reply, failure.as_ref(), now));
        if failure.is_none() {
            self.club_news.note_changes(&self.store, now);
        }
        self.club_news.report(&mut self.store, now);
        for player in self.store.listeners.take_changed(PLAYERS_TOLD_AT_ONCE) {
            let sockets = self.store.listeners.sockets_of(&player).to_vec();
            self.tell_of(&player, &sockets, now);
        }
        self.store.settle();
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

    fn apply(&mut self, command: Command, now: u64) -> Option<PendingReply> {
        match command {
            Command::Http(Call::Game(key, call), reply) => {
                let is_change =
                    matches!(call, GameCall::Create(_) | GameCall::Join { .. } | GameCall::Decline(_));
                Some(PendingReply::Http { result: self.on_game_call(key, call, now), is_change, reply })
            }
            Command::Http(Call::Player(key, call), reply) => Some(PendingReply::Http {
                result: self.on_player_call(key, call, now),
                is_change: true,
                reply,
            }),
            Command::Http(Call::Clubs(key, call), reply) => {
                let result = players::with_key(&self.store, key)
                    .and_then(|player| clubs::carry_out(&mut self.store, &player, call, now));
                Some(PendingReply::Http { result: result.map(Pending::Clubs), is_change: true, reply })
            }
            Command::Socket(socket, call) => self.on_socket_call(socket, call, now),
        }
    }

    fn on_game_call(&mut self, key: Option<TokenHash>, call: GameCall, now: u64) -> Result<Pending, Refusal> {
        let store = &mut self.store;
        let player = key.map(|key| players::with_key(store, key)).transpose()?;
        Ok(match call {
            GameCall::Create(new) => {
                let id = games::create(store, &new, player.as_ref(), now)?;
                Pending::Created(id, Credentials { token: Some(new.token), player })
            }
            GameCall::Join { id, token, player: details } => {
                let credentials = Credentials { token, player };
                Pending::State(games::join(store, &id, &credentials, &details, now)?, credentials)
            }
            GameCall::Decline(id) => {
                games::decline(store, &id, &Credentials { token: None, player }).map(|()| Pending::Nothing)?
            }
            GameCall::Get(id) => clubs::require_access(store, &id, player.as_ref())
                .map(|()| Pending::State(id, Credentials { token: None, player }))?,
            GameCall::Record(id) => {
                clubs::require_access(store, &id, player.as_ref()).map(|()| Pending::Record(id))?
            }
            GameCall::Lobby => Pending::Lobby,
        })
    }

    fn on_player_call(&mut self, key: TokenHash, call: PlayerCall, now: u64) -> Result<Pending, Refusal> {
        let store = &mut self.store;
        let player = players::with_key(store, key);
        match call {
            PlayerCall::ReplaceKey(new) => {
                let is_repeat = player.is_err();
                let player = players::replace_key(store, key, new, now)?;
                return Ok(if is_repeat { Pending::Me(player) } else { Pending::NewKey(player) });
            }
            PlayerCall::Get => return Ok(Pending::Me(player?)),
            PlayerCall::Forget => {
                return player.and_then(|player| {
                    players::forget(store, &player, now).map(|()| Pending::Forgotten(player))
                });
            }
            PlayerCall::Hide(other) => players::hide(store, &player?, &other)?,
            PlayerCall::Subscribe(subscription) => {
                store.database.subscribe(&player?, &subscription).map_err(storage_failed)?
            }
            PlayerCall::Unsubscribe(endpoint) => {
                store.database.unsubscribe(&player?, endpoint.as_deref()).map_err(storage_failed)?
            }
        }
        Ok(Pending::Nothing)
    }

    fn on_socket_call(&mut self, socket: Socket, call: SocketCall, now: u64) -> Option<PendingReply> {
        let store = &mut self.store;
        match call {
            SocketCall::Hello { id, token, key, is_looking } => {
                let result = players::known_by(store, key).and_then(|player| {
                    games::greet(store, &id, socket.clone(), Credentials { token, player }, is_looking, now)
                });
                Some(PendingReply::Game { result, is_change: false, id, socket })
            }
            SocketCall::Message(id, message) => Some(PendingReply::Game {
                result: games::on_message(store, &id, &socket, &message, now),
                is_change: true,
                id,
                socket,
            }),
            SocketCall::Look(id, is_looking) => {
                store.open_if_in_memory(&id)?.set_looking(socket.id, is_looking);
                None
            }
            SocketCall::Leave(id) => {
                let entry = store.open_if_in_memory(&id)?;
                entry.remove(socket.id);
                entry.update_presence(now);
                None
            }
            SocketCall::Listen(key) => {
                if let Some(player) = store.listeners.remove(socket.id) {
                    self.club_news.note_presence(store, &player);
                }
                let result = key.map(|key| players::with_key(store, key)).transpose();
                if let Ok(Some(player)) = &result {
                    store.listeners.add(socket.clone(), player.clone());
                    self.club_news.note_presence(store, player);
                }
                Some(PendingReply::Listener { result, socket })
            }
        }
    }

    fn send(&mut self, reply: PendingReply, failure: Option<&Refusal>, now: u64) {
        let stored = |is_change: bool| if is_change { failure.cloned().map_or(Ok(()), Err) } else { Ok(()) };
        match reply {
            PendingReply::Http { result, is_change, reply } => {
                let answer =
                    result.and_then(|pending| stored(is_change).and_then(|()| self.answer(pending, now)));
                // A request whose sender has gone needs no answer.
                _ = reply.send(answer);
            }
            PendingReply::Game { result, is_change, id, socket } => {
                match (result.and(stored(is_change)), self.store.get(&id)) {
                    (Err(refusal), _) => socket.outbox.send_error(&refusal, Some(&id)),
                    (Ok(()), Ok(entry)) if !self.store.has_changed(&id) => {
                        entry.send_state(Some(socket.id), now)
                    }
                    (Ok(()), _) => {}
                }
            }
            PendingReply::Listener { result, socket } => match result {
                Ok(Some(player)) => self.tell_of(&player, &[socket], now),
                Ok(None) => socket.outbox.send_pong(),
                Err(refusal) => socket.outbox.send_error(&refusal, None),
            },
        }
    }

    fn answer(&mut self, pending: Pending, now: u64) -> Result<Answer, Refusal> {
        let state = |id, credentials| {
            self.store.get(id).map(|it| write_state(it.room.state(), it.room.seat_of(credentials), now))
        };
        Ok(match &pending {
            Pending::State(id, credentials) => Answer::Json(state(id, credentials)?),
            Pending::Created(id, credentials) => Answer::Created(state(id, credentials)?),
            Pending::Record(id) => {
                Answer::File { name: format!("trax-{id}.trx"), text: games::record(&self.store, id)? }
            }
            Pending::Lobby => Answer::Json(lobby::list(&self.store, now)),
            Pending::Me(player) => Answer::Json(self.me(player, now)?),
            Pending::NewKey(player) => {
                self.sign_out(player);
                Answer::Json(self.me(player, now)?)
            }
            Pending::Forgotten(player) => {
                self.sign_out(player);
                Answer::Nothing
            }
            Pending::Clubs(shown) => clubs::answer(&mut self.store, shown, &mut self.boards, now)?,
            Pending::Nothing => Answer::Nothing,
        })
    }

    fn sign_out(&mut self, player: &PlayerId) {
        for socket in self.store.listeners.remove_all(player) {
            socket.outbox.send_error(&players::retired_key(), None);
        }
    }

    fn me(&mut self, player: &PlayerId, now: u64) -> Result<String, Refusal> {
        players::me(&mut self.store, player, &self.push_keys.public(), &mut self.boards, now)
            .map_err(storage_failed)
    }

    fn tell_of(&mut self, player: &PlayerId, sockets: &[Socket], now: u64) {
        let me = self.me(player, now);
        for socket in sockets {
            match &me {
                Ok(me) => socket.outbox.send_latest("/me", me.clone().into()),
                Err(refusal) => socket.outbox.send_error(refusal, None),
            }
        }
    }
}
