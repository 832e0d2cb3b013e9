//! Study links, and the board on other sites.

use libtrax::board::scene::Theme;
use libtrax::play::open_game::Step;
use libtrax::play::viewer::Viewer;
use libtrax::record::study_link::pack;
use libtrax::record::{Cause, LinkError};

use super::driver::{DESKTOP, Driver, text};

const STUDY: &str = "# Trax record, format 1\n# White: <b>Ann\n@0/ B1\\\n# Comment: An attack\nA0+ B3/\n# Variation: 3. A2+\n# Comment: <i>Safe</i>\n";

fn published(file: &str, at: &str) -> Driver {
    let mut driver = Driver::after("");
    driver.open_file(file);
    driver.click_all(&[at, "Share", "Publish with names and notes…"]);
    driver
}

#[test]
fn a_study_link_opens_with_everything_at_its_move() {
    let mut author = published(STUDY, "3 A2+");
    author.click("Copy the link");
    let mut reader = Driver::after("").new_tab().with("@0+ B1+");
    reader.follow_link(&author.browser.sent);
    assert_eq!((reader.moves().as_str(), reader.move_list()), (r"@0/ B1\ A2+", author.move_list()));
    assert_eq!(text(&reader.find("class", "comment")[0]), "<i>Safe</i>");
    assert!(reader.chips()[0].starts_with("<b>Ann"));
    reader.follow_link(&author.browser.sent);
    assert_eq!(reader.reloaded().stored_games().len(), 2);
}

#[test]
fn a_bad_study_link_is_refused_and_leaves_the_game() {
    let link = pack(STUDY);
    for (link, cause) in [(&link[..40], "cut short"), (&pack(&"x".repeat(5_000_000)), "unpacks to far more")]
    {
        let mut driver = Driver::after("@0+");
        driver.follow_link(link);
        assert!(
            driver.status().starts_with("The link cannot be opened") && driver.status().contains(cause),
            "{}",
            driver.status()
        );
        assert_eq!(driver.moves(), "@0+");
    }
}

#[test]
fn a_study_that_is_too_long_for_a_link_is_offered_as_a_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = String::from_iter((0..12_000).map(|_| random.alphanumeric()));
    let mut driver = published(&STUDY.replace("An attack", &noise), "1 @0/");
    assert!(
        driver.find("id", "link").is_empty()
            && text(&driver.find("id", "publish")[0]).contains("at most 8000 characters")
    );
    driver.click("Save the file");
    assert!(driver.browser.saved.1.contains(&noise));
}

#[test]
fn the_viewer_takes_the_snippets_link_and_steps_and_plays_through_it() {
    let mut author = published(STUDY, r"2 B1\");
    author.click("Copy the code");
    let link = author.browser.sent.split("game=\"").nth(1).unwrap().replace("&amp;", "&");
    let mut viewer = Viewer::open(&link, DESKTOP, 0.0).unwrap();
    assert_eq!((viewer.state().current, viewer.state().comment), (Some(1), "An attack"));
    viewer.visit(3);
    assert!(viewer.state().comment == "<i>Safe</i>" && viewer.state().fragment.ends_with("&at=5"));
    viewer.visit(4);
    viewer.step(Step::First);
    viewer.toggle_playback();
    let mut now = 0.0;
    while let Some(due) = viewer.tick(now) {
        now = due;
    }
    assert_eq!(viewer.state().result, Some(["black", "loop"]));
    assert_ne!(viewer.scene(Theme::Light, now + 100.0), viewer.scene(Theme::Light, now + 9000.0));
}

#[test]
fn the_viewer_reads_moves_and_indented_files_and_names_what_is_wrong() {
    let open = |text: &str| Viewer::open(text, DESKTOP, 0.0).map(|viewer| viewer.board.board().move_count());
    assert_eq!(open("\n  @0+ b1/\n"), Ok(2));
    assert_eq!(open(&STUDY.replace('\n', "\n    ")), Ok(4));
    assert_eq!(open("1. @0+ 2. B1/"), Ok(2));
    let fault = |text: &str| open(text).map_err(|error| format!("{:?} {error}", error.line)).unwrap_err();
    assert_eq!(fault("@0+\nA1+"), "Some(2) move 2 (A1+): a tile lies there already");
    assert!(fault(&STUDY.replace("B3/", "Z9+")).starts_with("Some(5) move 4 (Z9+)"));
    assert_eq!(open(&pack(STUDY)[..30]).unwrap_err().cause, Cause::Link(LinkError::CutShort));
    assert_eq!(
        open(&pack(&STUDY.replace("format 1", "format 9"))).unwrap_err().cause,
        Cause::Link(LinkError::NewerVersion)
    );
}

#[test]
fn the_viewer_opens_a_file_at_its_end_even_if_a_comment_quotes_a_link() {
    let quoting = STUDY.replace("An attack", &format!("See {}&at=1", pack(STUDY)));
    let viewer = Viewer::open(&quoting, DESKTOP, 0.0).unwrap();
    assert!(viewer.state().is_at_end);
    assert_eq!(viewer.board.board().move_count(), 4);
}

#[test]
fn the_viewers_link_to_the_page_keeps_the_notes_and_the_move_shown_through_a_reload() {
    let mut viewer = Viewer::open(STUDY, DESKTOP, 0.0).unwrap();
    viewer.visit(1);
    let mut reader = Driver::after("");
    reader.follow_link(&viewer.state().fragment);
    assert_eq!(text(&reader.reloaded().find("class", "comment")[0]), "An attack");
}
