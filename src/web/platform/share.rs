//! The share sheet and the clipboard.

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::files;
use super::globals::window;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareOutcome {
    Shared,
    Copied,
    /// The user closed the share sheet.
    Cancelled,
    Failed,
}

pub fn has_share_sheet() -> bool {
    Reflect::get(&window().navigator(), &"share".into()).is_ok_and(|share| share.is_function())
}

/// Opens the share sheet, or copies the link if there is none or it fails. Words may come before the link.
pub fn share_link(link: String, done: impl FnOnce(ShareOutcome) + 'static) {
    let field = if link.contains(char::is_whitespace) { "text" } else { "url" };
    share(&with(Object::new(), field, &link.as_str().into()), link, done);
}

/// Where the share sheet takes no file, the file is saved and the text is copied.
pub fn share_file(file: &File, text: String, done: impl FnOnce(ShareOutcome) + 'static) {
    let data = with(with(Object::new(), "files", &Array::of1(file)), "text", &text.as_str().into());
    if call_now(&window().navigator(), "canShare", &data).is_some_and(|answer| answer.is_truthy()) {
        return share(&data, text, done);
    }
    files::download(&file.name(), file).expect("a file can be saved");
    copy(&text, done);
}

fn with(object: Object, field: &str, value: &JsValue) -> Object {
    Reflect::set(&object, &field.into(), value).expect("an object takes a property");
    object
}

fn share(data: &Object, link: String, done: impl FnOnce(ShareOutcome) + 'static) {
    // Safari allows these calls only while the click is being handled, so neither waits for the task to start.
    let Some(shared) = call(&window().navigator(), "share", data) else { return copy(&link, done) };
    spawn_local(async move {
        let is_cancelled = |error| Reflect::get(error, &"name".into()).is_ok_and(|name| name == "AbortError");
        match &shared.await {
            Ok(_) => done(ShareOutcome::Shared),
            Err(error) if is_cancelled(error) => done(ShareOutcome::Cancelled),
            Err(_) => copy(&link, done),
        }
    });
}

pub fn copy(text: &str, done: impl FnOnce(ShareOutcome) + 'static) {
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into()).unwrap_or_default();
    let Some(written) = call(&clipboard, "writeText", &text.into()) else {
        return done(ShareOutcome::Failed);
    };
    spawn_local(async move { done(written.await.map_or(ShareOutcome::Failed, |_| ShareOutcome::Copied)) });
}

fn call(target: &JsValue, method: &str, argument: &JsValue) -> Option<JsFuture> {
    Some(Promise::resolve(&call_now(target, method, argument)?).into())
}

/// Calls a method that many browsers lack, and that all hide from a page served without HTTPS.
fn call_now(target: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: Function = Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    method.call1(target, argument).ok()
}
