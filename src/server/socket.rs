//! One WebSocket: it passes messages to the writer, sends what is in its outbox, and notices when it has died.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::Error;

use super::command::{Command, SocketId};
use super::limits::{LARGEST_MESSAGE, SocketPermit, too_large};
use super::outbox::Outbox;
use super::requests::hash;
use super::shared::Shared;
use crate::live::{ClientMessage, OfferKind, Refusal, RefusalCode, RoomId};

/// A socket that has been silent for a whole interval is pinged, and after another it is closed.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// For a client that has stopped reading, so that even the system's buffer is full.
const LONGEST_WRITE: Duration = Duration::from_secs(30);
/// A longer message is not even read, and so ends its socket.
const LARGEST_FRAME: usize = 16 * LARGEST_MESSAGE;
/// The library's own 128 KB for each socket would be most of the server's memory.
const READ_BUFFER: usize = 512;

pub fn accept(upgrade: WebSocketUpgrade, id: RoomId, permit: SocketPermit, shared: Arc<Shared>) -> Response {
    let session = Session {
        socket: shared.next_socket(),
        id,
        permit,
        shared,
        outbox: Arc::default(),
        is_greeted: false,
    };
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME)
        .on_upgrade(async |socket| _ = session.run(socket).await)
}

struct Session {
    id: RoomId,
    socket: SocketId,
    permit: SocketPermit,
    shared: Arc<Shared>,
    outbox: Arc<Outbox>,
    is_greeted: bool,
}

impl Session {
    /// Ends with `None` when the socket does.
    async fn run(mut self, mut socket: WebSocket) -> Option<()> {
        let (mut heartbeat, mut silent_beats) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), 0);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                text = self.outbox.next() => send(&mut socket, Message::Text(text)).await?,
                _ = heartbeat.tick() => {
                    silent_beats += 1;
                    match silent_beats {
                        1 => {}
                        2 if self.is_greeted => send(&mut socket, Message::Ping(Default::default())).await?,
                        _ => return None,
                    }
                }
                received = socket.recv() => {
                    silent_beats = 0;
                    match received? {
                        Ok(message) => self.on_frame(&message).unwrap_or_else(|it| self.outbox.send_error(&it)),
                        Err(error) => return close_after(error, socket).await,
                    }
                }
            }
        }
    }

    fn on_frame(&mut self, frame: &Message) -> Result<(), Refusal> {
        match frame {
            Message::Text(text) => {
                self.permit.count_message()?;
                if text.len() > LARGEST_MESSAGE {
                    Err(too_large())
                } else {
                    self.forward(ClientMessage::read(text)?)
                }
            }
            Message::Binary(_) => Err(RefusalCode::Malformed.because("a message must be text")),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(()),
        }
    }

    fn forward(&mut self, message: ClientMessage) -> Result<(), Refusal> {
        if matches!(message, ClientMessage::Offer { kind: OfferKind::Rematch }) {
            self.permit.count_game()?;
        }
        let (id, socket, outbox) = (self.id.clone(), self.socket, self.outbox.clone());
        self.is_greeted |= matches!(message, ClientMessage::Hello { token: _ });
        self.shared.tell(match message {
            ClientMessage::Hello { token } => {
                Command::Hello { id, socket, token: token.as_ref().map(hash), outbox }
            }
            message => Command::Message { id, socket, message, outbox },
        });
        Ok(())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.shared.tell(Command::Leave(self.id.clone(), self.socket));
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(LONGEST_WRITE, socket.send(message)).await.ok()?.ok()
}

async fn close_after(error: axum::Error, mut socket: WebSocket) -> Option<()> {
    if let Some(Error::Capacity(_)) = error.into_inner().downcast_ref() {
        send(&mut socket, Message::text(too_large().write())).await?;
        send(&mut socket, Message::Close(Some(CloseFrame { code: close_code::SIZE, reason: "".into() })))
            .await?;
    }
    None
}
