//! Text that needs no reader, and what is said of text that cannot be read.

use std::rc::Rc;

use super::opening::Opener;
use crate::play::action::Action;
use crate::play::feedback::InputError;
use crate::play::navigation::Host;
use crate::play::open_game::{GameLink, GameOptions, GameTree, OpenGame, SharedGame, Step};
use crate::play::request::{Request, Source};
use crate::play::services::import::is_one_list_of_moves;
use crate::play::status::Status;
use crate::play::widgets::status::mistyped;
use crate::play::widgets::ui::Ui;
use crate::record::import::Fault;
use crate::record::{Cause, Game, MoveError, find_link, play_moves, write_game};
use crate::rules::{Board, Rules, Variant};
use crate::text::{Label, Sentence};

/// Opens a plain list of moves, or a single link. For any other text it returns what the reader should take it as.
pub fn open_plain_text(opener: &Opener, source: Source, text: &str, host: &mut Host) -> Option<Source> {
    if is_one_list_of_moves(text) {
        let options = host
            .game()
            .map_or_else(|| opener.choices.read().options_at_home(), |(game, _)| game.read().options());
        match game_of_moves(options.rules, text) {
            Ok(game) => {
                open_moves(opener, game, options, host);
                return None;
            }
            Err(error) if source == Source::MoveBox => {
                let unlimited = game_of_moves(Rules { variant: Variant::Unlimited, ..options.rules }, text);
                let status = mistyped(&host.ui(), Some(error.number), &error.text, error.fault);
                host.report(InputError {
                    status,
                    remedy: unlimited.ok().map(|game| as_unlimited(write_game(&game).into())),
                });
                return None;
            }
            // The reader names the line.
            Err(_) => {}
        }
    }
    // A saved game may quote a link in a comment.
    let mut links = text
        .split_whitespace()
        .filter(|word| find_link(word).is_some() && !text.trim_start().starts_with("# "));
    match (links.next().map(GameLink::find), links.next()) {
        (None, _) => return Some(source),
        (Some(_), Some(_)) => return Some(Source::Links),
        (Some(Ok(link)), None) => host.follow_up(Request::OpenGameLink(link)),
        (Some(Err(error)), None) => {
            let status = Status::refusal(Label::CannotOpenLink, vec![Sentence::Cause(Cause::Link(error))]);
            show_error(source, InputError { status, remedy: None }, host);
        }
    }
    None
}

/// A pasted text is shown in its box, where it can be corrected.
pub fn show_error(source: Source, error: InputError, host: &mut Host) {
    host.report(error);
    if source == Source::Paste {
        host.follow_up(Request::PasteBox);
    }
}

/// The reader gives only the game, so its link's revision is looked up in the text.
pub fn link_to(game: Game, text: &str) -> GameLink {
    let mut links = text.split_whitespace().filter_map(|word| GameLink::find(word).ok());
    links.find(|link| link.game == game).unwrap_or_else(|| GameLink::plain(game))
}

/// With no fault, the reader itself has failed. `text` is what was typed or pasted.
pub fn unreadable(ui: &Ui, source: Source, fault: Option<&Fault>, text: &str) -> InputError {
    let headline = if matches!(source, Source::File | Source::Archive) {
        Label::CannotOpenFile
    } else {
        Label::CannotOpenText
    };
    let Some(Fault { error, as_unlimited: unlimited, .. }) = fault else {
        return InputError::new(headline, Label::ReaderFailed);
    };
    let status = match (source, error.cause, error.number) {
        (_, Cause::Link(_), _) if headline == Label::CannotOpenText => {
            Status::refusal(Label::CannotOpenLink, vec![Sentence::Cause(error.cause)])
        }
        (Source::MoveBox, Cause::Move(fault), Some(number)) => {
            mistyped(ui, text.contains(char::is_whitespace).then_some(number), &error.text, fault)
        }
        (Source::MoveBox, Cause::NoGame, _) => Status::refusal(
            Sentence::CannotPlay { number: None, text: text.to_owned() },
            vec![Label::HowToWriteAMove.into()],
        ),
        _ => {
            let place = error.line.map(|_| Sentence::place(error));
            Status::refusal(headline, place.into_iter().chain([Sentence::Cause(error.cause)]).collect())
        }
    };
    InputError { status, remedy: unlimited.clone().map(as_unlimited) }
}

fn as_unlimited(text: Rc<str>) -> (Label, Action) {
    (Label::OpenAsUnlimited, Request::OpenRecord(text).into())
}

fn game_of_moves(rules: Rules, text: &str) -> Result<Game, MoveError> {
    let mut board = Board::new(rules);
    play_moves(&mut board, text)?;
    Ok(Game::of_board(&board))
}

/// It is a new game, with the rules and the seats of the one on the board, unless that is just these moves.
fn open_moves(opener: &Opener, mut game: Game, options: GameOptions, host: &mut Host) {
    game.starter = options.starter;
    let is_same = |open: &SharedGame| {
        let mut own = open.read().game().clone();
        own.id = None;
        own == game && !open.read().goes_by_links()
    };
    let same = host.game().map(|(open, _)| open).filter(is_same);
    let open = same.unwrap_or_else(|| opener.games.begin(OpenGame::of(game, options.seats.local())));
    open.write().step(Step::Last);
    host.follow_up(Request::Play(open));
}
