//! The browser's side of the page: it paints scenes, keeps the DOM like the view, and forwards events.
//! It knows no rule and makes no decision.

mod alarm;
mod canvas;
mod dom;
mod environment;
mod events;
mod port;
mod shell;
mod storage;
pub mod worker;

pub use shell::start;

fn window() -> web_sys::Window {
    web_sys::window().expect("the page runs in a window")
}

fn document() -> web_sys::Document {
    window().document().expect("a window has a document")
}

/// Milliseconds since the page was opened.
fn now() -> f64 {
    window().performance().expect("a window has a clock").now()
}
