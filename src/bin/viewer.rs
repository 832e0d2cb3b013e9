//! The WebAssembly of `<trax-board>`. `index.html` has Trunk build it.

/// The library's exports would be linked into every binary, so these are here.
#[cfg(target_arch = "wasm32")]
mod exports {
    use js_sys::Function;
    use libtrax::board::scene::Theme;
    use libtrax::play::open_game::Step;
    use libtrax::web::viewer::ViewerHost;
    use wasm_bindgen::prelude::*;
    use web_sys::HtmlCanvasElement;

    #[wasm_bindgen]
    pub struct Viewer(ViewerHost);

    #[wasm_bindgen]
    impl Viewer {
        #[wasm_bindgen(constructor)]
        pub fn new(canvas: HtmlCanvasElement, text: &str, on_change: Function) -> Result<Viewer, String> {
            ViewerHost::new(canvas, text, on_change).map(Viewer)
        }

        pub fn contents(&self) -> String {
            self.0.contents()
        }

        pub fn command(&self, name: &str) {
            self.0.change(|viewer| match name {
                "first" => viewer.step(Step::First),
                "previous" => viewer.step(Step::Previous),
                "next" => viewer.step(Step::Next),
                "last" => viewer.step(Step::Last),
                "up" => viewer.step(Step::Alternative(-1)),
                "down" => viewer.step(Step::Alternative(1)),
                _ => viewer.toggle_playback(),
            });
        }

        pub fn visit(&self, place: usize) {
            self.0.change(|viewer| viewer.visit(place));
        }

        #[wasm_bindgen(js_name = setDark)]
        pub fn set_dark(&self, is_dark: bool) {
            self.0.set_theme(if is_dark { Theme::Dark } else { Theme::Light });
        }
    }
}

fn main() {}
