//! Fetches text.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, Headers, RequestInit, Response};

use super::globals::window;

pub struct FetchedText {
    /// The status says that all went well.
    pub is_ok: bool,
    pub text: String,
}

pub struct Request {
    pub method: &'static str,
    pub address: String,
    pub body: Option<String>,
    pub authorization: Option<String>,
}

impl Request {
    pub fn get(address: String) -> Request {
        Request { method: "GET", address, body: None, authorization: None }
    }
}

/// Reports `None` if no whole answer has come within `timeout` milliseconds.
pub fn text(request: Request, timeout: u32, done: Box<dyn FnOnce(Option<FetchedText>)>) {
    spawn_local(async move { done(send(request, timeout).await) });
}

async fn send(
    Request { method, address, body, authorization }: Request,
    timeout: u32,
) -> Option<FetchedText> {
    let (controller, options, headers) =
        (AbortController::new().ok()?, RequestInit::new(), Headers::new().ok()?);
    options.set_signal(Some(&controller.signal()));
    options.set_method(method);
    options.set_body(&body.into());
    if let Some(authorization) = authorization {
        headers.set("Authorization", &authorization).ok()?;
    }
    options.set_headers(&headers);
    let _deadline = Timeout::new(timeout, move || controller.abort());
    let response = JsFuture::from(window().fetch_with_str_and_init(&address, &options)).await.ok()?;
    let response: Response = response.unchecked_into();
    Some(FetchedText {
        is_ok: response.ok(),
        text: JsFuture::from(response.text().ok()?).await.ok()?.as_string()?,
    })
}
