//! What every route and socket has.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;

use tokio::sync::oneshot;

use super::command::{Answer, Call, Command, SocketId};
use super::limits::Limits;
use super::push::PushServices;
use crate::live::{Refusal, RefusalCode};

pub struct Shared {
    pub limits: Arc<Limits>,
    pub push_services: PushServices,
    pub push_key: String,
    commands: Sender<Command>,
    sockets_opened: AtomicU64,
}

impl Shared {
    pub fn new(
        limits: Limits,
        push_services: PushServices,
        push_key: String,
        commands: Sender<Command>,
    ) -> Shared {
        Shared {
            limits: Arc::new(limits),
            push_services,
            push_key,
            commands,
            sockets_opened: AtomicU64::new(0),
        }
    }

    pub fn next_socket(&self) -> SocketId {
        SocketId(self.sockets_opened.fetch_add(1, Ordering::Relaxed))
    }

    pub fn tell(&self, command: Command) {
        // The writer outlives every sender, unless it has panicked, and then the server is stopping.
        _ = self.commands.send(command);
    }

    pub async fn ask(&self, call: Call) -> Result<Answer, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.tell(Command::Http(call, reply));
        answer.await.unwrap_or_else(|_| Err(RefusalCode::Storage.because("the server is stopping")))
    }
}
