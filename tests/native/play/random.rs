//! Whatever a player does, in whatever order, the page holds a legal game, has saved it, and can be drawn.

use fastrand::Rng;
use libtrax::board::geometry::{Point, Viewport};
use libtrax::board::view::{Device, Input, Phase, Pointer};
use libtrax::play::action::{Event, GameAction, MoveBoxAction};
use libtrax::play::open_game::{Seat, Setup, Step};
use libtrax::play::widgets::element::Trigger;
use libtrax::play::{Action, Preferences};
use libtrax::record::Notation;
use libtrax::rules::{Shape, Tile};

use super::driver::{DESKTOP, Driver, PHONE, action_of};
use crate::games::{all_rules, board_after};

const KEYS: &str =
    "ArrowUp,ArrowDown,ArrowLeft,ArrowRight, ,Enter,Escape,Home,End,PageDown,PageUp,.,?,1,3,+,/,\\,b,@";
const TEXTS: [&str; 8] =
    ["", "b1+", "@0/", "A0\\ A0/", "ZZ999+", "A99999999999/", "příliš žluťoučký kůň", "@0"];
const SLIVER: Viewport = Viewport { width: 1.0, height: 30.0, density: 0.3 };

fn pick<T: Clone>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())].clone()
}

fn do_something(driver: &mut Driver, random: &mut Rng) {
    let viewport = driver.app.board_view().viewport();
    let at = Point::new(random.f32() * viewport.width, random.f32() * viewport.height);
    let device = pick(random, &[Device::Mouse, Device::Touch]);
    match random.u8(..28) {
        0..4 => driver.tap(device, at),
        4..7 => {
            let phase = pick(random, &[Phase::Down, Phase::Move, Phase::Up, Phase::Lost]);
            driver.input(Input::Pointer(Pointer { phase, id: random.i32(0..2), device, at }));
        }
        7..10 => driver.press(&[pick(random, &Vec::from_iter(KEYS.split(',')))]),
        10..14 => make_a_legal_move(driver, random),
        14 => driver.enter(pick(random, &TEXTS)),
        15..20 => use_a_control(driver, random),
        20 => driver.input(Input::Wheel(random.f32() * 600.0 - 400.0, at)),
        21 => driver.input(Input::Resize(pick(random, &[PHONE, DESKTOP, SLIVER]))),
        22 => driver.input(Input::ChooseCard(pick(random, &Tile::ALL))),
        23 if driver.browser.history.index > 0 => driver.go(-1),
        23..27 => be_the_worker(driver, random),
        _ => {
            let calm = Action::Event(Event::Preferences(Preferences {
                reduced_motion: random.bool(),
                ..Default::default()
            }));
            let shape = Action::MoveBox(MoveBoxAction::TypeShape(pick(random, &Shape::ALL)));
            driver.act(pick(
                random,
                &[calm, shape, Action::CloseDialog, Action::Step(Step::Undo), Action::Step(Step::Redo)],
            ));
        }
    }
}

fn make_a_legal_move(driver: &mut Driver, random: &mut Rng) {
    let board = driver.app.board_view().board();
    match random.choice(board.legal_moves()) {
        Some(chosen) => driver.enter(&Notation::of(chosen, board).to_string()),
        None => _ = driver.act(Action::Step(Step::Undo)),
    }
}

fn be_the_worker(driver: &mut Driver, random: &mut Rng) {
    let board = driver.app.board_view().board();
    let best = random.choice(board.legal_moves()).map(|chosen| Notation::of(chosen, board).to_string());
    match (driver.browser.worker, random.u8(..10)) {
        (None, _) => {}
        (_, 0) => driver.fail_worker(),
        (_, 1) => driver.say(&format!("bestmove {}", pick(random, &TEXTS))),
        _ => ["ready".to_owned(), format!("bestmove {}", best.unwrap_or_default())]
            .iter()
            .for_each(|line| driver.say(line)),
    }
}

fn use_a_control(driver: &mut Driver, random: &mut Rng) {
    let trigger =
        pick(random, &[Trigger::Click, Trigger::Click, Trigger::Input, Trigger::Press, Trigger::Release]);
    let actions = Vec::from_iter(driver.elements().iter().filter_map(|element| action_of(element, trigger)));
    if let Some(action) = random.choice(actions) {
        driver.act(action);
    }
}

#[test]
fn random_actions_leave_a_legal_game_that_can_be_drawn() {
    let mut longest = 0;
    for (seed, rules) in (0..3).flat_map(|_| all_rules()).enumerate() {
        let mut random = Rng::with_seed(seed as u64);
        let mut driver = Driver::after("");
        let setup = Setup { rules, ..Setup::default() };
        let players = setup.seats_against([Seat::Person, Seat::gentle(), Seat::Person][seed % 3]);
        driver.act(Action::Game(GameAction::Start(Setup { seats: players, ..setup })));
        for _ in 0..250 {
            do_something(&mut driver, &mut random);
            driver.wait(pick(&mut random, &[0.0, 16.0, 150.0, 400.0, 3000.0]));
            let table = driver.app.board_view();
            let lens = table.lens(driver.now);
            assert!(lens.scale > 0.0 && (lens.origin.x + lens.origin.y).is_finite(), "seed {seed}: {lens:?}");
            assert!(!driver.scene().marks.is_empty() && !driver.status().is_empty(), "seed {seed}");
            assert!(board_after(table.board().rules(), &driver.moves()).tiles().eq(table.board().tiles()));
            assert_eq!(driver.browser.history.current().depth.unwrap_or(0), driver.browser.history.index);
            // A reload closes every mode, and shows the game under them.
            let is_game = driver.browser.history.index == 0;
            if random.u8(..10) == 0 && is_game && !driver.moves().is_empty() {
                assert_eq!(driver.reloaded().moves(), driver.moves(), "seed {seed}");
            }
            longest = longest.max(table.board().move_count());
        }
    }
    assert!(longest >= 15, "the longest game had only {longest} moves");
}
