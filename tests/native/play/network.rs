//! Joins several drivers to the server's own rooms and database, on one made-up clock.

use std::path::Path;
use std::sync::Arc;

use libtrax::live::{ClientMessage, RoomId, SocketCommand};
use libtrax::play::effect::{ApiCall, SocketEvent};
use libtrax::play::event::LiveEvent;
use libtrax::play::{Effect, Environment};
use libtrax::server::{Command, Database, Outbox, Rooms, SocketId, hash, read_join, read_new_game};

use super::browser::{live_event, new_token};
use super::driver::{Driver, PHONE};

struct Socket {
    page: usize,
    id: RoomId,
    socket: SocketId,
    outbox: Arc<Outbox>,
}

pub struct Network {
    pub pages: Vec<Driver>,
    /// The pages that nothing reaches or leaves.
    pub offline: Vec<usize>,
    rooms: Rooms,
    sockets: Vec<Socket>,
    opened: u64,
    now: f64,
}

pub fn no_rooms() -> Rooms {
    Rooms::new(Database::open(Path::new(":memory:")).unwrap()).unwrap()
}

impl Network {
    pub fn new(pages: usize) -> Network {
        let visit = |seed| {
            let address = "https://trax.example/".to_owned();
            Driver::visit(
                PHONE,
                Environment { token: Some(new_token()), address, seed, ..Environment::default() },
            )
        };
        let rooms = no_rooms();
        Network {
            pages: (0..pages as u64).map(visit).collect(),
            offline: Vec::new(),
            rooms,
            sockets: Vec::new(),
            opened: 0,
            now: 0.0,
        }
    }

    /// Does something on one page, and delivers all that comes of it.
    pub fn on(&mut self, page: usize, act: impl FnOnce(&mut Driver)) {
        act(&mut self.pages[page]);
        self.settle();
    }

    pub fn click(&mut self, page: usize, buttons: &[&str]) {
        buttons.iter().for_each(|words| self.on(page, |driver| driver.click(words)));
    }

    pub fn reload(&mut self, page: usize) {
        self.close(|socket| socket.page == page);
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

    /// Starts the server again with these rooms, and returns those that it had.
    pub fn restart_with(&mut self, rooms: Rooms) -> Rooms {
        self.close(|_| true);
        std::mem::replace(&mut self.rooms, rooms)
    }

    /// As the server does when a socket has been silent for too long.
    pub fn drop_sockets_of(&mut self, page: usize) {
        self.close(|socket| socket.page == page);
        self.settle();
    }

    fn settle(&mut self) {
        loop {
            let mut events = Vec::new();
            for page in 0..self.pages.len() {
                let effects = std::mem::take(&mut self.pages[page].browser.network);
                events.extend(effects.into_iter().map(|effect| (page, self.carry_out(page, effect))));
            }
            for Socket { page, id, outbox, .. } in
                self.sockets.iter().filter(|it| !self.offline.contains(&it.page))
            {
                let message =
                    |text: &str| LiveEvent::Socket(id.clone(), SocketEvent::Message(text.to_owned()));
                events.extend(std::iter::from_fn(|| outbox.take()).map(|text| (*page, Some(message(&text)))));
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
            Effect::Ask(call, _) if is_offline => Some(LiveEvent::Answered(call, None)),
            Effect::Ask(call, body) => {
                Some(LiveEvent::Answered(call.clone(), Some(self.ask(call, &body.unwrap_or_default()))))
            }
            Effect::Socket(..) if is_offline => None,
            Effect::Socket(id, SocketCommand::Send(text)) => {
                let known = self.sockets.iter().find(|it| it.page == page && it.id == id)?;
                let (socket, outbox) = (known.socket, known.outbox.clone());
                self.tell(match ClientMessage::read(&text).unwrap() {
                    ClientMessage::Hello { token } => {
                        Command::Hello { id, socket, token: token.as_ref().map(hash), outbox }
                    }
                    message => Command::Message { id, socket, message, outbox },
                });
                None
            }
            Effect::Socket(id, command) => {
                self.close(|socket| socket.page == page && socket.id == id);
                (command == SocketCommand::Open).then(|| {
                    self.opened += 1;
                    self.sockets.push(Socket {
                        page,
                        id: id.clone(),
                        socket: SocketId(self.opened),
                        outbox: Arc::default(),
                    });
                    LiveEvent::Socket(id, SocketEvent::Opened)
                })
            }
            other => panic!("{other:?} is not for the server"),
        }
    }

    fn ask(&mut self, call: ApiCall, body: &str) -> String {
        let (reply, mut answer) = tokio::sync::oneshot::channel();
        self.tell(match call {
            ApiCall::Create => Command::Create(read_new_game(body.as_bytes()).unwrap(), reply),
            ApiCall::Lobby => Command::Lobby(reply),
            ApiCall::Join(id) => {
                let (token, player) = read_join(body.as_bytes()).unwrap();
                Command::Join { id, token, player, reply }
            }
        });
        answer.try_recv().unwrap().unwrap_or_else(|refusal| refusal.write())
    }

    fn tell(&mut self, command: Command) {
        self.rooms.handle(vec![command], self.now as u64);
    }

    fn close(&mut self, is_closed: impl Fn(&Socket) -> bool) {
        for Socket { id, socket, .. } in
            Vec::from_iter(self.sockets.extract_if(.., |socket| is_closed(socket)))
        {
            self.tell(Command::Leave(id, socket));
        }
    }
}
