//! Everything that touches the browser. It knows no rule and makes no decision.
//!
//! `platform` wraps the browser's interfaces, `board_host` puts one board on a canvas, and `page` ties both to
//! the app. Each uses only those before it.

#[cfg(feature = "site")]
pub mod animator_worker;
#[cfg(feature = "site")]
mod archive_worker;
pub mod board_host;
mod page;
pub mod platform;
#[cfg(feature = "site")]
pub mod reader_worker;
pub mod viewer;
pub mod worker;
#[cfg_attr(not(feature = "site"), allow(dead_code))]
mod worker_scope;

pub use page::start;
