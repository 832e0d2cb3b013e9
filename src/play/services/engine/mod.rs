//! The engine as the page uses it: in workers that speak UGI. Nothing here knows what an answer is for.

mod client;
mod pool;
mod request;

pub use client::Delay;
pub use pool::Engines;
pub use request::{Answer, EngineRequest, EngineTask};
