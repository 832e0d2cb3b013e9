//! Thin wrappers of the browser's interfaces. They report through callbacks and know nothing of the app.
//!
//! Whatever waits for something (a listener, an observer, a timer, a worker) stops when it is dropped.

pub mod address;
pub mod fetch;
pub mod files;
pub mod fluent;
pub mod frames;
pub mod globals;
pub mod history;
pub mod lifecycle;
pub mod listener;
pub mod media;
pub mod share;
pub mod size;
pub mod socket;
pub mod speaker;
pub mod storage;
pub mod timer;
pub mod wake_lock;
pub mod worker_port;
