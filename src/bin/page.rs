//! The page's WebAssembly. `index.html` has Trunk build it.

/// Faster than the default, and a frame makes hundreds of small paths.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    libtrax::web::start();
}
