//! Whatever a player does, in whatever order, the page holds a legal game, can be drawn, and keeps the rules in
//! `always.rs`.

use fastrand::Rng;
use libtrax::board::geometry::{Point, Viewport};
use libtrax::board::view::{Device, Input, Phase, Pointer};
use libtrax::play::action::MoveBoxAction;
use libtrax::play::event::Event;
use libtrax::play::open_game::{GameOptions, Seat, Step};
use libtrax::play::request::Request;
use libtrax::play::widgets::element::Trigger;
use libtrax::play::{Action, Preferences};
use libtrax::record::Notation;
use libtrax::rules::{Colour, Rules, Shape, Tile};

use super::always::{Records, check_clock, check_looking, check_presses, check_reload};
use super::driver::{DESKTOP, Driver, PHONE, action_of};
use super::training::serve;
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
                &[calm, shape, Action::Close, Action::Step(Step::Undo), Action::Step(Step::Redo)],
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

fn something_to_look_at(random: &mut Rng) -> Request {
    let requests = [
        Request::Help,
        Request::Settings,
        Request::Share,
        Request::Games,
        Request::Bin,
        Request::GameMenu,
        Request::NewGame(GameOptions::default()),
        Request::ChooseSeat(Colour::Black),
        Request::Friend,
        Request::Hint,
        Request::Review,
        Request::WhereItTurned,
        Request::Progress,
        Request::Explore(None),
        Request::Editor(None),
        Request::Lessons(None),
        Request::Puzzles(None),
        Request::Puzzles(Some("daily".to_owned())),
    ];
    pick(random, &requests)
}

/// Two people, the computer, a match with clocks, or a friend by links.
fn begin(seed: usize, rules: Rules) -> Driver {
    let mut driver = Driver::after("");
    let options = GameOptions { rules, ..GameOptions::default() };
    match seed % 5 {
        0 => driver.start_game(GameOptions { seats: options.seats_against(Seat::Person), ..options }),
        1 => driver.start_game(options),
        2 | 3 => driver.click_all(&["Play a friend", "At this screen", "5\u{A0}+\u{A0}3", "Start"]),
        _ => _ = driver.act(Request::StartByLinks(rules).into()),
    }
    driver
}

fn check_board(driver: &Driver) {
    let view = driver.app.board_view();
    let lens = view.lens(driver.now);
    assert!(lens.scale > 0.0 && (lens.origin.x + lens.origin.y).is_finite(), "{lens:?}");
    assert!(!driver.scene().marks.is_empty() && !driver.status().is_empty());
    assert!(board_after(view.board().rules(), &driver.moves()).tiles().eq(view.board().tiles()));
    assert_eq!(driver.browser.history.current().depth.unwrap_or(0), driver.browser.history.index);
}

/// How often each rule had something to check.
#[derive(Debug, Default)]
struct Coverage {
    longest_game: usize,
    looks: usize,
    clocks: usize,
    finished_games: usize,
}

fn walk(seed: usize, rules: Rules, coverage: &mut Coverage) {
    let mut random = Rng::with_seed(seed as u64);
    let (mut driver, mut records) = (begin(seed, rules), Records::default());
    for step in 0..200 {
        // A failing test shows the last of these lines.
        println!("seed {seed}, step {step}");
        match random.u8(..20) {
            0..3 => check_reload(&mut driver),
            3..5 => {
                coverage.looks += usize::from(check_looking(&mut driver, something_to_look_at(&mut random)))
            }
            5..7 => {
                coverage.clocks +=
                    usize::from(check_clock(&mut driver, random.bool(), pick(&mut random, &[3, 120])))
            }
            7..9 => make_a_legal_move(&mut driver, &mut random),
            _ => do_something(&mut driver, &mut random),
        }
        serve(&mut driver);
        let time = pick(&mut random, &[0.0, 16.0, 150.0, 400.0, 3000.0]);
        let before = driver.app.page().root;
        driver.wait(time);
        check_presses(&before, &driver);
        check_board(&driver);
        records.check(&mut driver);
        coverage.longest_game = coverage.longest_game.max(driver.app.board_view().board().move_count());
    }
    coverage.finished_games += records.finished;
}

#[test]
fn random_actions_keep_the_rules_that_always_hold() {
    let rounds = std::env::var("TRAX_ROUNDS").map_or(2, |rounds| rounds.parse().unwrap());
    let mut coverage = Coverage::default();
    for (round, (index, rules)) in
        (0..rounds).flat_map(|round| all_rules().enumerate().map(move |it| (round, it)))
    {
        walk(round * 101 + index, rules, &mut coverage);
    }
    let Coverage { longest_game, looks, clocks, finished_games } = coverage;
    assert!(longest_game >= 15 && looks >= 100 && clocks >= 3 && finished_games >= 3, "{coverage:?}");
}
