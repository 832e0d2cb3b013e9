//! Every game in which the player has a seat is followed, shown or not, so that they can be called to it. All share
//! one socket.

use super::game::LiveGame;
use super::identity::Identity;
use super::lobby::Lobby;
use super::notifications::Notifications;
use crate::live::{ClientMessage, Me, Phase, PlayerSocket, RoomId, SocketCommand, State, Token};
use crate::play::api::{ApiCall, ApiRequest};
use crate::play::effect::Effect;
use crate::play::environment::Environment;
use crate::play::services::storage::Storage;
use crate::play::shared::Shared;
use crate::record::Boards;
use crate::text::LiveSentence;

#[derive(Default)]
pub struct LiveGames {
    pub games: Vec<LiveGame>,
    /// The games that have a screen on the stack, each with whether that has the board. It says so in its tick.
    pub held: Vec<(RoomId, bool)>,
    pub shown: Option<RoomId>,
    pub is_page_hidden: bool,
    /// A game that is not shown and needs the player, and why.
    pub call: Option<(RoomId, LiveSentence)>,
    pub lobby: Lobby,
    /// While a game is being made, or after that has failed: the request.
    pub new_game: Option<NewGame>,
    /// The link whose code was last asked for, and the code once it has come.
    pub qr_code: Option<(String, Option<String>)>,
    /// The link whose code a screen in sight wants. It says so in its tick.
    pub wanted_code: Option<String>,
    pub boards: Boards,
    /// What the server last said of the player.
    pub me: Option<Me>,
    pub notifications: Notifications,
    /// There is none while there is neither a key nor a game.
    pub socket: Option<PlayerSocket>,
    /// Unused random ones.
    pub tokens: Vec<Token>,
    /// Until the server has said whether its cookie holds a key, a seat is given no new one.
    pub is_cookie_read: bool,
    /// A key that the socket has in place of the player's, and that is never stored.
    pub borrowed_key: Option<Token>,
    has_server: bool,
    pub(super) identity: Identity,
    pub(super) storage: Shared<Storage>,
    pub(super) effects: Vec<Effect>,
}

pub struct NewGame {
    pub token: Token,
    pub body: String,
    pub has_failed: bool,
}

impl LiveGames {
    pub fn new(environment: &Environment, storage: Shared<Storage>) -> LiveGames {
        let mut live = LiveGames { has_server: environment.token.is_some(), storage, ..LiveGames::default() };
        live.notifications.support = environment.push;
        live.tokens.extend(environment.token.clone());
        live.read();
        if live.has_server {
            // A first game needs a key and a token at once.
            live.effects.push(Effect::MakeToken);
            live.ask(
                if live.identity.key.is_some() { ApiCall::SetCookie } else { ApiCall::ReadCookie },
                None,
            );
        }
        live
    }

    pub fn has_server(&self) -> bool {
        self.has_server
    }

    pub fn take_token(&mut self) -> Option<Token> {
        self.effects.push(Effect::MakeToken);
        self.tokens.pop()
    }

    /// With the player's key, if they have one.
    pub fn ask(&mut self, call: ApiCall, body: Option<String>) {
        self.effects.push(Effect::Ask(ApiRequest { call, key: self.identity.key.clone(), body }));
    }

    /// Takes in the key and the seats that other tabs have stored.
    pub fn read(&mut self) {
        if !self.has_server {
            return;
        }
        let storage = self.storage.clone();
        let storage = storage.read();
        let before = std::mem::replace(&mut self.identity, Identity::read(&storage));
        if before.key.is_some() && before.key != self.identity.key {
            self.me = None;
            self.games.retain(|game| storage.text(&game.key()).is_some());
        }
        for (key, text) in storage.entries() {
            let is_known = |game: &LiveGame| game.has_credentials() && game.key() == *key;
            if !self.games.iter().any(is_known)
                && let Some(game) = LiveGame::read(key, text, &mut self.boards)
            {
                self.games.retain(|watched| watched.id != game.id);
                self.games.push(game);
            }
        }
    }

    pub fn get(&self, id: &RoomId) -> Option<&LiveGame> {
        self.games.iter().find(|game| game.id == *id)
    }

    pub fn get_mut(&mut self, id: &RoomId) -> Option<&mut LiveGame> {
        self.games.iter_mut().find(|game| game.id == *id)
    }

    pub fn hold(&mut self, id: &RoomId, is_shown: bool) {
        self.follow(id);
        self.held.push((id.clone(), is_shown));
    }

    pub fn is_seat_stored(&self, game: &LiveGame) -> bool {
        self.storage.read().text(&game.key()).is_some()
    }

    pub fn send(&mut self, id: &RoomId, message: ClientMessage) {
        if let Some(game) = self.get_mut(id) {
            game.client.send(message);
        }
    }

    /// The code of this link, once it has been made.
    pub fn code_of(&self, link: &str) -> Option<&str> {
        self.qr_code.as_ref().filter(|(known, _)| known == link)?.1.as_deref()
    }

    pub fn is_creating(&self) -> bool {
        self.new_game.as_ref().is_some_and(|request| !request.has_failed)
    }

    pub fn follow(&mut self, id: &RoomId) -> &mut LiveGame {
        let index = self.games.iter().position(|game| game.id == *id).unwrap_or(self.games.len());
        if index == self.games.len() {
            self.games.push(LiveGame::new(id.clone()));
        }
        &mut self.games[index]
    }

    /// Follows a game in which these hold a seat, and stores them. What it has already is kept.
    pub fn follow_seat(&mut self, id: &RoomId, token: Option<Token>, owner: Option<Token>) -> &mut LiveGame {
        let game = self.follow(id);
        game.owner = owner.or(game.owner.take());
        game.client.set_credentials(
            token.or(game.client.token().cloned()),
            game.owner.clone().or(game.client.key().cloned()),
        );
        self.store(id);
        self.follow(id)
    }

    pub fn store(&mut self, id: &RoomId) {
        if let Some((key, text)) = self.get(id).and_then(|game| Some((game.key(), game.write()?))) {
            self.storage.write().put(key, text);
        }
    }

    /// Stops following a game, and deletes what is stored of it.
    pub fn forget(&mut self, id: &RoomId) {
        let Some(index) = self.games.iter().position(|game| game.id == *id) else { return };
        let game = self.games.remove(index);
        if let Some(socket) = &mut self.socket {
            socket.leave(id.clone());
        }
        self.call.take_if(|(called, _)| called == id);
        if game.has_credentials() {
            self.effects.push(self.storage.write().remove(game.key()));
        }
    }

    /// For the list of games: those that wait for the player come first, the most urgent on top, and invitations last.
    pub fn under_way(&self) -> Vec<&LiveGame> {
        let mut listed = Vec::from_iter(self.games.iter().filter(|game| game.is_under_way()));
        listed.sort_by_key(|game| {
            let state = game.client.state();
            let deadline =
                state.and_then(|state| state.clock?.deadline()).map_or(u64::MAX, |(_, deadline)| deadline);
            (
                !game.waits_for_player(),
                game.phase() == Some(Phase::Waiting),
                deadline,
                state.and_then(|state| state.moved_at),
            )
        });
        listed
    }

    pub fn waiting_for_player(&self) -> Vec<&LiveGame> {
        self.under_way().into_iter().filter(|game| game.waits_for_player()).collect()
    }

    /// The lobby without the player's own games.
    pub fn others_waiting(&self) -> Vec<&State> {
        let is_own = |state: &State| self.get(&state.id).is_some_and(|game| game.client.you().is_some());
        self.lobby.games.iter().flatten().filter(|state| !is_own(state)).collect()
    }

    pub fn due(&self) -> Option<f64> {
        let phrases = self.games.iter().map(|game| game.phrase.map(|(.., end)| end));
        phrases
            .chain([self.lobby.due(), self.socket.as_ref().map(|socket| socket.due() as f64)])
            .flatten()
            .reduce(f64::min)
    }

    pub fn take_effects(&mut self, now: u64) -> Vec<Effect> {
        if self.identity.key.is_none() && self.borrowed_key.is_none() && self.games.is_empty() {
            self.effects.extend(self.socket.take().map(|_| Effect::Socket(SocketCommand::Close)));
        } else {
            self.serve_socket(now);
        }
        std::mem::take(&mut self.effects)
    }

    fn serve_socket(&mut self, now: u64) {
        let (socket, key) =
            (self.socket.get_or_insert_default(), self.borrowed_key.clone().or(self.identity.key.clone()));
        for game in &mut self.games {
            game.client.set_credentials(game.client.token().cloned(), game.owner.clone().or(key.clone()));
        }
        socket.set_key(key.as_ref());
        socket.tick(now);
        socket.look_at(if self.is_page_hidden { None } else { self.shown.as_ref() });
        socket.serve(self.games.iter_mut().map(|game| (&game.id, &mut game.client)), now);
        self.effects.extend(socket.take_commands().into_iter().map(Effect::Socket));
    }
}
