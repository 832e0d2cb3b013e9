//! Lessons and puzzles in the page.

use libtrax::board::view::Device;
use libtrax::coach::ExerciseKind;
use libtrax::coach::Prover;
use libtrax::coach::lesson::{Lesson, Walk};
use libtrax::coach::puzzle::{Attempt, Puzzle};
use libtrax::play::effect::Asset;
use libtrax::play::event::Event;
use libtrax::play::open_game::{GameOptions, Step};
use libtrax::play::request::Request;
use libtrax::play::{Action, Environment};
use libtrax::record::Notation;
use libtrax::rules::Colour;

use super::browser::{RealEngine, catalogues};
use super::driver::{DESKTOP, Driver, PHONE, text};

const LESSONS: &str = include_str!("../../../www/lessons.txt");
pub const PUZZLES: &str = include_str!("../../../www/puzzles.txt");
pub const WIN_IN_ONE: &str = "#puzzle=zxs5jd";

fn answer_fetch(driver: &mut Driver, answer: impl Fn(&str) -> Option<String>) {
    for kind in std::mem::take(&mut driver.browser.fetching) {
        let file = if kind == ExerciseKind::Lesson { LESSONS } else { PUZZLES };
        driver.act(Action::Event(Event::Fetched(Asset::Exercises(kind), answer(file))));
    }
}

pub fn serve(driver: &mut Driver) {
    answer_fetch(driver, |file| Some(file.to_owned()));
}

pub fn follow(mut driver: Driver, link: &str) -> Driver {
    driver.follow_link(link);
    serve(&mut driver);
    driver.wait(30_000.0);
    driver
}

/// Lets the real engine answer what the page has asked of its worker.
fn prove(driver: &mut Driver) {
    if driver.browser.worker.is_some() && driver.browser.told.is_empty() {
        driver.say("ready");
    }
    let told = std::mem::take(&mut driver.browser.told);
    if told.iter().any(|command| command.starts_with("go mate")) {
        RealEngine::new().reply(&told).iter().for_each(|line| driver.say(line));
    }
}

pub fn play(driver: &mut Driver, chosen: &str) {
    driver.enter(chosen);
    prove(driver);
    driver.wait(5000.0);
}

pub fn said(driver: &Driver, attribute: &str, value: &str) -> String {
    driver.find(attribute, value).iter().map(text).collect()
}

pub fn stored(driver: &Driver, field: &str) -> serde_json::Value {
    let progress = driver.browser.storage.get("trax.progress").map_or("{}", String::as_str);
    serde_json::from_str::<serde_json::Value>(progress).unwrap()[field].clone()
}

/// A rated puzzle is chosen for the player, so the list that is served has only this one and the hardest.
pub fn rated(id: &str) -> Driver {
    let mut driver = Driver::after("");
    // On this day the puzzle of the day is another.
    driver.calendar.today.day += 3;
    driver.follow_link("#puzzle=rated");
    let all = Puzzle::read_all(PUZZLES).unwrap();
    let hardest = all
        .iter()
        .filter(|puzzle| !puzzle.is_defence() && puzzle.rules.variant.frame().is_some())
        .max_by_key(|puzzle| puzzle.difficulty)
        .unwrap();
    let ids = [id, &hardest.id];
    answer_fetch(&mut driver, |file| {
        let is_served = |line: &&str| ids.iter().any(|id| line.starts_with(id));
        Some(Vec::from_iter(file.lines().filter(is_served)).join("\n"))
    });
    driver.wait(30_000.0);
    assert_eq!(driver.moves(), puzzle(id).moves);
    driver
}

fn puzzle(id: &str) -> Puzzle {
    Puzzle::read_all(PUZZLES).unwrap().into_iter().find(|puzzle| puzzle.id == id).unwrap()
}

#[test]
fn every_lesson_leads_to_the_next_and_is_remembered() {
    let lessons = Lesson::read_all(LESSONS).unwrap();
    let [words, _] = catalogues();
    let mut driver = follow(Driver::after("@0+ B1+"), "#lesson=tracks");
    for lesson in &lessons {
        for step in &lesson.steps {
            driver.wait(30_000.0);
            assert!(
                driver.status().contains(&words.message(&step.text)),
                "{}: {}",
                lesson.id,
                driver.status()
            );
            if !step.goals.is_empty() {
                driver.click("Show me");
                assert!(
                    driver.status().contains(&words.message(&step.right())),
                    "{}: {}",
                    lesson.id,
                    driver.status()
                );
            }
            let has_next = driver.elements().iter().any(|part| text(part) == "Next lesson");
            driver.click(&if has_next { "Next lesson".to_owned() } else { said(&driver, "id", "proceed") });
        }
    }
    assert_eq!(
        (driver.chips()[1].as_str(), driver.stored_games()),
        ("Computer Level 1", vec!["@0+ B1+".into()])
    );
    let mut later = driver.reloaded();
    later.click("Learn");
    serve(&mut later);
    assert_eq!(later.find("data-finished", "true").len(), lessons.len());
}

#[test]
fn a_wrong_move_in_a_lesson_is_answered_and_then_taken_back() {
    let mut driver = follow(Driver::after(""), "#lesson=loop");
    assert_eq!(driver.app.board_view().marks.tracks.len(), 1);
    play(&mut driver, "A3+");
    assert!(driver.status().starts_with("The loop is still open."), "{}", driver.status());
    assert!(driver.app.board_view().marks.tracks.is_empty());
    driver.click("Try again");
    assert_eq!(driver.moves(), "@0/ A0\\");
    assert!(driver.status().starts_with("You are White."));
}

#[test]
fn a_finger_can_find_the_refused_move_and_its_refusal_stays_on_show() {
    let mut driver = follow(Driver::open(PHONE, &[]), "#lesson=third-track");
    driver.tap(Device::Touch, driver.point("C3", 0.0, 0.0));
    driver.fire(libtrax::play::widgets::element::Trigger::Click, "data-move", "C3/");
    driver.tap(Device::Touch, driver.point("A0", 0.0, 0.0));
    assert!(
        driver.status().starts_with("Good move! Its forced tiles")
            && driver.app.board_view().refusal().is_some()
    );
    driver.click("Continue");
    assert!(driver.status().starts_with("A move like that") && driver.app.board_view().refusal().is_none());
}

#[test]
fn a_hint_keeps_to_the_cell_that_the_lesson_marks() {
    let mut driver = follow(Driver::after(""), "#lesson=third-track");
    let marked = driver.app.board_view().marks.rings.clone();
    driver.click("Hint");
    assert_eq!(driver.app.board_view().marks.rings, marked);
}

#[test]
fn every_fastest_win_solves_a_puzzle_and_only_the_first_time_counts() {
    let mut driver = rated("zxs5jd");
    let mut ratings = Vec::new();
    for winning in ["A2/", "A3\\"] {
        assert!(
            driver.status().starts_with("Win in 1 move. Make a white loop or line."),
            "{}",
            driver.status()
        );
        play(&mut driver, winning);
        assert!(driver.status().starts_with("Solved! White wins"), "{}", driver.status());
        ratings.push(stored(&driver, "rating").as_i64().unwrap());
        driver.click("Restart");
    }
    assert!(ratings[0] > 600 && ratings[1] == ratings[0], "{ratings:?}");
}

#[test]
fn the_defence_lasts_as_long_as_the_puzzle_says() {
    let mut driver = follow(Driver::after(""), "#puzzle=033cxs");
    driver.enter("F1/");
    prove(&mut driver);
    assert!(driver.moves().ends_with("F1/"), "the defence waits for the tiles to land");
    driver.wait(30_000.0);
    for plies in [3, 1] {
        let board = driver.app.board_view().board().clone();
        assert_eq!(Prover::new(&board).shortest_win(plies), Some(plies));
        let last = Prover::new(&board).winning_moves(plies).pop().unwrap();
        play(&mut driver, &Notation::of(last, &board).to_string());
    }
    assert!(driver.status().starts_with("Solved!"), "{}", driver.status());
}

#[test]
fn a_losing_try_is_refuted_on_the_board_and_lowers_the_rating() {
    let attempt = Attempt::new(&puzzle("033cxs"));
    let loses = |&tried: &_| {
        let mut board = attempt.board().clone();
        board.play(tried).is_ok()
            && board.outcome().is_none()
            && Prover::new(&board).shortest_win(1).is_some()
    };
    let losing = attempt.board().legal_moves().into_iter().find(loses).unwrap();
    let mut driver = rated("033cxs");
    play(&mut driver, &Notation::of(losing, attempt.board()).to_string());
    assert!(driver.status().starts_with("That move loses."));
    assert_eq!(driver.app.board_view().outcome().unwrap().winner(), Some(!attempt.board().to_move()));
    assert!(stored(&driver, "rating").as_i64().unwrap() < 600);
    driver.click("Try again");
    assert_eq!(driver.moves(), puzzle("033cxs").moves);
}

#[test]
fn a_hint_rings_the_cell_and_earns_no_points() {
    let mut driver = rated("zxs5jd");
    driver.click("Hint");
    assert_eq!(
        driver.app.board_view().marks.rings,
        [Attempt::new(&puzzle("zxs5jd")).solution().unwrap().cell]
    );
    play(&mut driver, "A2/");
    assert!(stored(&driver, "rating").as_i64().unwrap() < 600);
    driver.click("Next puzzle");
    assert!(driver.status().starts_with("Win in") && driver.moves() != puzzle("zxs5jd").moves);
    assert!(driver.fragment().starts_with("#puzzle=") && driver.fragment() != WIN_IN_ONE);
}

#[test]
fn the_current_game_and_its_computer_wait() {
    let mut driver = Driver::open(DESKTOP, &[("opponent", "3")]);
    driver.say("ready");
    driver.enter("@0+");
    let games = driver.stored_games();
    let mut driver = follow(driver, WIN_IN_ONE);
    driver.act(Action::Step(Step::Undo));
    driver.press(&["Home"]);
    play(&mut driver, "A0+ A0+");
    assert_eq!(driver.moves(), puzzle("zxs5jd").moves);
    play(&mut driver, "A2/");
    assert_eq!(driver.stored_games(), games);
    driver.click("My game");
    driver.say("ready");
    driver.answer("B1+");
    assert_eq!(driver.moves(), "@0+ B1+");
}

#[test]
fn colours_are_not_exchanged_in_a_puzzle() {
    let mut driver = Driver::after("");
    driver.start_game(GameOptions { starter: Colour::Black, ..GameOptions::default() });
    let mut driver = follow(driver, WIN_IN_ONE);
    let plain = follow(Driver::after(""), WIN_IN_ONE);
    assert_eq!(driver.scene(), plain.scene());
    driver.click("My game");
    driver.enter("@0+");
    assert_eq!(driver.find("class", "disc")[0].attribute("data-colour"), Some("black"));
}

#[test]
fn a_failed_or_different_file_is_reported_and_the_link_survives_a_retry() {
    let mut driver = Driver::after("");
    driver.follow_link(WIN_IN_ONE);
    answer_fetch(&mut driver, |_| None);
    assert!(said(&driver, "role", "alert").contains("could not be loaded"));
    driver.click("Try again");
    answer_fetch(&mut driver, |_| Some("<html>Down for maintenance</html>".to_owned()));
    assert!(said(&driver, "role", "alert").contains("Reload the page"));
    driver.click("Try again");
    serve(&mut driver);
    assert_eq!(driver.moves(), puzzle("zxs5jd").moves);
}

#[test]
fn a_link_to_no_puzzle_says_so() {
    let driver = follow(Driver::after("@0+"), "#puzzle=none");
    assert!(said(&driver, "role", "alert").starts_with("The link leads to nothing"));
    assert_eq!(driver.moves(), "@0+");
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_day_alone_and_has_a_link() {
    let daily = |mut driver: Driver, days: u32| {
        driver.calendar.today.day += days;
        driver.click("Puzzles");
        serve(&mut driver);
        driver.click_all(&["Solve", "Share", "Copy the link"]);
        assert_eq!(follow(Driver::after(""), &driver.browser.sent).moves(), driver.moves());
        driver.moves()
    };
    assert_eq!(daily(Driver::after(""), 0), daily(with_sample(), 0));
    assert_ne!(daily(Driver::after(""), 0), daily(Driver::after(""), 1));
}

fn with_sample() -> Driver {
    let entry = ("trax.progress".to_owned(), include_str!("samples/progress-1.json").to_owned());
    Driver::visit(DESKTOP, Environment { storage: vec![entry], ..Default::default() })
}

#[test]
fn the_frozen_progress_is_read_and_its_rating_chooses_the_puzzle() {
    let mut driver = with_sample();
    driver.click("Learn");
    serve(&mut driver);
    assert_eq!(said(&driver, "data-finished", "true"), "Laying tilesWinning with a loop");
    driver.click("Puzzles");
    serve(&mut driver);
    driver.click("Rated puzzles Your rating is 1500");
    let chosen =
        Puzzle::read_all(PUZZLES).unwrap().into_iter().find(|it| it.moves == driver.moves()).unwrap();
    assert!((1350..1450).contains(&chosen.difficulty), "{chosen:?}");
}

#[test]
fn a_puzzle_that_the_page_has_played_is_not_called_solved() {
    let mut driver = follow(Driver::after(""), "#puzzle=zxs5jd");
    driver.click("Show me");
    driver.wait(30_000.0);
    assert!(driver.status().starts_with("Here is how it’s done."), "{}", driver.status());
}

#[test]
fn the_address_names_the_open_lesson_so_that_a_reload_comes_back_to_it() {
    let mut driver = follow(Driver::after("@0+"), "#lesson=tracks");
    driver.act(Request::Lessons(Some("loop".to_owned())).into());
    assert_eq!(driver.fragment(), "#lesson=loop");
    driver.click("My game");
    assert_eq!((driver.fragment(), driver.moves().as_str()), ("", "@0+"));
}

#[test]
fn a_file_that_never_comes_is_reported_and_still_taken_if_it_comes_late() {
    let mut driver = Driver::after("");
    driver.click("Learn");
    driver.wait(15_000.0);
    assert!(said(&driver, "role", "alert").contains("could not be loaded"));
    serve(&mut driver);
    assert!(!driver.find("class", "lesson").is_empty());
}

#[test]
fn progress_that_cannot_be_saved_says_so_and_is_saved_once_it_can() {
    let mut driver = rated("zxs5jd");
    driver.browser.is_full = true;
    play(&mut driver, "A2/");
    assert!(driver.notices().starts_with("Cannot save") && driver.browser.warns_on_leaving);
    driver.browser.is_full = false;
    driver.wait(3000.0);
    assert!(driver.notices().is_empty() && stored(&driver, "rating").as_i64().unwrap() > 600);
}

#[test]
fn a_lesson_keeps_the_chosen_tile_and_resumes_at_its_step() {
    let mut driver = follow(Driver::after(""), "#lesson=tracks");
    play(&mut driver, "@0/");
    driver.click("Continue");
    let mut later = driver.reloaded();
    serve(&mut later);
    for driver in [driver, later] {
        assert_eq!(driver.moves(), "@0/");
        assert!(driver.status().starts_with("Now it is Black’s turn."), "{}", driver.status());
    }
}

#[test]
fn a_move_that_does_the_task_but_loses_is_not_praised() {
    let lessons = Lesson::read_all(LESSONS).unwrap();
    let careless_move = |lesson: &Lesson| {
        let start = Walk::new(lesson);
        let is_careless = |&tried: &_| {
            let mut walk = start.clone();
            walk.play(tried);
            walk.text() == "lesson-careless"
        };
        let careless = start.board().legal_moves().into_iter().find(is_careless)?;
        Some((lesson.id.clone(), Notation::of(careless, start.board())))
    };
    let (id, careless) = lessons.iter().find_map(careless_move).unwrap();
    let mut driver = follow(Driver::after(""), &format!("#lesson={id}"));
    play(&mut driver, &careless.to_string());
    assert!(
        driver.status().starts_with("That works, but it lets the other player win."),
        "{}",
        driver.status()
    );
}

#[test]
fn in_the_fastest_loss_black_starts_and_white_wins() {
    let mut driver = follow(Driver::after(""), "#lesson=fastest-loss");
    assert!(said(&driver, "class", "banner").contains("You are White"));
    driver.click_all(&["Show me", "Continue", "Show me", "Continue"]);
    assert!(said(&driver, "class", "banner").contains("You are Black"));
}
