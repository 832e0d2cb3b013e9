use libtrax::play::action::MoveBoxAction;
use libtrax::play::request::{FileArrival, Request, Source};
use libtrax::play::{Action, Environment};
use libtrax::record::import::File;
use libtrax::record::{Reader, write_link};
use libtrax::rules::{Rules, Variant};

use super::browser::read_in_worker;
use super::driver::{DESKTOP, Driver, text};

fn wide_game() -> String {
    format!("@0/{}", " @1+".repeat(8))
}

fn paste(driver: &mut Driver, text: &str, is_in_field: bool) -> bool {
    driver.app.paste_action(text.to_owned(), is_in_field).map(|action| driver.act(action)).is_some()
}

#[test]
fn a_file_opens_between_people_once_and_the_current_game_is_kept() {
    let mut driver = Driver::visit(DESKTOP, Environment::default()).with("@0/ B1/");
    (0..2).for_each(|_| driver.open_file("1. @0+ {First}\r\n2. b1+\r\n3. c1+"));
    assert_eq!(driver.stored_games(), ["@0+ B1+ C1+", "@0/ B1/"]);
    assert!(driver.status().starts_with("Black to move"), "{}", driver.status());
}

#[test]
fn a_bad_file_names_line_move_and_cause_in_each_language_and_changes_nothing() {
    let cases: [(&[u8], [&str; 2]); 3] = [
        (
            b"# Notes\n@0+ B1+ A1+",
            [
                "Line 2, move 3, “A1+”: There is a tile there already.",
                "Řádek 2, 3. tah, „A1+“: Tam už kámen leží.",
            ],
        ),
        (b"", ["There is no game in it.", "Není v\u{A0}něm žádná hra."]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0", ["It is not text.", "Není to text."]),
    ];
    for (file, reasons) in cases {
        let headlines = [("en", "The file cannot be opened"), ("cs", "Soubor nejde otevřít")];
        for ((tag, headline), reason) in headlines.into_iter().zip(reasons) {
            let mut driver = Driver::open(DESKTOP, &[("lang", tag)]).with("@0/ B1/");
            driver.open_file(file);
            assert_eq!(
                [driver.status(), driver.moves()],
                [format!("{headline}. {reason}"), "@0/ B1/".into()]
            );
        }
    }
}

#[test]
fn many_games_are_a_list_with_the_bad_ones_in_their_places() {
    let mut driver = Driver::after("@0/");
    driver.open_file("@0+ B1+\n@0+ A1+\n@0/ B1/ C1+\n");
    assert_eq!(driver.rows()[1], "games.trx | Line 2, move 2, “A1+”: | There is a tile there already.");
    assert_eq!(driver.moves(), "@0/");
    driver.click_in_row(2, "game");
    assert_eq!(driver.stored_games(), ["@0/", "@0/ B1/ C1+"]);
}

#[test]
fn several_files_make_one_list() {
    let mut driver = Driver::after("");
    let file = |moves: &str| File { name: "one.trx".to_owned(), bytes: moves.into() };
    driver.act(Request::Files(FileArrival::Dropped, Ok(vec![file("@0+"), file("@0/ B1/")])).into());
    assert_eq!(
        driver.rows(),
        ["White – Black | Unfinished | 1 move", "White – Black | Unfinished | 2 moves"]
    );
}

#[test]
fn a_paste_of_several_lines_is_taken_from_the_move_box_but_not_from_a_comment() {
    let game = "1 @0+ ;not C1+\n2 B1+\n";
    let mut driver = Driver::after("@0/");
    assert!(!paste(&mut driver, "B1+\n", true));
    assert!(paste(&mut driver, game, true));
    assert_eq!(driver.moves(), "@0+ B1+");
    driver.click("More");
    assert!(!paste(&mut driver, game, true));
}

#[test]
fn pasted_moves_that_go_on_with_the_game_wait_in_the_box() {
    let mut driver = Driver::after("@0+");
    paste(&mut driver, "B1+\nC1+", false);
    assert_eq!(driver.moves(), "@0+");
    driver.act(Action::MoveBox(MoveBoxAction::Submit));
    assert_eq!(driver.stored_games(), ["@0+ B1+ C1+"]);
}

#[test]
fn a_link_that_is_pasted_or_typed_continues_its_game() {
    let read = |moves: &str| {
        let file = format!("# Trax record, format 1\n# Id: 0badcafe\n{moves}\n");
        write_link(&Reader::new(file.as_bytes(), Rules::default()).next().unwrap().unwrap())
    };
    let mut driver = Driver::after("");
    driver.enter(&format!("https://example.org/#{}", read("@0+")));
    paste(&mut driver, &format!("Your turn!\nhttps://example.org/#{}.", read("@0+ B1+")), false);
    assert_eq!(driver.stored_games(), ["@0+ B1+"]);
}

#[test]
fn a_typed_game_that_outgrows_the_frame_is_offered_as_unlimited_and_a_file_is_read_so() {
    let mut typed = Driver::after("@0+");
    typed.enter(&wide_game());
    typed.click("Open as unlimited");
    let mut opened = Driver::after("@0+");
    opened.open_file(wide_game());
    assert!(opened.notices().ends_with("so it is read as unlimited."), "{}", opened.notices());
    for driver in [typed, opened] {
        assert_eq!(
            (driver.moves(), driver.app.board_view().board().rules().variant),
            (wide_game(), Variant::Unlimited)
        );
    }
}

#[test]
fn a_match_that_names_no_variant_says_how_it_was_read_and_can_be_read_otherwise() {
    let mut driver = Driver::after("");
    driver.open_file(format!("@0+ B1+\n{}\n", wide_game()));
    assert!(driver.rows().iter().all(|row| row.ends_with("Unlimited")), "{:?}", driver.rows());
    assert_eq!(text(&driver.find("selected", "true")[0]), "Unlimited");
    driver.choose("variant", "8 × 8");
    assert_eq!(text(&driver.find("class", "row found")[0]), "1 game. 1 cannot be read.Add all");
    driver.click("Open as unlimited");
    assert_eq!(driver.moves(), wide_game());
}

#[test]
fn a_large_file_is_listed_as_it_is_read_and_closing_its_list_stops_the_worker() {
    let mut driver = Driver::after("");
    driver.browser.is_slow = true;
    driver.open_file("1. @0+ 2. B1+ 3. C1+\n".repeat(3000));
    assert_eq!(driver.status(), "Reading…");
    let (worker, request) = driver.browser.reader.clone().unwrap();
    let mut batches = read_in_worker(worker, &request).into_iter();
    while driver.rows().is_empty() {
        driver.act(batches.next().unwrap());
    }
    assert!(!text(&driver.find("class", "row found")[0]).starts_with("3000"));
    driver.act(Action::Close);
    assert!(driver.browser.reader.is_none() && driver.browser.timer.is_none());
}

#[test]
fn our_own_format_links_and_plain_moves_need_no_worker_and_a_silent_worker_is_reported() {
    let mut driver = Driver::after("");
    driver.browser.is_slow = true;
    driver.open_file("# Trax record, format 1\n# Variant: 8x8-draw (draw)\n@0+ B1+\n");
    driver.open_file("@0/ B1/");
    assert_eq!(driver.stored_games(), ["@0+ B1+", "@0/ B1/"]);
    driver.open_file("1. @0+ {First}");
    driver.wait(60_000.0);
    assert!(
        driver.status().starts_with("The file cannot be opened. Reading has stopped."),
        "{}",
        driver.status()
    );
}

#[test]
fn a_mistyped_paste_is_kept_to_be_corrected() {
    let mistyped = "1. @0+\n2. A1+";
    let mut driver = Driver::after("");
    paste(&mut driver, mistyped, false);
    assert!(text(&driver.find("id", "paste-report")[0]).ends_with("“A1+”: There is a tile there already."));
    assert_eq!(driver.find("value", mistyped).len(), 1);
    driver.act(Request::ReadText(Source::Paste, mistyped.replace("A1", "B1")).into());
    assert!(driver.moves() == "@0+ B1+" && driver.find("id", "library").is_empty());
}

#[test]
fn typing_the_moves_of_a_saved_game_starts_another_game() {
    let mut driver = Driver::after("");
    driver.open_file("@0+ B1+");
    driver.open_new_game();
    driver.click_all(&["Start"]);
    driver.enter("@0+ B1+");
    driver.enter("C1+");
    assert_eq!(driver.stored_games(), ["@0+ B1+", "@0+ B1+ C1+"]);
}

#[test]
fn a_file_of_one_game_opens_the_saved_game_even_after_it_was_shared_and_played_on() {
    let mut driver = Driver::after("@0/");
    driver.enter("B1/");
    driver.click_all(&["Share", "Game (.trx)"]);
    let (_, file) = driver.browser.saved.clone();
    driver.act(Action::Close);
    driver.enter("C1+");
    driver.open_file(file);
    assert_eq!(driver.moves(), "@0/ B1/");
    assert_eq!(driver.stored_games().len(), 1);
}
