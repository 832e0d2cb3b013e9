//! The page's end of the server: its requests and its socket.

use web_sys::Url;

use crate::live::{SocketCommand, Token};
use crate::play::Action;
use crate::play::api::{ApiRequest, read_answer};
use crate::play::effect::SocketEvent;
use crate::play::event::{Event, LiveEvent};
use crate::web::platform::globals::{document, meta, window};
use crate::web::platform::socket::{Socket, SocketReport};
use crate::web::platform::worker_port::{WorkerPort, WorkerReport};
use crate::web::platform::{address, fetch};

/// Milliseconds.
const TIMEOUT: u32 = 10_000;

pub fn action(event: LiveEvent) -> Action {
    Action::Event(Event::Live(event))
}

/// Tells the app whether the page is in sight.
pub fn sight() -> Action {
    action(LiveEvent::Sight(!document().hidden()))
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

fn is_own_origin(address: &str) -> bool {
    Url::new_with_base(address, &address::base())
        .is_ok_and(|url| Ok(url.origin()) == window().location().origin())
}

pub fn ask(ApiRequest { call, key, body }: ApiRequest, dispatch: fn(Action)) {
    let (method, path) = call.route();
    // A server on another origin keeps no cookie for this page.
    if call.is_for_cookie() && !is_own_origin(&api(&path)) {
        return dispatch(action(LiveEvent::Answered(call, Ok(serde_json::Value::Null))));
    }
    let report = move |answer: Option<fetch::FetchedText>| {
        let answer = read_answer(&call, answer.as_ref().map(|answer| (answer.is_ok, answer.text.as_str())));
        dispatch(action(LiveEvent::Answered(call, answer)))
    };
    let request = fetch::Request {
        method,
        address: api(&path),
        body,
        authorization: key.map(|key| format!("Bearer {}", key.as_str())),
    };
    fetch::text(request, TIMEOUT, Box::new(report));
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

pub fn use_socket(socket: &mut Option<Socket>, command: SocketCommand, dispatch: fn(Action)) {
    match command {
        SocketCommand::Send(text) => socket.iter().for_each(|socket| socket.send(&text)),
        SocketCommand::Close => *socket = None,
        // One that cannot even be made never opens, and the app tries again.
        SocketCommand::Open => *socket = open(dispatch),
    }
}

fn open(dispatch: fn(Action)) -> Option<Socket> {
    // Trunk's proxy cannot take requests and sockets under one path, so there the build names another.
    let folder = meta("trax-sockets").unwrap_or_else(|| api("me/"));
    let url = Url::new_with_base(&format!("{folder}socket"), &address::base()).ok()?.href();
    Socket::open(&format!("ws{}", url.strip_prefix("http")?), move |report| {
        let event = match report {
            SocketReport::Opened => SocketEvent::Opened,
            SocketReport::Message(text) => SocketEvent::Message(text),
            SocketReport::Closed => SocketEvent::Closed,
        };
        dispatch(action(LiveEvent::Socket(event)));
    })
}
