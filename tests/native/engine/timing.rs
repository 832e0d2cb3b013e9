//! Time limits, on a made-up clock.

use std::cell::Cell;

use libtrax::engine::{Host, Limits};
use libtrax::rules::Variant;

use super::{positions, small_engine};
use crate::games::board_after;

/// Each look at this clock takes a quarter of a millisecond.
#[derive(Default)]
struct Ticking {
    time: Cell<f64>,
    stop_at: Option<f64>,
}

impl Host for Ticking {
    fn now(&self) -> f64 {
        self.time.replace(self.time.get() + 0.25)
    }

    fn should_stop(&mut self) -> bool {
        self.stop_at.is_some_and(|stop_at| self.now() >= stop_at)
    }
}

#[test]
fn a_search_uses_its_time_and_no_more() {
    let board = board_after(Variant::EightByEight, "@0+ B1/");
    let report = small_engine().think(&board, Limits::milliseconds(20.0), &mut Ticking::default()).unwrap();
    assert!((18.0..=20.0).contains(&report.milliseconds), "{}", report.milliseconds);
}

#[test]
fn a_search_with_no_limit_ends_when_told_to() {
    let board = board_after(Variant::Unlimited, "@0+ B1/");
    let mut host = Ticking { stop_at: Some(10.0), ..Ticking::default() };
    assert!(small_engine().think(&board, Limits::default(), &mut host).unwrap().milliseconds < 12.0);
}

#[test]
fn a_search_long_enough_for_the_threat_solver_also_works_on_an_empty_board() {
    let board = board_after(Variant::EightByEight, "");
    let report = small_engine().think(&board, Limits::nodes(150_000), &mut Ticking::default()).unwrap();
    assert!(board.legal_moves().contains(&report.best_move()));
}

#[test]
fn no_time_at_all_still_gives_a_legal_move() {
    let mut engine = small_engine();
    for board in positions(4, 1) {
        let report = engine.think(&board, Limits::milliseconds(0.0), &mut Ticking::default()).unwrap();
        assert!(board.legal_moves().contains(&report.best_move()));
    }
}
