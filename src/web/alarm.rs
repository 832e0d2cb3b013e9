//! The one timer.

use wasm_bindgen::prelude::*;

use super::shell::dispatch;
use super::{now, window};
use crate::play::Action;

pub struct Alarm {
    timer: Option<i32>,
    ring: Closure<dyn Fn()>,
}

impl Alarm {
    pub fn new() -> Alarm {
        Alarm { timer: None, ring: Closure::new(|| dispatch(Action::Wake)) }
    }

    pub fn set(&mut self, time: Option<f64>) {
        if let Some(timer) = self.timer {
            window().clear_timeout_with_handle(timer);
        }
        self.timer = time.map(|time| {
            let delay = (time - now()).ceil() as i32;
            window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(
                    self.ring.as_ref().unchecked_ref(),
                    delay,
                )
                .expect("a timer can be set")
        });
    }
}
