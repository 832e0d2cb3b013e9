//! Everything that the page says. A [`Label`] or a [`Sentence`] names a message, and a [`Catalogue`] holds the
//! words of one language, read from its Fluent file in `www/languages/`.

mod advice;
mod bundle;
mod catalogue;
mod club;
mod coaching;
mod day;
mod fault;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod fluent;
mod label;
mod language;
mod live;
mod messages;
mod narration;
mod sentence;
mod study;
mod training;
mod variable;

pub use advice::{Advice, AdviceLabel};
pub use catalogue::Catalogue;
pub use club::{ClubLabel, ClubSentence};
pub use coaching::Coaching;
pub use day::Day;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use fluent::read_catalogue;
pub use label::{Label, Topic};
pub use language::Language;
pub use live::{LiveLabel, LiveSentence, News};
pub use messages::{Messages, Parser, Value};
pub use narration::{Courses, Narration};
pub use sentence::Sentence;
pub use study::StudyLabel;
pub use training::{FetchFailure, TrainingLabel};
