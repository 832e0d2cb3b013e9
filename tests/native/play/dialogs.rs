use std::collections::HashSet;

use libtrax::board::scene::Theme;
use libtrax::play::open_game::GameOptions;
use libtrax::play::request::Request;
use libtrax::play::widgets::element::Trigger;
use libtrax::rules::{Colour, NoMoves, Rules, Variant};
use libtrax::text::Sentence;

use super::browser::catalogues;
use super::driver::{DESKTOP, Driver, descendants, text};

#[test]
fn every_dialog_has_a_title_in_each_language_names_its_controls_and_closes() {
    for (dialog, titles) in [
        (Request::NewGame(GameOptions::default()), ["New game", "Nová hra"]),
        (Request::ChooseSeat(Colour::Black), ["Who plays Black?", "Kdo hraje za černého?"]),
        (Request::GameMenu, ["This game", "Tato hra"]),
        (Request::Share, ["Share", "Sdílet"]),
        (Request::Games, ["Games", "Hry"]),
        (Request::Bin, ["Bin", "Koš"]),
        (Request::Help, ["How to play", "Jak se hraje"]),
        (Request::Settings, ["Settings", "Nastavení"]),
    ] {
        for (tag, title) in ["en", "cs"].into_iter().zip(titles) {
            let mut driver = Driver::open(DESKTOP, &[("lang", tag)]).with("@0+");
            driver.act(dialog.clone().into());
            assert_eq!(text(&driver.find("id", "dialog-title")[0]), title);
            let parts = descendants(&driver.find("aria-labelledby", "dialog-title")[0]);
            for control in parts.iter().filter(|part| ["button", "label"].contains(&part.tag)) {
                assert!(
                    control.attribute("aria-label").is_some() || !text(control).is_empty(),
                    "{control:?}"
                );
            }
            driver.fire(Trigger::Dismiss, "aria-labelledby", "dialog-title");
            let under = Vec::from_iter(driver.find("id", "dialog-title").iter().map(text));
            // The bin lies on the list of games.
            assert!(under.is_empty() || (dialog == Request::Bin && under != [title]));
            assert_eq!(driver.moves(), "@0+");
        }
    }
}

#[test]
fn a_new_games_choices_wait_for_start() {
    let mut driver = Driver::after("@0+");
    driver.open_new_game();
    driver.click_all(&["12 × 12", "Last to move loses"]);
    assert_eq!((driver.moves().as_str(), driver.app.board_view().board().rules()), ("@0+", Rules::default()));
    driver.click("Start");
    let rules = Rules { variant: Variant::TwelveByTwelve, no_moves: NoMoves::LastLoses };
    assert_eq!((driver.moves().as_str(), driver.app.board_view().board().rules()), ("", rules));
}

#[test]
fn every_variant_has_its_own_name_and_note_in_every_language() {
    for (words, sentence) in
        catalogues().iter().flat_map(|it| [Sentence::VariantName, Sentence::VariantNote].map(|say| (it, say)))
    {
        let said: HashSet<String> = Variant::ALL.iter().map(|&it| words.say(&sentence(it))).collect();
        assert_eq!(said.len(), Variant::ALL.len(), "{said:?}");
    }
}

#[test]
fn the_rules_say_how_the_current_game_differs_from_the_boxed_one() {
    for (choices, difference) in [
        (&["8 × 8"][..], None),
        (&["Loop Trax", "Last to move loses"], Some("No frame, and only loops win.")),
        (
            &["12 × 12", "Last to move loses"],
            Some(
                "At most 12 tiles each way. A line must cross 12. If no move is left, whoever moved last loses.",
            ),
        ),
    ] {
        let mut driver = Driver::after("");
        driver.open_new_game();
        driver.click_all(&[choices, &["Start", "Rules"]].concat());
        let first = text(driver.elements().iter().find(|element| element.tag == "section").unwrap());
        assert_eq!(first.strip_prefix("This game differs from the rules below"), difference);
    }
}

#[test]
fn the_menus_theme_wins_over_the_systems() {
    let mut driver = Driver::after("");
    driver.click("Settings");
    for (words, theme) in [("Dark", Theme::Dark), ("Automatic", Theme::Light)] {
        driver.click(words);
        assert_eq!(driver.app.page().theme, theme);
    }
}
