//! Keeps the position in sight: it glides to fit, and lets a large game be panned and zoomed.

use super::timeline::share;
use crate::board::geometry::{Lens, Point, Rect, Viewport};
use crate::board::scene::{coordinate_gutter, frame_margin};
use crate::rules::{Board, Bounds, Cell};

const GLIDE: f64 = 280.0;
/// Below this size, in pixels, fitted cells are hard to hit, and the player may zoom in.
const SMALLEST_COMFORTABLE: f32 = 32.0;

#[derive(Clone, Debug)]
pub struct Camera {
    viewport: Viewport,
    /// The cells to keep in sight, and the margin round them.
    content: (Bounds, Point),
    /// The content has any, as a game does and the editor's cells do not.
    has_coordinates: bool,
    pub shows_coordinates: bool,
    /// Where the player has put the view.
    manual: Option<Lens>,
    /// The lens that a glide leaves, and when.
    glide: Option<(Lens, f64)>,
}

impl Camera {
    pub fn new(viewport: Viewport) -> Camera {
        Camera {
            viewport,
            content: (Bounds::of(Cell::ORIGIN), Point::default()),
            has_coordinates: true,
            shows_coordinates: true,
            manual: None,
            glide: None,
        }
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.glide = None;
        self.set_manual(self.manual);
    }

    pub fn lens(&self, now: f64) -> Lens {
        let target = self.target();
        match self.glide {
            Some((from, start)) if now < start + GLIDE => {
                from.mix(target, ease_in_out(share(now, start, GLIDE)))
            }
            _ => target,
        }
    }

    /// When the view comes to rest.
    pub fn glide_end(&self) -> Option<f64> {
        self.glide.map(|(_, start)| start + GLIDE)
    }

    /// Keeps a new position in sight. A finished game is shown whole, so that its result can be seen.
    pub fn follow(&mut self, board: &Board) {
        let is_over = board.outcome().is_some();
        self.has_coordinates = true;
        self.content = (if is_over { board.bounds() } else { board.reach() }, frame_margin(board));
        self.set_manual(if is_over { None } else { self.manual });
        if let Some(last) = board.last_turn().next() {
            self.reveal(last.cell);
        }
    }

    /// Keeps these cells in sight, or in a zoomed view at least the one that is selected.
    pub fn follow_cells(&mut self, cells: Bounds, selected: Option<Cell>) {
        self.content = (cells, Point::default());
        self.has_coordinates = false;
        self.set_manual(self.manual);
        selected.into_iter().for_each(|cell| self.reveal(cell));
    }

    /// Shows `from` until `start`, then glides to where the view belongs.
    pub fn glide_from(&mut self, from: Lens, start: f64) {
        self.glide = (from != self.target()).then_some((from, start));
    }

    pub fn stop_gliding(&mut self) {
        self.glide = None;
    }

    pub fn can_zoom(&self) -> bool {
        self.fitted().scale < SMALLEST_COMFORTABLE
    }

    pub fn is_manual(&self) -> bool {
        self.manual.is_some()
    }

    pub fn fit(&mut self) {
        self.manual = None;
    }

    /// Zooms about `pivot`, then moves the view by `shift`.
    pub fn adjust(&mut self, factor: f32, pivot: Point, shift: Point) {
        let lens = self.manual.unwrap_or_else(|| self.fitted());
        let scale = (lens.scale * factor).min(self.largest_cell()).max(self.fitted().scale);
        let zoomed = lens.zoomed(scale / lens.scale, pivot);
        // Snapping shrinks the view a little, and would shrink the shift with it.
        let shift = shift * (scale / zoomed.snapped(self.viewport.density, pivot).scale);
        self.glide = None;
        self.set_manual(Some(Lens { origin: zoomed.origin + shift, ..zoomed }));
    }

    /// Pans a zoomed view just enough to show `cell` and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let Some(lens) = self.manual else { return };
        let centre = lens.square(cell).centre;
        let shift = self.area().grown(-1.5 * lens.scale).nearest(centre) - centre;
        self.manual = Some(Lens { origin: lens.origin + shift, ..lens });
    }

    /// Keeps a manual view on the position, and drops it once the whole position would do.
    fn set_manual(&mut self, lens: Option<Lens>) {
        let lens = lens.filter(|lens| self.can_zoom() && lens.scale > 1.01 * self.fitted().scale);
        self.manual = lens.map(|lens| {
            let centre = self.area().centre();
            Lens { origin: lens.origin + centre - lens.rect(self.content.0).nearest(centre), ..lens }
        });
    }

    fn target(&self) -> Lens {
        self.manual.unwrap_or_else(|| self.fitted()).snapped(self.viewport.density, self.area().centre())
    }

    fn fitted(&self) -> Lens {
        Lens::fitting(self.content.0, self.content.1, self.area(), self.largest_cell())
    }

    fn largest_cell(&self) -> f32 {
        if self.viewport.is_small() { 64.0 } else { 104.0 }
    }

    /// The canvas, less its padding and the coordinates.
    fn area(&self) -> Rect {
        let padded = self.viewport.rect().grown(if self.viewport.is_small() { -3.0 } else { -16.0 });
        let gutter = if self.has_coordinates && self.shows_coordinates {
            coordinate_gutter(self.viewport)
        } else {
            0.0
        };
        Rect { from: padded.from + Point::new(gutter, gutter), ..padded }
    }
}

fn ease_in_out(share: f32) -> f32 {
    if share < 0.5 { 4.0 * share.powi(3) } else { 1.0 - 4.0 * (1.0 - share).powi(3) }
}
