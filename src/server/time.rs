//! The time of day. Games are played by another, which stands while the server is down.

use std::time::{SystemTime, UNIX_EPOCH};

/// In milliseconds since 1970.
pub fn wall_time() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
