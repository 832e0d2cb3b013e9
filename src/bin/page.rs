//! The page's WebAssembly. `index.html` has Trunk build it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    libtrax::web::start();
}
