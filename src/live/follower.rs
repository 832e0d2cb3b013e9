//! One game as a player or a watcher follows it, with a move that the server has yet to confirm. It has no socket
//! of its own: its owner takes its messages, and tells it what the socket does.

use super::ids::Token;
use super::message::{ClientMessage, ServerMessage};
use super::refusal::RefusalCode;
use super::state::State;
use crate::record::{Notation, name_line};
use crate::rules::{Bounds, Colour, Move};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// No socket has been answered yet, and none has failed.
    #[default]
    Connecting,
    Connected,
    Lost,
    /// The server has no such game, so nothing more is asked of it.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// With the state before.
    Changed(Option<Box<State>>),
    Refused(RefusalCode),
}

/// On the present socket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Hello {
    #[default]
    Unsent,
    /// `is_first` until this socket's first state.
    Sent {
        is_first: bool,
    },
    Answered,
}

#[derive(Default)]
pub struct Follower {
    token: Option<Token>,
    key: Option<Token>,
    state: Option<State>,
    you: Option<Colour>,
    /// The game's moves with the player's new one, until the server has it or refuses it.
    unconfirmed: Option<Vec<Move>>,
    connection: Connection,
    /// The state has come from the server, so its clocks are true.
    has_heard: bool,
    /// Why the last hello was not answered with a state.
    refusal: Option<RefusalCode>,
    hello: Hello,
    outgoing: Vec<ClientMessage>,
}

impl Follower {
    pub fn token(&self) -> Option<&Token> {
        self.token.as_ref()
    }

    pub fn key(&self) -> Option<&Token> {
        self.key.as_ref()
    }

    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    pub fn you(&self) -> Option<Colour> {
        self.you
    }

    pub fn connection(&self) -> Connection {
        self.connection
    }

    pub fn has_heard(&self) -> bool {
        self.has_heard
    }

    pub fn refusal(&self) -> Option<RefusalCode> {
        self.refusal
    }

    /// With the move that is not confirmed yet.
    pub fn moves(&self) -> &[Move] {
        self.unconfirmed.as_ref().or(self.state.as_ref().map(|state| &state.moves)).map_or(&[], Vec::as_slice)
    }

    pub fn has_unconfirmed_move(&self) -> bool {
        self.unconfirmed.is_some()
    }

    /// With the number of moves before it.
    pub fn unconfirmed_move(&self) -> Option<(usize, Notation)> {
        name_line(Bounds::EMPTY, self.unconfirmed.iter().flatten().copied()).enumerate().last()
    }

    pub fn is_your_turn(&self) -> bool {
        self.you.is_some()
            && self.state.as_ref().and_then(State::to_move) == self.you
            && self.unconfirmed.is_none()
    }

    /// Shows a state that came some other way, until the socket brings one.
    pub fn remember(&mut self, state: State, you: Option<Colour>) {
        self.state = Some(state);
        self.you = you;
    }

    pub fn set_credentials(&mut self, token: Option<Token>, key: Option<Token>) {
        if (&token, &key) != (&self.token, &self.key) {
            self.token = token;
            self.key = key;
            if self.hello != Hello::Unsent {
                self.greet();
            }
        }
    }

    /// Makes a legal move on the player's turn. It is sent again until the server answers, on a new socket too.
    pub fn play(&mut self, chosen: Move) {
        if self.is_your_turn() {
            self.unconfirmed = Some([self.moves(), &[chosen]].concat());
            self.send_move();
        }
    }

    /// Anything but a move is sent only once: by the time of another try, the player may no longer want it.
    pub fn send(&mut self, message: ClientMessage) {
        if self.hello != Hello::Unsent {
            self.outgoing.push(message);
        }
    }

    pub fn on_message(&mut self, message: ServerMessage) -> Option<ClientEvent> {
        let code = match message {
            ServerMessage::State(state, you) => return self.on_state(*state, you),
            ServerMessage::Error(code) => code,
        };
        if code.may_refuse_move() {
            self.unconfirmed = None;
        }
        if code == RefusalCode::UnknownGame {
            self.connection = Connection::Gone;
            self.hello = Hello::Unsent;
        } else if self.hello == (Hello::Sent { is_first: true }) {
            self.refusal = Some(code);
        }
        Some(ClientEvent::Refused(code))
    }

    /// The game may exist again.
    pub fn retry(&mut self) {
        if self.connection == Connection::Gone {
            self.connection = Connection::Connecting;
        }
    }

    pub(super) fn is_greeted(&self) -> bool {
        self.hello != Hello::Unsent
    }

    /// It waits for the server to answer something.
    pub(super) fn is_unsettled(&self) -> bool {
        self.connection != Connection::Gone && (self.hello != Hello::Answered || self.unconfirmed.is_some())
    }

    pub(super) fn greet(&mut self) {
        if self.connection != Connection::Gone {
            self.hello = Hello::Sent {
                is_first: matches!(self.hello, Hello::Unsent | Hello::Sent { is_first: true }),
            };
            self.outgoing.push(ClientMessage::Hello { token: self.token.clone(), key: self.key.clone() });
        }
    }

    /// The next socket knows nothing of it.
    pub(super) fn on_socket_closed(&mut self, is_lost: bool) {
        self.hello = Hello::Unsent;
        self.outgoing.clear();
        if is_lost && self.connection != Connection::Gone {
            self.connection = Connection::Lost;
        }
    }

    pub(super) fn take_messages(&mut self) -> Vec<ClientMessage> {
        std::mem::take(&mut self.outgoing)
    }

    fn on_state(&mut self, state: State, you: Option<Colour>) -> Option<ClientEvent> {
        // A new socket's state counts whatever its version, since the server may have gone back to a backup.
        let is_older = self.state.as_ref().is_some_and(|known| state.version < known.version);
        if self.hello == Hello::Unsent || (is_older && self.hello != (Hello::Sent { is_first: true })) {
            return None;
        }
        self.unconfirmed.take_if(|moves| state.to_move() != you || moves[..moves.len() - 1] != state.moves);
        if std::mem::replace(&mut self.hello, Hello::Answered) != Hello::Answered {
            self.send_move();
        }
        self.you = you;
        self.connection = Connection::Connected;
        self.has_heard = true;
        self.refusal = None;
        Some(ClientEvent::Changed(self.state.replace(state).map(Box::new)))
    }

    /// While a hello is unanswered the game may have moved on, so the move waits for that state.
    fn send_move(&mut self) {
        if let (Some((ply, notation)), Hello::Answered) = (self.unconfirmed_move(), self.hello) {
            self.send(ClientMessage::Move { ply, notation });
        }
    }
}
