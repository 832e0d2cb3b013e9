//! The page's end of the server: its requests and its sockets.

use web_sys::Url;

use crate::live::{RoomId, SocketCommand, Token};
use crate::play::Action;
use crate::play::effect::{ApiCall, SocketEvent};
use crate::play::event::{Event, LiveEvent};
use crate::web::platform::globals::{meta, window};
use crate::web::platform::socket::{Socket, SocketReport};
use crate::web::platform::worker_port::{WorkerPort, WorkerReport};
use crate::web::platform::{address, fetch};

/// Milliseconds.
const TIMEOUT: u32 = 10_000;

pub fn action(event: LiveEvent) -> Action {
    Action::Event(Event::Live(event))
}

/// `None` if the site names no server.
pub fn new_token() -> Option<Token> {
    meta("trax-server")?;
    let mut bytes = [0; 16];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    let number = u128::from_le_bytes(bytes);
    Some(Token::of([number as u64, (number >> 64) as u64]))
}

fn api(path: &str) -> String {
    [&meta("trax-server").unwrap_or_default(), "api/", path].concat()
}

pub fn ask(call: ApiCall, body: Option<String>, dispatch: fn(Action)) {
    let address = match &call {
        ApiCall::Create => api("games"),
        ApiCall::Join(id) => api(&format!("games/{id}/join")),
        ApiCall::Lobby => api("lobby"),
    };
    let report = move |answer: Option<fetch::FetchedText>| {
        dispatch(action(LiveEvent::Answered(call, answer.map(|it| it.text))))
    };
    fetch::text(address, body, TIMEOUT, Box::new(report));
}

/// If the worker fails there is no code, and the link is still there to copy.
pub fn make_qr_code(link: String, dispatch: fn(Action)) -> Option<WorkerPort> {
    let message = link.as_str().into();
    let report = move |report| {
        if let WorkerReport::Message(code) = report {
            dispatch(action(LiveEvent::QrCode(link.clone(), code)));
        }
    };
    WorkerPort::open("trax-qr", report).inspect(|port| port.post(&message))
}

#[derive(Default)]
pub struct Sockets(Vec<(RoomId, Socket)>);

impl Sockets {
    pub fn carry_out(&mut self, id: RoomId, command: SocketCommand, dispatch: fn(Action)) {
        if let SocketCommand::Send(text) = &command {
            return self.0.iter().filter(|(other, _)| *other == id).for_each(|(_, socket)| socket.send(text));
        }
        self.0.retain(|(other, _)| *other != id);
        // One that cannot even be made never opens, and the app tries again.
        if command == SocketCommand::Open
            && let Some(socket) = open(id.clone(), dispatch)
        {
            self.0.push((id, socket));
        }
    }
}

fn open(id: RoomId, dispatch: fn(Action)) -> Option<Socket> {
    // Trunk's proxy cannot take requests and sockets under one path, so there the build names another.
    let folder = meta("trax-sockets").unwrap_or_else(|| api("games/"));
    let url = Url::new_with_base(&format!("{folder}{id}/socket"), &address::base()).ok()?.href();
    Socket::open(&format!("ws{}", url.strip_prefix("http")?), move |report| {
        let event = match report {
            SocketReport::Opened => SocketEvent::Opened,
            SocketReport::Message(text) => SocketEvent::Message(text),
            SocketReport::Closed => SocketEvent::Closed,
        };
        dispatch(action(LiveEvent::Socket(id.clone(), event)));
    })
}
