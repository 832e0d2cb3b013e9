//! Plays a line back, a move at a time.

use super::timer::Pause;
use crate::board::view::BoardView;
use crate::play::open_game::{Cursor, Step};

/// Milliseconds from the last tile of one move to the next move.
const PAUSE: f64 = 900.0;

#[derive(Default)]
pub enum Playback {
    #[default]
    Stopped,
    Starting,
    Running(Pause),
}

impl Playback {
    pub fn start(&mut self) {
        *self = Playback::Starting;
    }

    pub fn stop(&mut self) {
        *self = Playback::Stopped;
    }

    pub fn is_running(&self) -> bool {
        !matches!(self, Playback::Stopped)
    }

    /// The step that is due. At the end of the line it starts from the beginning, and with no cursor it stops.
    pub fn next_step(&mut self, cursor: Option<&Cursor>, now: f64) -> Option<Step> {
        match (&mut *self, cursor) {
            (Playback::Starting, Some(cursor)) => {
                *self = Playback::Running(Pause::default());
                Some(if cursor.next_move().is_some() { Step::Next } else { Step::First })
            }
            (Playback::Running(pause), Some(_)) => pause.finish(now).then_some(Step::Next),
            _ => {
                self.stop();
                None
            }
        }
    }

    pub fn on_shown(&mut self, cursor: Option<&Cursor>, board: &BoardView, now: f64) {
        match self {
            Playback::Running(pause) if cursor.and_then(Cursor::next_move).is_some() => {
                pause.start(PAUSE, board, now)
            }
            _ => self.stop(),
        }
    }

    pub fn due(&self) -> Option<f64> {
        if let Playback::Running(pause) = self { pause.end() } else { None }
    }
}
