//! Puts a [`Viewer`] on a canvas. `www/viewer/` has the element round it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::JsValue;
use web_sys::HtmlCanvasElement;

use super::board_host::BoardHost;
use super::platform::globals::now;
use super::platform::media::{REDUCED_MOTION, matches};
use super::platform::timer::Timer;
use crate::board::scene::Theme;
use crate::board::view::Input;
use crate::play::viewer::Viewer;
use crate::record::{Cause, LinkError, MoveFault, ReadError};
use crate::rules::IllegalMove;

struct Shown {
    viewer: Viewer,
    host: BoardHost,
    timer: Timer,
    theme: Theme,
    on_change: Function,
}

/// Dropping this unbinds everything.
pub struct ViewerHost(Rc<RefCell<Option<Shown>>>);

impl ViewerHost {
    /// `on_change` gets the state as JSON. An error is JSON too.
    pub fn new(canvas: HtmlCanvasElement, text: &str, on_change: Function) -> Result<ViewerHost, String> {
        let slot = Rc::new(RefCell::new(None));
        let [for_input, for_drawing, for_timer] = [(); 3].map(|()| Rc::downgrade(&slot));
        let on_input = move |input| {
            if let Input::Resize(viewport) = input {
                with(&for_input, |shown| shown.viewer.board.resize(viewport));
            }
        };
        let host = BoardHost::new(canvas, on_input, move || with(&for_drawing, Shown::draw));
        let timer = Timer::new(move || with(&for_timer, Shown::update));
        let viewer = Viewer::open(text, host.viewport(), now()).map_err(describe)?;
        slot.replace(Some(Shown { viewer, host, timer, theme: Theme::Light, on_change }));
        Ok(ViewerHost(slot))
    }

    /// As JSON.
    pub fn contents(&self) -> String {
        self.0.borrow().as_ref().map(|shown| json(&shown.viewer.contents())).unwrap_or_default()
    }

    pub fn change(&self, change: impl FnOnce(&mut Viewer)) {
        with(&Rc::downgrade(&self.0), |shown| {
            change(&mut shown.viewer);
            shown.update();
        });
    }

    pub fn set_theme(&self, theme: Theme) {
        with(&Rc::downgrade(&self.0), |shown| {
            shown.theme = theme;
            shown.update();
        });
    }
}

impl Shown {
    fn update(&mut self) {
        self.viewer.board.reduced_motion = matches(REDUCED_MOTION);
        self.timer.set(self.viewer.tick(now()));
        self.host.request_draw();
        _ = self.on_change.call1(&JsValue::NULL, &json(&self.viewer.state()).into());
    }

    fn draw(&mut self) {
        let now = now();
        self.host.draw(&self.viewer.board, self.viewer.scene(self.theme, now), now);
    }
}

fn with(slot: &Weak<RefCell<Option<Shown>>>, task: impl FnOnce(&mut Shown)) {
    if let Some(slot) = slot.upgrade()
        && let Ok(Some(shown)) = slot.try_borrow_mut().as_deref_mut()
    {
        task(shown);
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

#[derive(Serialize)]
struct ErrorJson {
    /// A message's id.
    cause: &'static str,
    line: Option<usize>,
    number: Option<usize>,
    text: String,
}

/// The element has no Fluent library, so these are messages without variables.
fn describe(ReadError { line, number, text, cause, .. }: ReadError) -> String {
    let cause = match cause {
        Cause::Link(LinkError::NotAGame) => "cause-no-game",
        Cause::Link(LinkError::CutShort) => "cause-link-cut-short",
        Cause::Link(LinkError::Altered) => "cause-link-altered",
        Cause::Link(LinkError::TooLarge) => "cause-link-too-large",
        Cause::Link(LinkError::NewerVersion) | Cause::NewerVersion => "cause-newer-version",
        Cause::SeveralGames => "cause-several-games",
        Cause::UnknownVariant => "cause-unknown-variant",
        Cause::Move(MoveFault::Notation(_)) => "how-to-write-a-move",
        Cause::Move(MoveFault::Illegal(refusal, _)) => match refusal {
            IllegalMove::GameOver => "refusal-game-over",
            IllegalMove::NotAFirstMove => "refusal-not-a-first-move",
            IllegalMove::Occupied => "refusal-occupied",
            IllegalMove::NotTouching => "refusal-not-touching",
            IllegalMove::Mismatch => "refusal-mismatch",
            IllegalMove::FrameFull { .. } | IllegalMove::SizeLimit { .. } => "study-too-large",
            IllegalMove::ThreeTracks { .. } => "study-about-third-track",
        },
        _ => "viewer-other-format",
    };
    json(&ErrorJson { cause, line, number, text })
}
