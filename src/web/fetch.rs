//! Fetches the lessons or the puzzles.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::shell::dispatch;
use super::{document, when_settled, window};
use crate::play::{Action, Material, TrainingAction};

#[wasm_bindgen]
extern "C" {
    type Response;
    #[wasm_bindgen(method, getter)]
    fn ok(this: &Response) -> bool;
    #[wasm_bindgen(method)]
    fn text(this: &Response) -> Promise;
}

pub fn fetch(material: Material) {
    let report = move |text| dispatch(Action::Training(TrainingAction::Fetched(material, text)));
    let Some(address) = address(material) else { return report(None) };
    when_settled(&window().fetch_with_str(&address), move |response| {
        match response.ok().map(JsValue::unchecked_into::<Response>).filter(Response::ok) {
            Some(response) => {
                when_settled(&response.text(), move |text| report(text.ok().and_then(|it| it.as_string())))
            }
            None => report(None),
        }
    });
}

/// Each release names its files by their content, so that a page can only meet its own.
fn address(material: Material) -> Option<String> {
    document().query_selector(&format!("meta[name='{}']", material.file())).ok()??.get_attribute("content")
}
