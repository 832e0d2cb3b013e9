//! Fetches the lessons or the puzzles.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::shell::dispatch;
use super::{when_settled, window};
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
    when_settled(&window().fetch_with_str(&material.address()), move |response| {
        match response.ok().map(JsValue::unchecked_into::<Response>).filter(Response::ok) {
            Some(response) => {
                when_settled(&response.text(), move |text| report(text.ok().and_then(|it| it.as_string())))
            }
            None => report(None),
        }
    });
}
