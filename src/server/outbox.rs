//! What is waiting to be written to one socket.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard};

use axum::extract::ws::Utf8Bytes;
use serde_json::json;
use tokio::sync::Notify;

use crate::live::{Refusal, RoomId};

/// A client that does not read gets no more errors than this, so it cannot fill the memory.
const MOST_ERRORS: usize = 200;

/// It holds only the newest message about each subject, so a slow reader holds up nobody.
#[derive(Default)]
pub struct Outbox {
    queue: Mutex<VecDeque<Outgoing>>,
    filled: Notify,
}

struct Outgoing {
    text: Utf8Bytes,
    /// Such as a game's id. An error has none.
    subject: Option<String>,
}

impl Outbox {
    pub fn send_latest(&self, subject: &str, text: Utf8Bytes) {
        let mut queue = self.queue();
        queue.retain(|older| older.subject.as_deref() != Some(subject));
        queue.push_back(Outgoing { text, subject: Some(subject.to_owned()) });
        drop(queue);
        self.filled.notify_one();
    }

    pub fn send_error(&self, refusal: &Refusal, game: Option<&RoomId>) {
        let mut json = json!(refusal);
        if let Some(game) = game {
            json["game"] = game.as_str().into();
        }
        let mut queue = self.queue();
        if queue.iter().filter(|older| older.subject.is_none()).count() < MOST_ERRORS {
            queue.push_back(Outgoing { text: json.to_string().into(), subject: None });
        }
        drop(queue);
        self.filled.notify_one();
    }

    pub fn send_pong(&self) {
        self.send_latest("/pong", r#"{"type":"pong"}"#.into());
    }

    pub fn take(&self) -> Option<Utf8Bytes> {
        self.queue().pop_front().map(|outgoing| outgoing.text)
    }

    pub async fn next(&self) -> Utf8Bytes {
        loop {
            if let Some(text) = self.take() {
                return text;
            }
            self.filled.notified().await;
        }
    }

    fn queue(&self) -> MutexGuard<'_, VecDeque<Outgoing>> {
        self.queue.lock().expect("nothing panics while it holds the queue")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::RefusalCode;

    #[test]
    fn a_slow_reader_gets_only_the_newest_state_and_a_bounded_number_of_errors() {
        let outbox = Outbox::default();
        for version in 0..1_000 {
            outbox.send_latest("game", version.to_string().into());
            outbox.send_error(&RefusalCode::TooFast.because("wait"), None);
        }
        let all = Vec::from_iter(std::iter::from_fn(|| outbox.take()));
        let states = Vec::from_iter(all.iter().filter(|text| !text.contains("too-fast")));
        assert_eq!((all.len(), states), (MOST_ERRORS + 1, vec![&"999".into()]));
    }
}
