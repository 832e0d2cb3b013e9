//! Web Push (RFC 8030, 8291 and 8292). Threads of its own do the sending, so that no move waits for it.

mod keys;
mod notification;
mod sender;
mod subscription;

pub use keys::PushKeys;
pub use notification::{Notification, Push};
pub use sender::Pusher;
pub use subscription::{PushServices, Subscription};
