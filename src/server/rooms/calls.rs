//! Hands each command to the part that carries it out.

use super::replies::{Pending, PendingReply};
use super::state::Rooms;
use crate::live::{Credentials, Refusal, TokenHash};
use crate::server::command::{Call, Command, GameCall, PlayerCall, Socket, SocketCall};
use crate::server::store::storage_failed;
use crate::server::{clubs, games, operator, players};

impl Rooms {
    pub(super) fn apply(&mut self, command: Command, now: u64) -> Option<PendingReply> {
        match command {
            Command::Http(call, reply) => {
                let is_change =
                    !matches!(call, Call::Game(_, GameCall::Get(_) | GameCall::Record(_) | GameCall::Lobby));
                Some(PendingReply::Http { result: self.on_call(call, now), is_change, reply })
            }
            Command::Socket(socket, call) => self.on_socket_call(socket, call, now),
        }
    }

    fn on_call(&mut self, call: Call, now: u64) -> Result<Pending, Refusal> {
        if let Some(clubs_only) = &mut self.clubs_only {
            clubs_only.check(&mut self.store, &call)?;
        }
        match call {
            Call::Game(key, call) => self.on_game_call(key, call, now),
            Call::Player(key, call) => self.on_player_call(key, call, now),
            Call::Clubs(key, call) => {
                let player = players::with_key(&self.store, key)?;
                clubs::carry_out(&mut self.store, &player, call, now).map(Pending::Clubs)
            }
            Call::Operator(call) => {
                operator::carry_out(&mut self.store, call, now).map(|()| Pending::Nothing)
            }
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
        self.are_subscriptions_changed |=
            matches!(call, PlayerCall::ReplaceKey(_) | PlayerCall::Forget | PlayerCall::Unsubscribe(_));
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
}
