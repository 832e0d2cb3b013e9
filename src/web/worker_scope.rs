//! What the workers share: their end of the messages, the files that come with one, and the engine's files.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::engine::book::Book;
use crate::record::import::{File, Request};
use crate::rules::Rules;

#[wasm_bindgen]
extern "C" {
    type RequestEvent;
    #[wasm_bindgen(method, getter)]
    fn data(event: &RequestEvent) -> RequestData;

    /// What `page/workers.rs` posts.
    pub type RequestData;
    #[wasm_bindgen(method, getter)]
    pub fn text(request: &RequestData) -> String;
    #[wasm_bindgen(method, getter)]
    fn files(request: &RequestData) -> Vec<FileData>;
    #[wasm_bindgen(method, getter)]
    fn variant(request: &RequestData) -> Option<String>;

    type FileData;
    #[wasm_bindgen(method, getter)]
    fn name(file: &FileData) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(file: &FileData) -> Vec<u8>;

    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: &JsValue);
    #[wasm_bindgen(js_name = postMessage)]
    pub fn post(message: &JsValue);

    fn fetch(address: &str, options: &Object) -> Promise;
    type Response;
    #[wasm_bindgen(method, js_name = arrayBuffer)]
    fn array_buffer(response: &Response) -> Promise;

    /// The addresses of the engine's files, which the build puts into the worker's script.
    #[wasm_bindgen(thread_local_v2, js_name = traxEngineFiles)]
    static ENGINE_FILES: Array;
}

/// Posts "ready", since an earlier message would be dropped. An error or a panic raises the worker's `error` event.
pub fn serve(handle: impl Fn(RequestData) -> Result<(), JsError> + 'static) {
    console_error_panic_hook::set_once();
    let listener = Closure::<dyn Fn(RequestEvent) -> Result<(), JsError>>::new(move |event: RequestEvent| {
        handle(event.data())
    });
    add_event_listener("message", &listener.into_js_value());
    post(&"ready".into());
}

impl RequestData {
    pub fn read_files(&self) -> Result<Request, JsError> {
        let files = self.files().iter().map(|file| File { name: file.name(), bytes: file.bytes() }).collect();
        Ok(Request { files, variant: self.variant().map(|name| name.parse()).transpose()? })
    }
}

/// `None` if the site has no book for these rules, or it cannot be fetched.
pub async fn fetch_book(Rules { variant, no_moves }: Rules) -> Option<Book> {
    String::from_utf8(fetch_bytes(&format!("book-{variant}-{no_moves}")).await?).ok()?.parse().ok()
}

/// The engine's file whose name starts so.
pub async fn fetch_bytes(name: &str) -> Option<Vec<u8>> {
    let is_wanted = |address: &String| address.starts_with(name);
    let address =
        ENGINE_FILES.with(|files| files.iter().filter_map(|address| address.as_string()).find(is_wanted))?;
    // The browser's cache may hold an error from the midst of a deploy.
    let options = Object::new();
    Reflect::set(&options, &"cache".into(), &"no-cache".into()).ok()?;
    let response: Response = JsFuture::from(fetch(&address, &options)).await.ok()?.unchecked_into();
    Some(js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer()).await.ok()?).to_vec())
}
