//! One game as a player or a watcher follows it: reconnecting, heartbeats, and a move that the server has yet to
//! confirm. It says what to do with its socket, and is told what the socket does.

use super::ids::Token;
use super::message::{ClientMessage, ServerMessage};
use super::refusal::RefusalCode;
use super::state::State;
use crate::record::{Boards, Notation, name_line};
use crate::rules::{Bounds, Colour, Move};

/// After so long a silence the client says hello again, which the server always answers.
const HEARTBEAT: u64 = 10_000;
/// The same while a move is unconfirmed.
const MOVE_HEARTBEAT: u64 = 2_000;
/// A socket that has not opened, or not answered, within this time is dead.
const TIMEOUT: u64 = 5_000;
/// The same just after the device has woken, when it most likely is.
const WAKING_TIMEOUT: u64 = 1_500;
/// The wait before each new socket doubles from the first to the longest. A clock may be running, so both are short.
const FIRST_BACKOFF: u64 = 250;
const LONGEST_BACKOFF: u64 = 4_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Opens a socket in place of any other. The old one reports nothing more.
    Open,
    Send(String),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// No socket has been answered yet, and none has failed.
    Connecting,
    Connected,
    Lost,
    /// The server has no such game, so the client has stopped.
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEvent {
    /// With the state before.
    Changed(Option<Box<State>>),
    Refused(RefusalCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Socket {
    Closed,
    Opening,
    /// Hello has been sent. `is_new` until this socket's first state.
    Asked {
        is_new: bool,
    },
    Answered,
}

pub struct Client {
    token: Option<Token>,
    state: Option<State>,
    you: Option<Colour>,
    /// The game's moves with the player's new one, until the server has it or refuses it.
    unconfirmed: Option<Vec<Move>>,
    connection: Connection,
    socket: Socket,
    /// When the socket has been as it is for too long.
    due: u64,
    backoff: u64,
    commands: Vec<SocketCommand>,
}

impl Client {
    /// It connects at its first tick.
    pub fn new(token: Option<Token>) -> Client {
        Client {
            token,
            state: None,
            you: None,
            unconfirmed: None,
            connection: Connection::Connecting,
            socket: Socket::Closed,
            due: 0,
            backoff: FIRST_BACKOFF,
            commands: Vec::new(),
        }
    }

    pub fn token(&self) -> Option<&Token> {
        self.token.as_ref()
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

    pub fn due(&self) -> Option<u64> {
        (self.connection != Connection::Gone).then_some(self.due)
    }

    pub fn take_commands(&mut self) -> Vec<SocketCommand> {
        std::mem::take(&mut self.commands)
    }

    /// Shows a state that came some other way, until the socket brings one.
    pub fn remember(&mut self, state: State, you: Option<Colour>) {
        (self.state, self.you) = (Some(state), you);
    }

    pub fn set_token(&mut self, token: Token, now: u64) {
        self.token = Some(token);
        if let Socket::Asked { .. } | Socket::Answered = self.socket {
            self.ask(now);
        }
    }

    /// Makes a legal move on the player's turn. It is sent again until the server answers, on a new socket too.
    pub fn play(&mut self, chosen: Move, now: u64) {
        if self.is_your_turn() {
            self.unconfirmed = Some([self.moves(), &[chosen]].concat());
            if self.socket == Socket::Answered {
                self.due = now + MOVE_HEARTBEAT;
            }
            self.send_move();
        }
    }

    /// Anything but a move is sent only once: by the time of another try, the player may no longer want it.
    pub fn send(&mut self, message: &ClientMessage) {
        if let Socket::Asked { .. } | Socket::Answered = self.socket {
            self.commands.push(SocketCommand::Send(message.write()));
        }
    }

    pub fn tick(&mut self, now: u64) {
        if self.due().is_some_and(|due| due <= now) {
            match self.socket {
                Socket::Closed => self.open(now),
                Socket::Answered => self.ask(now),
                Socket::Opening | Socket::Asked { .. } => self.on_closed(now),
            }
        }
    }

    /// The device has woken or changed its network, so the socket may be dead without saying so.
    pub fn wake(&mut self, now: u64) {
        self.backoff = FIRST_BACKOFF;
        match self.socket {
            Socket::Closed if self.connection == Connection::Gone => {}
            Socket::Closed | Socket::Opening => self.open(now),
            Socket::Asked { .. } | Socket::Answered => {
                self.ask(now);
                self.due = now + WAKING_TIMEOUT;
            }
        }
    }

    pub fn on_opened(&mut self, now: u64) {
        self.ask(now);
    }

    pub fn on_closed(&mut self, now: u64) {
        if self.connection == Connection::Gone {
            return;
        }
        self.commands.push(SocketCommand::Close);
        (self.socket, self.connection, self.due) = (Socket::Closed, Connection::Lost, now + self.backoff);
        self.backoff = LONGEST_BACKOFF.min(2 * self.backoff);
    }

    pub fn on_message(&mut self, text: &str, now: u64, boards: &mut Boards) -> Option<ClientEvent> {
        match ServerMessage::read(text, now, boards)? {
            ServerMessage::State(state, you) => self.on_state(*state, you, now),
            ServerMessage::Error(code) => {
                if code.may_refuse_move() {
                    self.unconfirmed = None;
                }
                if code == RefusalCode::UnknownGame {
                    self.commands.push(SocketCommand::Close);
                    (self.socket, self.connection) = (Socket::Closed, Connection::Gone);
                }
                Some(ClientEvent::Refused(code))
            }
        }
    }

    fn on_state(&mut self, state: State, you: Option<Colour>, now: u64) -> Option<ClientEvent> {
        // A new socket's state counts whatever its version, since the server may have gone back to a backup.
        let is_older = self.state.as_ref().is_some_and(|known| state.version < known.version);
        if is_older && self.socket != (Socket::Asked { is_new: true }) {
            return None;
        }
        self.unconfirmed.take_if(|moves| state.to_move() != you || moves[..moves.len() - 1] != state.moves);
        if std::mem::replace(&mut self.socket, Socket::Answered) != Socket::Answered {
            self.send_move();
        }
        (self.you, self.connection, self.backoff) = (you, Connection::Connected, FIRST_BACKOFF);
        self.due = now + if self.unconfirmed.is_some() { MOVE_HEARTBEAT } else { HEARTBEAT };
        Some(ClientEvent::Changed(self.state.replace(state).map(Box::new)))
    }

    fn open(&mut self, now: u64) {
        self.commands.push(SocketCommand::Open);
        (self.socket, self.due) = (Socket::Opening, now + TIMEOUT);
    }

    fn ask(&mut self, now: u64) {
        let is_new = matches!(self.socket, Socket::Opening | Socket::Asked { is_new: true });
        (self.socket, self.due) = (Socket::Asked { is_new }, now + TIMEOUT);
        self.send(&ClientMessage::Hello { token: self.token.clone() });
    }

    /// While a hello is unanswered the game may have moved on, so the move waits for that state.
    fn send_move(&mut self) {
        if let (Some((ply, notation)), Socket::Answered) = (self.unconfirmed_move(), self.socket) {
            self.send(&ClientMessage::Move { ply, notation });
        }
    }
}
