//! The server's log. It holds no names, keys, tokens, club codes or addresses, and no whole id of a game, which would
//! let a reader watch it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A trouble that goes on is logged so often.
const REPEAT_INTERVAL: Duration = Duration::from_secs(60);

/// For what can happen many times a second.
pub fn trouble(kind: &'static str, message: impl Display) {
    static LOGGED: Mutex<BTreeMap<&str, Instant>> = Mutex::new(BTreeMap::new());
    let mut logged = LOGGED.lock().expect("nothing panics while it holds the times");
    if logged.get(kind).is_none_or(|last| last.elapsed() >= REPEAT_INTERVAL) {
        logged.insert(kind, Instant::now());
        tracing::warn!("{message}");
    }
}
