//! One WebSocket: it passes messages to the writer, sends what is in its outbox, and notices when it has died.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite::Error;

use super::command::Socket;
use super::limits::{LARGEST_MESSAGE, SocketPermit, too_large};
use super::session::Session;
use super::shared::Shared;
use crate::live::{ClientMessage, OfferKind, PlayerMessage, Refusal, RefusalCode, RoomId};

/// A socket that has been silent for a whole interval is pinged, and after another it is closed.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// For a client that has stopped reading, so that even the system's buffer is full.
const LONGEST_WRITE: Duration = Duration::from_secs(30);
/// A longer message is not even read, and so ends its socket.
const LARGEST_FRAME: usize = 16 * LARGEST_MESSAGE;
/// The library's own 128 KB for each socket would be most of the server's memory.
const READ_BUFFER: usize = 512;

/// For one game, or with none for all of a player's.
pub fn accept(
    upgrade: WebSocketUpgrade,
    game: Option<RoomId>,
    permit: SocketPermit,
    shared: Arc<Shared>,
) -> Response {
    let session = Session::new(Socket { id: shared.next_socket(), outbox: Arc::default() }, game);
    let connection = Connection { session, permit, shared };
    configured(upgrade).on_upgrade(async |socket| _ = connection.run(socket).await)
}

/// A page cannot read why a handshake has failed, so it is told on the socket.
pub fn turn_away(upgrade: WebSocketUpgrade, refusal: Refusal) -> Response {
    configured(upgrade)
        .on_upgrade(async move |socket| _ = close_with(socket, &refusal, close_code::AGAIN).await)
}

fn configured(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(LARGEST_FRAME)
        .max_message_size(LARGEST_FRAME)
}

struct Connection {
    session: Session,
    permit: SocketPermit,
    shared: Arc<Shared>,
}

impl Connection {
    /// Ends with `None` when the socket does.
    async fn run(mut self, mut socket: WebSocket) -> Option<()> {
        let (mut heartbeat, mut silent_beats) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), 0);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let outbox = self.session.socket.outbox.clone();
        loop {
            tokio::select! {
                biased;
                text = outbox.next() => send(&mut socket, Message::Text(text)).await?,
                _ = heartbeat.tick() => {
                    silent_beats += 1;
                    match silent_beats {
                        1 => {}
                        2 if self.session.is_greeted => send(&mut socket, Message::Ping(Default::default())).await?,
                        _ => return None,
                    }
                }
                received = socket.recv() => {
                    silent_beats = 0;
                    match received? {
                        Ok(message) => self.on_frame(&message).unwrap_or_else(|it| outbox.send_error(&it, None)),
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
                let admit = |message: &PlayerMessage| match message {
                    PlayerMessage::Game {
                        message: ClientMessage::Offer { kind: OfferKind::Rematch },
                        ..
                    } => self.permit.count_game(),
                    _ => Ok(()),
                };
                self.session.on_text(text, admit).into_iter().for_each(|command| self.shared.tell(command));
                Ok(())
            }
            Message::Binary(_) => Err(RefusalCode::Malformed.because("a message must be text")),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(()),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.session.close().into_iter().for_each(|command| self.shared.tell(command));
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(LONGEST_WRITE, socket.send(message)).await.ok()?.ok()
}

async fn close_after(error: axum::Error, socket: WebSocket) -> Option<()> {
    if let Some(Error::Capacity(_)) = error.into_inner().downcast_ref() {
        close_with(socket, &too_large(), close_code::SIZE).await?;
    }
    None
}

async fn close_with(mut socket: WebSocket, refusal: &Refusal, code: u16) -> Option<()> {
    send(&mut socket, Message::text(refusal.write())).await?;
    send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?;
    // Closing over a message that has not been read would reset the connection, and the refusal could be lost.
    timeout(HEARTBEAT, async { while let Some(Ok(_)) = socket.recv().await {} }).await.ok()
}
