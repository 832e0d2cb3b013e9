//! Files coming in, and pictures going out.

use wasm_bindgen::JsValue;

use crate::board::scene::{PNG_DENSITY, Scene};
use crate::play::Action;
use crate::play::request::{FileArrival, Request};
use crate::record::import::File;
use crate::record::{Cause, Reader};
use crate::text::{Label, Sentence};
use crate::web::board_host;
use crate::web::platform::files::{self, Contents};
use crate::web::platform::share::{self, ShareOutcome};

pub fn read(arrival: FileArrival, chosen: Vec<web_sys::File>, dispatch: fn(Action)) {
    if chosen.is_empty() {
        return;
    }
    if chosen.iter().map(|file| file.size()).sum::<f64>() > Reader::MOST_BYTES as f64 {
        return dispatch(Request::Files(arrival, Err(Sentence::Cause(Cause::TooLarge))).into());
    }
    files::read(chosen, move |contents| {
        let file = |Contents { name, bytes }| File { name, bytes };
        let files = contents.map(|contents| contents.into_iter().map(file).collect());
        dispatch(Request::Files(arrival, files.ok_or(Label::FileUnavailable.into())).into());
    });
}

pub fn save_png(name: String, scene: &Scene) -> Result<(), JsValue> {
    files::make_png(name, &board_host::picture(scene, PNG_DENSITY)?, |file| {
        _ = files::download(&file.name(), &file)
    })
}

pub fn share_png(
    name: String,
    scene: &Scene,
    text: String,
    done: impl FnOnce(ShareOutcome) + 'static,
) -> Result<(), JsValue> {
    files::make_png(name, &board_host::picture(scene, PNG_DENSITY)?, move |file| {
        share::share_file(&file, text, done)
    })
}
