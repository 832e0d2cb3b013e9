//! Has the browser compile the code for a move before the player makes one.
//!
//! Browsers compile each function of the WebAssembly when it is first called. A first move calls some four hundred new
//! ones, which on a slow phone would be a quarter of its time.

use gloo_timers::callback::Timeout;

use super::environment;
use crate::board::geometry::Viewport;
use crate::board::view::Input;
use crate::play::{Action, App, Environment};

/// Milliseconds after the start, by which the first screen has been painted.
const DELAY: u32 = 150;

/// Plays one move in an app of its own, which is never shown and whose effects are dropped.
pub fn schedule(viewport: Viewport) {
    let play = move || {
        let Some(words) = environment::first_catalogue() else { return };
        let calendar = environment::calendar();
        let mut app = App::new(&Environment::default(), words, calendar);
        app.handle(Action::Board(Input::Resize(viewport)), 0.0, calendar);
        app.handle(Action::Lay(app.board_view().board().legal_moves()[..1].to_vec()), 0.0, calendar);
        app.page();
        app.scene(100.0);
    };
    Timeout::new(DELAY, play).forget();
}
