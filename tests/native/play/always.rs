//! The six rules of `docs/contributing/architecture.md` that hold over all screens. `random.rs` checks rules 4 to 6 after every
//! step. The other three act on the page, so they are steps themselves.

use std::collections::{BTreeMap, BTreeSet};

use libtrax::play::Action;
use libtrax::play::input::ChangeFilter;
use libtrax::play::open_game::Step;
use libtrax::play::request::Request;
use libtrax::play::widgets::element::{Element, Node, Trigger};
use libtrax::record::import::read_own;
use libtrax::record::{Game, Notation, write_moves};
use libtrax::rules::{Outcome, Tile};
use serde_json::Value;

use super::driver::{Driver, action_of, text};
use super::training::serve;

/// What a player would miss if it changed.
#[derive(Debug, PartialEq)]
struct Seen {
    dialog: Vec<String>,
    moves: String,
    outcome: Option<Outcome>,
    draft: Option<Vec<Tile>>,
    players: Vec<String>,
    clocks: Vec<String>,
    score: Vec<String>,
    is_paused: bool,
}

impl Seen {
    fn of(driver: &Driver) -> Seen {
        let texts = |attribute, value| Vec::from_iter(driver.find(attribute, value).iter().map(text));
        let points = |tally: &Element| tally.attribute("data-points").unwrap_or_default().to_owned();
        Seen {
            dialog: texts("id", "dialog-title"),
            moves: driver.moves(),
            outcome: driver.app.board_view().outcome(),
            draft: driver
                .app
                .board_view()
                .layout()
                .map(|shown| shown.layout.tiles().iter().map(|laid| laid.tile).collect()),
            players: driver.chips(),
            clocks: texts("class", "clock"),
            score: driver.find("class", "tally").iter().map(points).collect(),
            is_paused: has_button(driver, "Start the clock") || has_button(driver, "Play on from here"),
        }
    }
}

fn has_button(driver: &Driver, words: &str) -> bool {
    driver.buttons().iter().any(|button| button == words)
}

fn has_dialog(driver: &Driver) -> bool {
    !driver.find("id", "dialog-title").is_empty()
}

/// A hint, a preview, a playback and the list of a file's games end with a reload.
fn shows_something_brief(driver: &Driver) -> bool {
    let note: Value = serde_json::from_str(driver.browser.tab.as_deref().unwrap()).unwrap();
    note["screens"].as_array().unwrap().len() <= driver.browser.history.index
        || !driver.find("class", "pill playback").is_empty()
}

/// A reload skips to the end of what is being animated.
fn let_tiles_land(driver: &mut Driver) {
    let is_exercise = ["#lesson=", "#puzzle="].iter().any(|start| driver.fragment().starts_with(start));
    if is_exercise || driver.app.board_view().outcome().is_some() {
        driver.wait(20_000.0);
    }
}

/// Each stored game by its key, whether it is in the list or in the bin.
fn stored(driver: &Driver) -> BTreeMap<String, Game> {
    let game = |(key, text): (&String, &String)| {
        let fields: Value = serde_json::from_str(text).ok()?;
        let key = key.strip_prefix("trax.game.").or(key.strip_prefix("trax.gone."))?;
        Some((key.to_owned(), read_own(fields["game"].as_str()?)?))
    };
    driver.browser.storage.iter().filter_map(game).collect()
}

/// Rule 1. The first legal move is then played in both pages.
pub fn check_reload(driver: &mut Driver) {
    let_tiles_land(driver);
    if shows_something_brief(driver) {
        return;
    }
    let mut again = driver.reloaded();
    serve(&mut again);
    if ["#games", "#lessons", "#puzzles"].contains(&driver.fragment()) {
        // These lists hide the board.
        return assert_eq!(
            (Seen::of(&again).dialog, again.rows().len()),
            (Seen::of(driver).dialog, driver.rows().len())
        );
    }
    assert_eq!(Seen::of(&again), Seen::of(driver), "after a reload");
    let board = driver.app.board_view().board();
    if let (Some(&chosen), false) = (board.legal_moves().first(), has_dialog(driver)) {
        let chosen = Notation::of(chosen, board).to_string();
        driver.enter(&chosen);
        again.enter(&chosen);
        let_tiles_land(driver);
        let_tiles_land(&mut again);
        assert_eq!(Seen::of(&again), Seen::of(driver), "after a reload and {chosen}");
        assert_eq!(again.stored_games(), driver.stored_games(), "after a reload and {chosen}");
    }
}

/// Rule 2. Tells whether the request has opened anything.
pub fn check_looking(driver: &mut Driver, request: Request) -> bool {
    let_tiles_land(driver);
    if shows_something_brief(driver) || has_dialog(driver) {
        return false;
    }
    let state = |driver: &Driver| {
        (Seen::of(driver), stored(driver), driver.browser.storage.get("trax.progress").cloned())
    };
    let (before, depth) = (state(driver), driver.browser.history.index);
    driver.act(request.clone().into());
    serve(driver);
    // A screen that was open already is gone back to.
    let has_opened = driver.browser.history.index > depth;
    if has_opened {
        driver.go(depth as isize - driver.browser.history.index as isize);
        assert_eq!(state(driver), before, "after looking at {request:?}");
    }
    has_opened
}

fn seconds_left(driver: &Driver) -> Vec<u32> {
    let seconds =
        |clock: &Element| text(clock).split(':').fold(0, |sum, part| sum * 60 + part.parse::<u32>().unwrap());
    driver.find("class", "clock").iter().map(seconds).collect()
}

/// Rule 3. Tells whether a clock was running.
pub fn check_clock(driver: &mut Driver, under_hint: bool, seconds: u32) -> bool {
    let before = seconds_left(driver);
    if before.is_empty()
        || !has_button(driver, "Pause")
        || has_dialog(driver)
        || shows_something_brief(driver)
    {
        return false;
    }
    let mover = driver.app.board_view().board().to_move() as usize;
    if under_hint {
        driver.act(Request::Hint.into());
    }
    driver.wait(f64::from(seconds) * 1000.0);
    let left = before[mover].saturating_sub(seconds);
    assert_eq!(seconds_left(driver)[mover], left);
    assert_eq!(driver.status().contains("wins on time"), left == 0, "{}", driver.status());
    true
}

/// Each button's words and action, by its way from the root.
fn controls(element: &Element, way: Vec<usize>) -> BTreeMap<Vec<usize>, (String, Action)> {
    if let Some(action) = action_of(element, Trigger::Click) {
        return BTreeMap::from([(way, (text(element), action))]);
    }
    let within = |(index, node): (usize, &Node)| match node {
        Node::Element(child) => controls(child, [&way[..], &[index]].concat()),
        _ => BTreeMap::new(),
    };
    element.children.iter().enumerate().flat_map(within).collect()
}

/// Rule 5: `before` is the page as it was until something happened that the player could not foresee. Returns how many
/// buttons have changed.
pub fn check_presses(before: &Element, driver: &Driver) -> usize {
    let (mut filter, after) = (ChangeFilter::default(), driver.app.page().root);
    filter.on_page(before, false, driver.now);
    filter.on_page(&after, true, driver.now);
    let before = controls(before, Vec::new());
    let mut dropped = 0;
    for (way, (words, action)) in controls(&after, Vec::new()) {
        let has_changed = before.get(&way).is_some_and(|(_, old)| *old != action);
        assert!(!(has_changed && filter.accepts(&action, driver.now + 300.0)), "{words} counts at once");
        assert!(filter.accepts(&action, driver.now + 1000.0), "{words} never counts");
        dropped += usize::from(has_changed);
    }
    dropped
}

/// Rules 4 and 6, which compare the storage with what it was.
#[derive(Default)]
pub struct Records {
    games: BTreeMap<String, Game>,
    /// Undo has been pressed since a game was last finished, so a move may replace the ending.
    has_undone: bool,
    pub finished: usize,
}

impl Records {
    pub fn check(&mut self, driver: &mut Driver) {
        let log = std::mem::take(&mut driver.log);
        self.has_undone |= log.contains(&Action::Step(Step::Undo));
        let is_edit = |action: &Action| matches!(action, Action::Request(Request::Edit(_)) | Action::Revert);
        let is_edited = log.iter().any(is_edit);
        let is_in_bin = !driver.find("id", "bin").is_empty();
        let games = stored(driver);
        for (key, old) in &self.games {
            let Some(new) = games.get(key) else {
                assert!(is_edited || is_in_bin, "a game has gone: {old:?}");
                continue;
            };
            let moves = |game: &Game| write_moves(game.main_line().filter_map(|node| game.move_to(node)));
            if old.outcome().is_some() && !is_edited && !self.has_undone {
                let fixed = |game: &Game| (moves(game), game.outcome(), game.levels, game.names.clone());
                assert_eq!(fixed(new), fixed(old), "a finished game has changed");
            }
            assert!(
                is_edited || new.nodes().count() >= old.nodes().count(),
                "moves have gone from {}",
                moves(old)
            );
            if old.outcome().is_none() && new.outcome().is_some() {
                self.finished += 1;
                self.has_undone = false;
            }
        }
        let ids = Vec::from_iter(games.values().filter_map(|game| game.id).map(|id| id.0));
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "a game is there twice");
        self.games = games;
    }
}
