//! Keeps the screen from going to sleep, where the browser allows it.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Event;

use super::globals::{document, window};
use super::listener::{Listener, listen};

#[wasm_bindgen]
extern "C" {
    type Locks;
    #[wasm_bindgen(method, catch)]
    fn request(this: &Locks, kind: &str) -> Result<Promise, JsValue>;
    type Sentinel;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// It holds for as long as it lives.
pub struct WakeLock {
    _listener: Listener,
}

impl WakeLock {
    pub fn hold() -> WakeLock {
        let held = Rc::default();
        request(&held);
        // The browser lets go whenever the page is hidden.
        WakeLock { _listener: listen(&document(), "visibilitychange", move |_: &Event| request(&held)) }
    }
}

fn request(held: &Rc<RefCell<Option<Held>>>) {
    let held = Rc::downgrade(held);
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into()).unwrap_or_default();
    let Ok(promise) = locks.unchecked_into::<Locks>().request("screen") else { return };
    spawn_local(async move {
        let lock = JsFuture::from(promise).await.ok().map(|sentinel| Held(sentinel.unchecked_into()));
        if let Some(held) = held.upgrade() {
            held.replace(lock);
        }
    });
}
