//! A live game's [`Client`] on a real socket.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::stream::MaybeTlsStream;
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket, client_tls};

use crate::live::{Client, Connection, Follower, SocketCommand, Token};
use crate::record::Boards;

/// The longest that one step waits for the server.
const STEP: Duration = Duration::from_millis(10);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// Is told `true` when the connection is lost, and `false` when it is back.
pub type OnLost = Arc<dyn Fn(bool) + Send + Sync>;

pub(super) struct Link {
    pub on_lost: OnLost,
    client: Client,
    address: String,
    socket: Option<Socket>,
    boards: Boards,
    started: Instant,
}

impl Link {
    pub fn new(address: String, key: Token, on_lost: OnLost) -> Link {
        Link {
            client: Client::new(None, Some(key)),
            on_lost,
            address,
            socket: None,
            boards: Boards::default(),
            started: Instant::now(),
        }
    }

    pub fn game(&self) -> &Follower {
        &self.client.game
    }

    pub fn game_mut(&mut self) -> &mut Follower {
        &mut self.client.game
    }

    /// The client's time, in milliseconds.
    pub fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    /// Does what the client asks for, and waits briefly for one message.
    pub fn step(&mut self) {
        let before = self.game().connection();
        self.exchange();
        match (before, self.game().connection()) {
            (Connection::Connecting | Connection::Connected, Connection::Lost) => (self.on_lost)(true),
            (Connection::Lost, Connection::Connected) => (self.on_lost)(false),
            _ => {}
        }
    }

    fn exchange(&mut self) {
        self.client.tick(self.now());
        self.client.take_commands(self.now()).into_iter().for_each(|command| self.carry_out(command));
        match self.socket.as_mut().map(Socket::read) {
            None => thread::sleep(STEP),
            Some(Ok(Message::Text(text))) => _ = self.client.on_message(&text, self.now(), &mut self.boards),
            Some(Ok(_)) => {}
            Some(Err(Error::Io(error)))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Some(Err(_)) => {
                self.socket = None;
                self.client.on_closed(self.now());
            }
        }
    }

    fn carry_out(&mut self, command: SocketCommand) {
        match command {
            SocketCommand::Open => {
                self.socket = connect(&self.address);
                match self.socket {
                    Some(_) => self.client.on_opened(self.now()),
                    None => self.client.on_closed(self.now()),
                }
            }
            // If this fails, so does the next read.
            SocketCommand::Send(text) => {
                _ = self.socket.as_mut().map(|socket| socket.send(Message::text(text)))
            }
            SocketCommand::Close => self.socket = None,
        }
    }
}

fn connect(address: &str) -> Option<Socket> {
    let request = address.into_client_request().ok()?;
    let port = request.uri().port_u16().unwrap_or(if address.starts_with("wss") { 443 } else { 80 });
    let mut places = format!("{}:{port}", request.uri().host()?).to_socket_addrs().ok()?;
    let stream = places.find_map(|place| TcpStream::connect_timeout(&place, CONNECT_TIMEOUT).ok())?;
    stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(CONNECT_TIMEOUT))).ok()?;
    let (socket, _) = client_tls(request, stream.try_clone().ok()?).ok()?;
    stream.set_read_timeout(Some(STEP)).ok()?;
    Some(socket)
}
