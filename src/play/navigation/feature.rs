//! A feature lasts as long as the page. It opens its screens when it is asked to, and may work in the background.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::screen::{Host, Screen};
use crate::play::event::Event;
use crate::play::message::Message;
use crate::play::request::Request;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::widgets::element::Element;
use crate::play::widgets::ui::Place;
use crate::play::widgets::ui::Ui;

pub trait Feature {
    /// Every feature gets every request, and answers those that are its own.
    fn on_request(&mut self, request: &Request, host: &mut Host);

    /// Makes a screen of this name again after a reload, from its [`Screen::state`]. The screens under it are open.
    fn restore(&mut self, _name: &str, _state: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        None
    }

    /// Opens the first link within `text` that is its own, and tells whether there was one.
    fn open_link(&mut self, _text: &str, _: &mut Host) -> bool {
        false
    }

    /// For a message that counts even if the screen that offered it has gone.
    fn update(&mut self, _: &Message, _: &mut Host) {}

    fn on_event(&mut self, _: &Event, _: &mut Host) {}

    /// Runs after every action, once the screens have had their tick.
    fn tick(&mut self, _: &mut Host) {}

    /// When [`Feature::tick`] next has something to do.
    fn due(&self) -> Option<f64> {
        None
    }

    /// What it needs from the engine, which it gets while no screen needs anything.
    fn engine_request(&self) -> Option<EngineRequest> {
        None
    }

    /// To its present request.
    fn on_engine_answer(&mut self, _: &Answer) {}

    /// What it keeps through a reload besides its screens, under a name of its own. It comes back to [`Feature::recall`].
    fn memory(&self) -> Option<(&'static str, Value)> {
        None
    }

    fn recall(&mut self, _name: &str, _: &Value) {}

    /// Its buttons on the screens of other features.
    fn ways(&self, _: &Ui) -> Vec<(Place, Element)> {
        Vec::new()
    }

    /// A strip that is shown on every screen, for something that waits for the player.
    fn strip(&self, _: &Ui) -> Option<Element> {
        None
    }

    /// Whether the player waits for something that they would miss if the screen went to sleep.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// What the tab says before the site's own title.
    fn tab_note(&self, _: &Ui) -> Option<String> {
        None
    }
}

/// `None` if another release has written it differently.
pub fn restored<T: DeserializeOwned>(state: &Value) -> Option<T> {
    T::deserialize(state).ok()
}
