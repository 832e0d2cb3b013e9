//! The position on show, the aim and the animation, and the scene that they make.

use super::aim::{self, Aim, Device};
use super::camera::Camera;
use super::following::Followed;
use super::gesture::Gestures;
use super::timeline::{Timeline, share};
use crate::board::geometry::{Lens, Point, Viewport};
use crate::board::scene::{
    Appearance, Details, LastMove, Marks, Progress, Scene, ShownAim, ShownLayout, Stage, first_tiles,
};
use crate::rules::{Axis, Board, Cell, IllegalMove, Move, Outcome, Rules, Tile};

const SHAKE: f64 = 240.0;
/// With reduced motion, the milliseconds between the sound of the tile laid and that of its forced tiles.
const FORCED_SOUND_DELAY: f64 = 120.0;

/// How the position on show has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is one move further on.
    Move,
    Jump,
}

pub struct BoardView {
    pub(super) board: Board,
    outcome: Option<Outcome>,
    /// How the players have ended the game here, if they have.
    ending: Option<Outcome>,
    pub(super) camera: Camera,
    pub(super) gestures: Gestures,
    pub(super) timeline: Option<Timeline>,
    /// The last change of position, until `take_change` is called.
    change: Option<Change>,
    pub(super) aim: Option<Aim>,
    pub(super) followed: Option<Followed>,
    /// When the player tried to lay the aim and was refused.
    pub(super) refused_at: Option<f64>,
    /// Where the mouse rests on the board, unless it has not moved since its player changed the position.
    pub(super) mouse: Option<Point>,
    /// When a card was pressed.
    pub(super) card_pressed_at: Option<f64>,
    /// The view and the cursor can move, but no tile is offered or laid.
    pub(super) input_locked: bool,
    /// The press under way began while input was locked, so it was not aimed at the position now on show.
    pub(super) is_press_stale: bool,
    /// The player has asked for no motion.
    pub reduced_motion: bool,
    /// The owner must update these when it changes the position.
    pub marks: Marks,
    /// So many of the first moves only set the position up, and are not marked as moves.
    pub setup_moves: usize,
    /// The board takes no input, and leaves the wheel to the page.
    pub is_view_only: bool,
    pub(super) layout: Option<ShownLayout>,
}

impl BoardView {
    pub fn new(viewport: Viewport) -> BoardView {
        BoardView {
            board: Board::new(Rules::default()),
            outcome: None,
            ending: None,
            camera: Camera::new(viewport),
            gestures: Gestures::default(),
            timeline: None,
            change: None,
            aim: None,
            followed: None,
            refused_at: None,
            mouse: None,
            card_pressed_at: None,
            input_locked: false,
            is_press_stale: false,
            reduced_motion: false,
            marks: Marks::default(),
            setup_moves: 0,
            is_view_only: false,
            layout: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome.or(self.ending)
    }

    pub fn aim(&self) -> Option<&Aim> {
        self.aim.as_ref()
    }

    /// The track along which the cursor is moving.
    pub fn followed(&self) -> Option<&Followed> {
        self.followed.as_ref()
    }

    pub fn take_change(&mut self) -> Option<Change> {
        self.change.take()
    }

    /// Why the move that the player has just tried was refused.
    pub fn refusal(&self) -> Option<IllegalMove> {
        self.refused_at.and(self.aim.as_ref()?.refusal)
    }

    pub fn viewport(&self) -> Viewport {
        self.camera.viewport()
    }

    pub fn lens(&self, now: f64) -> Lens {
        self.camera.lens(now)
    }

    pub fn can_zoom(&self) -> bool {
        !self.is_view_only && self.camera.can_zoom()
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.camera.resize(viewport);
    }

    /// The number of moves that lead to the position, but for its set-up.
    pub fn moves_played(&self) -> usize {
        self.board.move_count().saturating_sub(self.setup_moves)
    }

    pub fn shows_coordinates(&self) -> bool {
        self.camera.shows_coordinates
    }

    pub fn show_coordinates(&mut self, are_shown: bool) {
        self.camera.shows_coordinates = are_shown;
    }

    pub fn is_zoomed(&self) -> bool {
        self.camera.is_manual()
    }

    /// Shows the position after these legal moves. One move more than is on show is animated.
    pub fn show(&mut self, rules: Rules, moves: &[Move], now: f64) {
        let before = self.lens(now);
        let shown = self.board.move_count();
        if self.board.rules() != rules {
            self.board = Board::new(rules);
        } else if self.board.moves().eq(moves.iter().copied()) {
            return;
        }
        let kept = self.board.go_to(moves);
        self.outcome = self.board.outcome();
        self.camera.follow(&self.board);
        self.timeline = None;
        if !self.input_locked {
            self.mouse = None;
        }
        self.keep_only_keyboard_aim();
        let is_one_move_on = kept == shown && moves.len() == shown + 1 && self.moves_played() > 0;
        self.change = Some(if is_one_move_on { Change::Move } else { Change::Jump });
        match moves {
            _ if self.reduced_motion => self.camera.stop_gliding(),
            [first] if is_one_move_on => self.animate_move(self.lens_on_first_tile(*first), now),
            _ if is_one_move_on => self.animate_move(before, now),
            _ if kept > 0 => self.camera.glide_from(before, now),
            _ => self.camera.stop_gliding(),
        }
    }

    pub fn set_ending(&mut self, ending: Option<Outcome>) {
        if std::mem::replace(&mut self.ending, ending) != ending {
            self.keep_only_keyboard_aim();
        }
    }

    /// Shows the position at rest.
    pub fn stop_moving(&mut self) {
        self.timeline = None;
        self.camera.stop_gliding();
    }

    pub fn lock_input(&mut self, input_locked: bool) {
        if std::mem::replace(&mut self.input_locked, input_locked) != input_locked {
            self.keep_only_keyboard_aim();
        }
    }

    fn animate_move(&mut self, before: Lens, now: f64) {
        let board = &self.board;
        let locks = Axis::ALL.into_iter().any(|axis| {
            board.is_full(axis) && board.previous_bounds().length(axis) < board.bounds().length(axis)
        });
        let timeline = Timeline::new(now, board.last_turn().len() - 1, locks, board.win().is_some());
        self.camera.glide_from(before, timeline.chain_end());
        self.timeline = Some(timeline);
    }

    /// The lens that puts the first tile where it lay on the first screen.
    fn lens_on_first_tile(&self, first: Move) -> Lens {
        let [(cross, left), (_, right)] = first_tiles(self.viewport());
        let square = if first.tile == cross { left } else { right };
        Lens { origin: square.inset(0.0).from, scale: square.size }
    }

    /// When the last move's tiles have all landed.
    pub fn chain_end(&self) -> Option<f64> {
        self.timeline.as_ref().map(Timeline::chain_end)
    }

    /// How long after the last move's start each of its tiles lands.
    pub fn landings(&self) -> Vec<f64> {
        let at_once = || [0.0, FORCED_SOUND_DELAY].into_iter().take(self.board.last_turn().len()).collect();
        self.timeline.as_ref().map_or_else(at_once, Timeline::landings)
    }

    /// Whether a later instant may look different.
    pub fn is_moving(&self, now: f64) -> bool {
        let ends = [
            self.timeline.as_ref().map(Timeline::end),
            self.camera.glide_end(),
            self.refused_at.map(|at| at + SHAKE),
        ];
        ends.into_iter().flatten().any(|end| now < end && end.is_finite())
    }

    pub fn scene(&self, appearance: Appearance, now: f64) -> Scene {
        if let Some(layout) = &self.layout {
            return layout.scene(self.viewport(), self.lens(now), appearance);
        }
        let mut stage = Stage::new(&self.board, self.viewport(), self.lens(now), appearance);
        let last_move = match self.moves_played() {
            0 => LastMove::Unmarked,
            _ if self.reduced_motion => LastMove::Numbers,
            _ => LastMove::Dots,
        };
        stage.details = Details {
            playable: self.ending.is_none() && !self.is_view_only,
            coordinates: self.shows_coordinates(),
            last_move,
        };
        stage.progress = self.timeline.as_ref().map_or(Progress::DONE, |timeline| timeline.progress(now));
        stage.aim = if stage.progress.step.is_none() {
            self.aim.as_ref().map(|aim| self.shown_aim(aim, now))
        } else {
            None
        };
        let mut marks = self.marks.clone();
        marks.tracks.extend(self.followed.as_ref().map(|followed| followed.track.clone()));
        stage.marks = Some(&marks);
        stage.scene()
    }

    fn shown_aim<'a>(&self, aim: &'a Aim, now: f64) -> ShownAim<'a> {
        ShownAim {
            cell: aim.cell,
            tile: aim.tile,
            forced: &aim.forced,
            // The keyboard passes over tiles and distant cells on its way; that is no mistake.
            refusal: if aim.tile.is_some() || self.refused_at.is_some() { aim.refusal } else { None },
            exits: if aim.device == Device::Mouse { aim::exits(&self.board, aim.cell) } else { Vec::new() },
            shake: match self.refused_at {
                Some(at) if !self.reduced_motion => shake(share(now, at, SHAKE)),
                _ => 0.0,
            },
        }
    }
}

/// What every kind of input does to the aim and the camera.
impl BoardView {
    pub(super) fn last_cell(&self) -> Cell {
        self.board.last_turn().next().map_or(Cell::ORIGIN, |last| last.cell)
    }

    /// After the position has changed, only the keyboard's cursor still means something: it goes to the last move.
    fn keep_only_keyboard_aim(&mut self) {
        self.followed = None;
        let had_cursor = self.aim.as_ref().is_some_and(|aim| aim.device == Device::Keyboard);
        self.set_aim(had_cursor.then(|| Aim::at_cell(&self.board, Device::Keyboard, self.last_cell())));
    }

    /// Keeps the cell aimed at, and changes the tile.
    pub(super) fn aim_with(&mut self, device: Device, tile: Tile) {
        let aim =
            self.aim.as_ref().map(|aim| Aim::with_tile(&self.board, device, Move { cell: aim.cell, tile }));
        self.set_aim(aim);
    }

    pub(super) fn set_aim(&mut self, aim: Option<Aim>) {
        let is_over = self.outcome().is_some();
        let aim = aim.filter(|aim| !self.input_locked || aim.device == Device::Keyboard);
        self.aim = aim.map(|aim| {
            if is_over {
                Aim { tile: None, forced: Vec::new(), refusal: Some(IllegalMove::GameOver), ..aim }
            } else if self.input_locked {
                Aim { tile: None, forced: Vec::new(), refusal: None, ..aim }
            } else {
                aim
            }
        });
        self.refused_at = None;
        self.followed.take_if(|followed| self.aim.as_ref().is_none_or(|aim| aim.cell != followed.cell()));
    }

    pub(super) fn drop_aim_of(&mut self, device: Device) {
        if self.aim.as_ref().is_some_and(|aim| aim.device == device) {
            self.set_aim(None);
        }
    }

    pub(super) fn lay(&mut self, now: f64) -> Option<Move> {
        let aim = self.aim.as_ref()?;
        self.refused_at = aim.refusal.map(|_| now);
        if aim.refusal.is_none() { aim.chosen() } else { None }
    }

    pub(super) fn finish_animation(&mut self, now: f64) {
        if self.timeline.take().is_some_and(|timeline| now < timeline.chain_end()) {
            self.glide_after(now, |_| {});
        }
    }

    /// Makes a change, and glides from the view as it is to where it then belongs.
    pub(super) fn glide_after(&mut self, now: f64, change: impl FnOnce(&mut BoardView)) {
        let before = self.lens(now);
        change(self);
        if self.reduced_motion { self.camera.stop_gliding() } else { self.camera.glide_from(before, now) }
    }
}

/// Three swings that die away.
fn shake(share: f32) -> f32 {
    let swing = ((share * 3.0 + 0.25).fract() - 0.5).abs() * 4.0 - 1.0;
    0.08 * swing * (1.0 - share)
}
