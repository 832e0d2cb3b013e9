//! The page's address, the share sheet and the clipboard.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;

use super::shell::dispatch;
use super::{when_settled, window};
use crate::play::{Action, ShareAction};

/// The page's address up to the first of these signs.
pub fn address_before(signs: &[char]) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(signs).next().unwrap_or_default().to_owned()
}

pub fn can_share() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

pub fn send(link: String) {
    let data = Object::new();
    _ = Reflect::set(&data, &"url".into(), &link.as_str().into());
    let Some(shared) = call(&window().navigator(), "share", &data) else { return copy(&link) };
    when_settled(&shared, move |result| {
        let is_cancelled = |error| Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
        if result.as_ref().is_err_and(|error| !is_cancelled(error)) {
            copy(&link);
        }
    });
}

fn copy(link: &str) {
    let report = |is_copied| {
        dispatch(Action::Share(if is_copied { ShareAction::Copied } else { ShareAction::Failed }))
    };
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into()).unwrap_or_default();
    match call(&clipboard, "writeText", &link.into()) {
        Some(written) => when_settled(&written, move |result| report(result.is_ok())),
        None => report(false),
    }
}

/// Calls a method that many browsers lack, and that all hide from a page served without HTTPS.
fn call(target: &JsValue, method: &str, argument: &JsValue) -> Option<Promise> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    Some(Promise::resolve(&method.call1(target, argument).ok()?))
}
