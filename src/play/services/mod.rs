//! The app's connections to the world outside it. Each service keeps its own state, and says what it needs of the
//! browser as effects. A feature is given those that it uses.

pub mod announcer;
pub mod archives;
pub mod assets;
pub mod choices;
pub mod engine;
pub mod import;
pub mod library;
pub mod listing;
pub mod live;
mod narrator;
pub mod open_games;
pub mod playback;
pub mod progress;
pub mod reporter;
pub mod saving;
pub mod set;
pub mod sounds;
pub mod storage;
pub mod timer;
