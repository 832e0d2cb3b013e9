//! Several pages and the server's rooms, joined by a network that a test can cut.

use std::path::Path;
use std::sync::Arc;

use libtrax::live::{Refusal, SocketCommand, Token};
use libtrax::play::api::{ApiCall, ApiRequest, read_answer};
use libtrax::play::effect::SocketEvent;
use libtrax::play::event::LiveEvent;
use libtrax::play::{Effect, Environment, PushSupport};
use libtrax::server::{
    Answer, Command, Database, HttpRequest, PushServices, Rooms, Session, Socket, SocketId, read_call,
};
use serde_json::json;

use super::browser::{PUSH_SERVICE, live_event, new_token};
use super::driver::{Driver, PHONE};

pub struct Network {
    pub pages: Vec<Driver>,
    /// The pages that nothing reaches or leaves.
    pub offline: Vec<usize>,
    pub rooms: Rooms,
    /// For each page.
    pub sockets: Vec<Option<Session>>,
    cookies: Vec<Option<Token>>,
    opened: u64,
    now: f64,
}

pub fn no_rooms() -> Rooms {
    Rooms::new(Database::in_memory().unwrap()).unwrap()
}

pub fn rooms_in(file: &Path) -> Rooms {
    Rooms::new(Database::open(file).unwrap()).unwrap()
}

/// Has the rooms answer an HTTP request, with the body of the answer.
pub fn ask(
    rooms: &mut Rooms,
    now: u64,
    (method, path): (&str, &str),
    key: Option<&Token>,
    body: &str,
) -> Result<String, Refusal> {
    let authorization = key.map(|key| format!("Bearer {}", key.as_str()));
    let request = HttpRequest {
        method,
        path,
        authorization: authorization.as_deref(),
        site: String::new(),
        body: body.as_bytes(),
    };
    let (reply, mut answer) = tokio::sync::oneshot::channel();
    rooms.handle(
        vec![Command::Http(read_call(&request, &PushServices(vec![PUSH_SERVICE.to_owned()]))?, reply)],
        now,
    );
    Ok(match answer.try_recv().unwrap()? {
        Answer::Json(text) | Answer::Accepted(text) | Answer::Created(text) | Answer::File { text, .. } => {
            text
        }
        _ => String::new(),
    })
}

impl Network {
    pub fn new(pages: usize) -> Network {
        Network::with(no_rooms(), pages)
    }

    pub fn with(rooms: Rooms, pages: usize) -> Network {
        let visit = |seed| {
            let address = "https://trax.example/".to_owned();
            Driver::visit(
                PHONE,
                Environment {
                    token: Some(new_token()),
                    address,
                    seed,
                    push: PushSupport::Unasked,
                    ..Environment::default()
                },
            )
        };
        let mut network = Network {
            pages: (0..pages as u64).map(visit).collect(),
            offline: Vec::new(),
            rooms,
            sockets: (0..pages).map(|_| None).collect(),
            cookies: vec![None; pages],
            opened: 0,
            now: 0.0,
        };
        network.settle();
        network
    }

    /// Does something on one page, and delivers all that comes of it.
    pub fn on(&mut self, page: usize, act: impl FnOnce(&mut Driver)) {
        act(&mut self.pages[page]);
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, page: usize, buttons: &[&str]) {
        for words in buttons {
            self.pages[page].click(words);
            self.settle();
        }
    }

    pub fn reload(&mut self, page: usize) {
        self.close(page);
        self.pages[page] = self.pages[page].reloaded();
        self.pages[page].now = self.now;
        self.wait(0.0);
    }

    pub fn wait(&mut self, milliseconds: f64) {
        let end = self.now + milliseconds;
        loop {
            let step = (end - self.now).min(250.0);
            self.now += step;
            self.pages.iter_mut().for_each(|driver| driver.wait(step));
            self.rooms.handle(Vec::new(), self.now as u64);
            self.settle();
            if self.now >= end {
                return;
            }
        }
    }

    /// Time passes while no page is open, and then all are opened again.
    pub fn leave_for(&mut self, milliseconds: u64) {
        (0..self.pages.len()).for_each(|page| self.close(page));
        self.now += milliseconds as f64;
        self.rooms.handle(Vec::new(), self.now as u64);
        for page in 0..self.pages.len() {
            self.pages[page] = self.pages[page].reloaded();
            self.pages[page].now = self.now;
        }
        self.wait(0.0);
    }

    /// Starts the server again with these rooms, and returns those that it had.
    pub fn restart_with(&mut self, rooms: Rooms) -> Rooms {
        (0..self.pages.len()).for_each(|page| self.close(page));
        std::mem::replace(&mut self.rooms, rooms)
    }

    /// As the server does when a socket has been silent for too long.
    pub fn drop_sockets_of(&mut self, page: usize) {
        self.close(page);
        self.settle();
    }

    fn settle(&mut self) {
        loop {
            let mut events = Vec::new();
            for page in 0..self.pages.len() {
                let effects = std::mem::take(&mut self.pages[page].browser.network);
                events.extend(effects.into_iter().map(|effect| (page, self.carry_out(page, effect))));
            }
            for (page, session) in
                self.sockets.iter().enumerate().filter(|(page, _)| !self.offline.contains(page))
            {
                let texts = std::iter::from_fn(|| session.as_ref()?.socket.outbox.take());
                events.extend(
                    texts.map(|text| (page, Some(LiveEvent::Socket(SocketEvent::Message(text.to_string()))))),
                );
            }
            if events.is_empty() {
                return;
            }
            for (page, event) in events {
                event.into_iter().for_each(|event| _ = self.pages[page].act(live_event(event)));
            }
        }
    }

    fn carry_out(&mut self, page: usize, effect: Effect) -> Option<LiveEvent> {
        let is_offline = self.offline.contains(&page);
        match effect {
            Effect::Ask(request) if is_offline => {
                let answer = read_answer(&request.call, None);
                Some(LiveEvent::Answered(request.call, answer))
            }
            Effect::Ask(request) => {
                let answer = self.answer(page, &request).map_err(|refusal| refusal.write());
                let answer = read_answer(
                    &request.call,
                    Some((answer.is_ok(), answer.as_ref().unwrap_or_else(|text| text))),
                );
                Some(LiveEvent::Answered(request.call, answer))
            }
            Effect::Socket(_) if is_offline => None,
            Effect::Socket(SocketCommand::Send(text)) => {
                let commands = self.sockets[page].as_mut()?.on_text(&text, |_| Ok(()));
                self.rooms.handle(commands, self.now as u64);
                None
            }
            Effect::Socket(command) => {
                self.close(page);
                self.opened += 1;
                let socket = Socket { id: SocketId(self.opened), outbox: Arc::default() };
                self.sockets[page] = (command == SocketCommand::Open).then(|| Session::new(socket, None));
                self.sockets[page].is_some().then_some(LiveEvent::Socket(SocketEvent::Opened))
            }
            other => panic!("{other:?} is not for the server"),
        }
    }

    fn answer(
        &mut self,
        page: usize,
        ApiRequest { call, key, body }: &ApiRequest,
    ) -> Result<String, Refusal> {
        match call {
            ApiCall::SetCookie => self.cookies[page].clone_from(key),
            ApiCall::ClearCookie => self.cookies[page] = None,
            ApiCall::ReadCookie => return Ok(json!({ "key": self.cookies[page] }).to_string()),
            _ => {
                let (method, path) = call.route();
                return ask(
                    &mut self.rooms,
                    self.now as u64,
                    (method, &path),
                    key.as_ref(),
                    body.as_deref().unwrap_or_default(),
                );
            }
        }
        Ok(String::new())
    }

    fn close(&mut self, page: usize) {
        let commands = self.sockets[page].take().map(|mut session| session.close());
        self.rooms.handle(commands.unwrap_or_default(), self.now as u64);
    }
}
