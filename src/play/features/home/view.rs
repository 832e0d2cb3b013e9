//! The welcome round the two tiles, and the ways in under them.

use crate::board::scene::first_tiles;
use crate::coach::lesson::NEXT_LESSON;
use crate::play::action::Action;
use crate::play::open_game::{GameKey, GameOptions, GameTree};
use crate::play::request::Request;
use crate::play::services::choices::Choices;
use crate::play::services::library::Library;
use crate::play::services::live::{LiveGame, LiveGames};
use crate::play::services::progress::{Progress, Series};
use crate::play::widgets::daily::about_daily;
use crate::play::widgets::element::{Element, div, element};
use crate::play::widgets::icons::Icon;
use crate::play::widgets::live::{name_in_record, time_to_move};
use crate::play::widgets::panel::{Panel, remedy_button};
use crate::play::widgets::status::{status_line, turn_status, urgent_status};
use crate::play::widgets::ui::Place;
use crate::play::widgets::ui::{Ui, button};
use crate::record::NodeId;
use crate::record::import::read_own;
use crate::rules::Rules;
use crate::text::{Label, LiveLabel, LiveSentence, Sentence, StudyLabel, TrainingLabel};

#[derive(Debug, PartialEq)]
pub enum HomeAction {
    Resume(GameKey),
    /// The tiles then start a game against the computer.
    SeatComputer,
}

/// The others are in the list of games, and each leads to the next.
const MOST_WAITING: usize = 3;

/// The status is only heard, unless it reports an error.
pub fn panel(ui: &Ui, choices: &Choices, progress: &Progress, library: &Library, live: &LiveGames) -> Panel {
    let options = choices.options_at_home();
    let ways = [
        last_game(ui, library),
        computer(ui, choices),
        Some(lessons(ui, progress)),
        Some(ui.way(Icon::People, ui.say(Label::PlayAFriend), ui.say(Label::AboutFriends), Request::Friend)),
        Some(daily(ui, progress)),
        Some(ui.way(
            Icon::Tiles,
            ui.say(StudyLabel::WhoWon),
            ui.say(StudyLabel::CopyYourTable),
            Request::Editor(None),
        )),
    ];
    let status = urgent_status(ui).unwrap_or_else(|| turn_status(ui, options.seats.you().is_some(), None));
    Panel {
        attributes: vec![("data-home", "true")],
        cover: Some(welcome(ui, options)),
        steps: Vec::from_iter(remedy_button(ui)),
        footer: Some(
            div("ways").children(waiting_games(ui, live)).children(ui.ways_at(Place::Home)).children(ways),
        ),
        ..Panel::new(div("players"), status_line(ui, &status), div("buttons"))
    }
}

/// It lies round the two tiles, which the canvas draws.
fn welcome(ui: &Ui, options: GameOptions) -> Element {
    let (instruction, mut terms): (_, Vec<Sentence>) = match options.seats.you().zip(options.seats.level()) {
        Some((you, level)) => {
            (Label::TapToPlayComputer, vec![LiveSentence::YouAre(you).into(), Sentence::Level(level)])
        }
        None => (Label::TapToStart, vec![Label::TwoPlayers.into()]),
    };
    terms.extend(
        (options.rules.variant != Rules::default().variant)
            .then_some(Sentence::VariantName(options.rules.variant)),
    );
    let terms = Vec::from_iter(terms.into_iter().map(|part| ui.say(part))).join(" · ");
    let tagline = element("h2")
        .child(ui.label("part", Label::TaglineLoop))
        .text(" ")
        .child(ui.label("part", Label::TaglineLine));
    let change = button("link", Request::NewGame(options)).text(terms).child(Icon::Open.element());
    let (_, tile) = first_tiles(ui.board.viewport())[0];
    div("welcome")
        .set("style", format!("--tile-size:{}px", tile.size as u32))
        .child(tagline)
        .child(div("start").child(element("p").text(ui.say(instruction))).child(change))
}

/// The live games that wait for the player, or whose clocks may do so at any moment.
fn waiting_games(ui: &Ui, live: &LiveGames) -> Vec<Element> {
    let is_running = |game: &LiveGame| {
        game.client.state().is_some_and(|state| {
            state.to_move().is_some() && state.clock.is_some() && !state.options.is_over_days
        })
    };
    let ways = live
        .under_way()
        .into_iter()
        .filter(|game| game.waits_for_player() || is_running(game))
        .take(MOST_WAITING)
        .filter_map(|game| {
            let state = game.client.state()?;
            let opponent = name_in_record(
                ui,
                state,
                !game.client.you().or(state.empty_seat())?,
                game.client.you().or(state.empty_seat()),
            );
            let title = match game.client.you() {
                None => LiveLabel::Challenge,
                _ if game.client.is_your_turn() => LiveLabel::YourTurn,
                _ => LiveLabel::GoToGame,
            };
            let moves = (!state.moves.is_empty()).then(|| ui.say(Sentence::Moves(state.moves.len())));
            let note =
                Vec::from_iter([opponent].into_iter().chain(time_to_move(ui, game).or(moves))).join(" · ");
            Some(ui.way(Icon::World, ui.say(title), note, Request::LiveGame(game.id.clone())))
        });
    ways.collect()
}

/// The last game, if it is unfinished or its match goes on.
fn last_game(ui: &Ui, library: &Library) -> Option<Element> {
    let last = library.games().entries().first()?;
    let game = read_own(&last.game.text).filter(|game| game.outcome().is_none())?;
    let is_begun = game.end() != NodeId::START || last.game.is_in_match();
    let (moves, resume) =
        (Sentence::Moves(game.played(game.end())), Action::message(HomeAction::Resume(last.key)));
    is_begun.then(|| ui.way(Icon::Play, ui.say(Label::ContinueGame), ui.say(moves), resume))
}

fn computer(ui: &Ui, choices: &Choices) -> Option<Element> {
    let (level, seat) = (choices.last_computer().level()?, Action::message(HomeAction::SeatComputer));
    let is_offered = !choices.options_at_home().seats.include_computer();
    is_offered
        .then(|| ui.way(Icon::Screen, ui.say(Label::PlayTheComputer), ui.say(Sentence::Level(level)), seat))
}

fn lessons(ui: &Ui, progress: &Progress) -> Element {
    let (title, note) = match progress.lessons.len() as u32 {
        0 => (TrainingLabel::NewToTrax, TrainingLabel::AboutLessons),
        done => (TrainingLabel::KeepLearning, TrainingLabel::LessonsDone(done)),
    };
    ui.way(Icon::Learn, ui.say(title), ui.say(note), Request::Lessons(Some(NEXT_LESSON.to_owned())))
}

fn daily(ui: &Ui, progress: &Progress) -> Element {
    let title = ui.say(TrainingLabel::NumberedDaily(ui.calendar.daily().number()));
    let open = Request::Puzzles(Some(Series::Daily.id().to_owned()));
    ui.way(Icon::Puzzle, title, about_daily(ui, &progress.daily).join(" · "), open)
}
