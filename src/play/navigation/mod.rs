//! The one stack of screens and dialogs, and what a feature and its screens provide.

mod feature;
mod history;
mod host;
mod screen;
mod stack;
mod tab;

pub use feature::{Feature, restored};
pub use history::{Arrival, BrowserHistory};
pub use host::{Change, ScreenId};
pub use screen::{AttackMarks, BoardInput, Cover, Host, Layer, Screen, Shown, TypedGames, View, state_of};
pub use stack::Stack;
pub use tab::{SavedScreen, TabNote};
