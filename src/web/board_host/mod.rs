//! Puts one board on a canvas: forwards its input, and paints its scenes. A page may hold many.

mod brush;
mod events;
mod painter;
mod sprites;

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlCanvasElement};

use self::painter::Painter;
use super::platform::frames::Frames;
use super::platform::globals::document;
use super::platform::listener::{Listener, listen};
use super::platform::size::{DensityObserver, SizeObserver};
use crate::board::geometry::Viewport;
use crate::board::scene::Scene;
use crate::board::view::{BoardView, Input};

/// Dropping this unbinds everything. Keys are left to the owner, which knows what else they may mean.
pub struct BoardHost {
    canvas: HtmlCanvasElement,
    /// `None` before the first picture, and after the browser has thrown the pixels away.
    painter: Rc<Cell<Option<Painter>>>,
    /// Whether the wheel zooms the board. If not, it scrolls the page.
    can_zoom: Rc<Cell<bool>>,
    frames: Frames,
    _listeners: Vec<Listener>,
    _observers: (SizeObserver, DensityObserver),
}

impl BoardHost {
    /// `on_draw` is called when the board is to be drawn, and should call [`BoardHost::draw`]. Neither callback
    /// is called before this returns.
    pub fn new(
        canvas: HtmlCanvasElement,
        on_input: impl Fn(Input) + 'static,
        on_draw: impl Fn() + 'static,
    ) -> BoardHost {
        let on_input: Rc<dyn Fn(Input)> = Rc::new(on_input);
        let on_draw = Rc::new(on_draw);
        let (painter, can_zoom) = (Rc::new(Cell::new(None)), Rc::new(Cell::new(false)));
        let mut listeners = events::forward(&canvas, &on_input, can_zoom.clone());
        listeners.push(listen(&canvas, "contextrestored", {
            let (painter, on_draw) = (painter.clone(), on_draw.clone());
            move |_: &Event| {
                painter.set(None);
                on_draw();
            }
        }));
        let on_resize = {
            let (canvas, on_draw) = (canvas.clone(), on_draw.clone());
            move || {
                on_input(Input::Resize(events::viewport(&canvas)));
                // Waiting for the next frame would show the old picture stretched.
                on_draw();
            }
        };
        let density = DensityObserver::new(on_resize.clone());
        let size = SizeObserver::new(move |_| on_resize());
        size.observe(&canvas);
        let frames = Frames::new(move || on_draw());
        BoardHost { canvas, painter, can_zoom, frames, _listeners: listeners, _observers: (size, density) }
    }

    /// Measures the canvas now. Its size is also sent as input, before the first frame and on each change.
    pub fn viewport(&self) -> Viewport {
        events::viewport(&self.canvas)
    }

    /// Asks for a call of `on_draw` before the next frame.
    pub fn request_draw(&self) {
        self.frames.request();
    }

    /// Paints what has changed in `scene`, which shows `view` at `now`. Asks for another frame while it moves.
    pub fn draw(&mut self, view: &BoardView, scene: Scene, now: f64) {
        self.paint(scene, view.viewport().density).expect("the board can be painted");
        self.can_zoom.set(view.can_zoom());
        if view.is_moving(now) {
            self.request_draw();
        }
    }

    fn paint(&self, scene: Scene, density: f32) -> Result<(), JsValue> {
        let mut painter = self.painter.take().map_or_else(|| Painter::new(self.canvas.clone()), Ok)?;
        painter.paint(scene, density)?;
        self.painter.set(Some(painter));
        Ok(())
    }
}

/// A new canvas that shows `scene`, with `density` pixels for each of the scene's.
pub fn picture(scene: &Scene, density: f32) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    Painter::new(canvas.clone())?.paint(scene.clone(), density)?;
    Ok(canvas)
}
