//! The engine's WebAssembly, which runs in a web worker. `index.html` has Trunk build it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    libtrax::web::worker::start();
}
