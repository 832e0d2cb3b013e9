//! Every game in which this browser has a seat is followed, shown or not, so that the player can be called to it.

use super::game::LiveGame;
use super::lobby::Lobby;
use crate::live::{ClientMessage, Phase, RoomId, SocketCommand, State, Token};
use crate::play::effect::Effect;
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
    /// A game that is not shown and needs the player, and why.
    pub call: Option<(RoomId, LiveSentence)>,
    pub lobby: Lobby,
    /// For the next game. There is none if the site has no server.
    pub token: Option<Token>,
    /// While a game is being made, or after that has failed: the request.
    pub new_game: Option<NewGame>,
    /// The link whose code was last asked for, and the code once it has come.
    pub qr_code: Option<(String, Option<String>)>,
    pub boards: Boards,
    /// The link whose code a screen in sight wants. It says so in its tick.
    pub wanted_code: Option<String>,
    storage: Shared<Storage>,
    effects: Vec<Effect>,
}

pub struct NewGame {
    pub token: Token,
    pub body: String,
    pub has_failed: bool,
}

impl LiveGames {
    pub fn new(token: Option<Token>, storage: Shared<Storage>) -> LiveGames {
        let mut live = LiveGames { token, storage, ..LiveGames::default() };
        live.read();
        live
    }

    pub fn has_server(&self) -> bool {
        self.token.is_some()
    }

    pub fn take_token(&mut self) -> Option<Token> {
        self.effects.push(Effect::MakeToken);
        self.token.clone()
    }

    /// Takes in the seats that other tabs have stored.
    pub fn read(&mut self) {
        for (key, text) in self.storage.read().entries() {
            let has_token = |game: &LiveGame| game.client.token().is_some() && game.key() == *key;
            if self.has_server()
                && !self.games.iter().any(has_token)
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
        self.follow(id, None, 0);
        self.held.push((id.clone(), is_shown));
    }

    pub fn is_seat_stored(&self, game: &LiveGame) -> bool {
        self.storage.read().text(&game.key()).is_some()
    }

    pub fn send(&mut self, id: &RoomId, message: &ClientMessage) {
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

    /// Follows a game, and stores the token if it is new.
    pub fn follow(&mut self, id: &RoomId, token: Option<Token>, now: u64) -> &mut LiveGame {
        let index = self.games.iter().position(|game| game.id == *id).unwrap_or(self.games.len());
        if index == self.games.len() {
            self.games.push(LiveGame::new(id.clone(), None));
        }
        if let Some(token) = token {
            self.games[index].client.set_token(token, now);
            self.store(id);
        }
        &mut self.games[index]
    }

    pub fn store(&mut self, id: &RoomId) {
        let entry = self.get(id).and_then(|game| Some((game.key(), game.write()?)));
        self.effects.extend(entry.map(|entry| Effect::Store(vec![entry])));
    }

    /// Stops following a game, and gives its seat up.
    pub fn forget(&mut self, id: &RoomId) {
        let Some(index) = self.games.iter().position(|game| game.id == *id) else { return };
        let game = self.games.remove(index);
        self.effects.push(Effect::Socket(id.clone(), SocketCommand::Close));
        self.call.take_if(|(called, _)| called == id);
        if game.client.token().is_some() {
            self.effects.push(Effect::Remove(game.key()));
            self.storage.write().set(game.key(), None);
        }
    }

    /// For the list of games: those that wait for the player's move come first, and invitations last.
    pub fn under_way(&self) -> Vec<&LiveGame> {
        let mut listed = Vec::from_iter(self.games.iter().filter(|game| game.is_under_way()));
        listed.sort_by_key(|game| (!game.client.is_your_turn(), game.phase() == Some(Phase::Waiting)));
        listed
    }

    /// The lobby without the player's own games.
    pub fn others_waiting(&self) -> Vec<&State> {
        let is_own = |state: &State| self.get(&state.id).is_some_and(|game| game.client.you().is_some());
        self.lobby.games.iter().flatten().filter(|state| !is_own(state)).collect()
    }

    pub fn due(&self) -> Option<f64> {
        let of_game =
            |game: &LiveGame| [game.client.due().map(|due| due as f64), game.phrase.map(|(.., end)| end)];
        self.games.iter().flat_map(of_game).chain([self.lobby.due()]).flatten().reduce(f64::min)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        for game in &mut self.games {
            for command in game.client.take_commands() {
                self.effects.push(Effect::Socket(game.id.clone(), command));
            }
        }
        std::mem::take(&mut self.effects)
    }
}
