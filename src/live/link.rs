//! Keeps one socket alive: opens it, notices when it has died, and opens another.

/// After so long a silence the client asks something that the server always answers.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Socket {
    #[default]
    Closed,
    Opening,
    Asked,
    Answered,
}

/// It connects at its first tick. Where a method returns `true`, the caller is to send its question.
#[derive(Default)]
pub(super) struct Link {
    socket: Socket,
    /// When the socket has been as it is for too long.
    due: u64,
    /// The sockets that have failed since one was answered.
    failures: u32,
    pub commands: Vec<SocketCommand>,
}

impl Link {
    pub fn due(&self) -> u64 {
        self.due
    }

    pub fn is_open(&self) -> bool {
        matches!(self.socket, Socket::Asked | Socket::Answered)
    }

    pub fn is_lost(&self) -> bool {
        self.failures > 0 && !self.is_open()
    }

    pub fn send(&mut self, text: String) {
        if self.is_open() {
            self.commands.push(SocketCommand::Send(text));
        }
    }

    pub fn tick(&mut self, now: u64) -> bool {
        match self.socket {
            _ if now < self.due => {}
            Socket::Closed => self.open(now),
            Socket::Answered => {
                self.on_asked(now);
                return true;
            }
            Socket::Opening | Socket::Asked => self.on_closed(now),
        }
        false
    }

    /// The device has woken or changed its network, so the socket may be dead without saying so.
    pub fn wake(&mut self, now: u64) -> bool {
        self.failures = self.failures.min(1);
        if self.is_open() {
            self.socket = Socket::Asked;
            self.due = now + WAKING_TIMEOUT;
        } else {
            self.open(now);
        }
        self.is_open()
    }

    pub fn on_asked(&mut self, now: u64) {
        self.socket = Socket::Asked;
        self.due = now + TIMEOUT;
    }

    pub fn on_answer(&mut self, now: u64) {
        self.socket = Socket::Answered;
        self.failures = 0;
        self.due = now + HEARTBEAT;
    }

    /// Something is unconfirmed, so the next question comes sooner.
    pub fn hurry(&mut self, now: u64) {
        if self.socket == Socket::Answered {
            self.due = self.due.min(now + MOVE_HEARTBEAT);
        }
    }

    pub fn on_closed(&mut self, now: u64) {
        self.commands.push(SocketCommand::Close);
        self.socket = Socket::Closed;
        self.due = now + LONGEST_BACKOFF.min(FIRST_BACKOFF << self.failures.min(8));
        self.failures = self.failures.saturating_add(1);
    }

    fn open(&mut self, now: u64) {
        self.commands.push(SocketCommand::Open);
        self.socket = Socket::Opening;
        self.due = now + TIMEOUT;
    }
}
