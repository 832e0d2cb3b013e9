//! The box in which moves are typed.

use crate::board::view::Input;
use crate::play::action::{Action, MoveBoxAction};
use crate::play::effect::Effect;
use crate::play::feedback::InputError;
use crate::play::ids;
use crate::play::navigation::{Screen, TypedGames};
use crate::play::open_game::Step;
use crate::play::page_state::PageState;
use crate::play::request::{Request, Source};
use crate::play::services::import::{is_first_move, is_one_list_of_moves};
use crate::play::widgets::status::mistyped;
use crate::play::widgets::ui::Ui;
use crate::record::{Notation, play_moves, study_link};
use crate::rules::{Board, IllegalMove, Move, Shape};
use crate::text::{Label, Sentence};

/// `screen` is the one that has the board.
pub fn use_move_box(page: &mut PageState, screen: &dyn Screen, action: MoveBoxAction) {
    match action {
        MoveBoxAction::Type(text) => set_text(page, text, ids::MOVE_BOX),
        MoveBoxAction::TypeShape(shape) => {
            let is_shape = |symbol| Shape::from_symbol(symbol).is_some();
            let cell = page.move_box.trim_end().trim_end_matches(is_shape);
            set_text(page, format!("{cell}{}", shape.symbol()), ids::MOVE_BOX);
        }
        MoveBoxAction::Submit => {
            if let Err(error) = submit(page, screen) {
                page.feedback.refuse(*error);
            }
        }
        MoveBoxAction::Leave => set_text(page, String::new(), ids::BOARD),
    }
}

/// Pasted moves that are for the position shown wait in the box for Enter. Tells whether they were.
pub fn paste(page: &mut PageState, screen: &dyn Screen, text: &str) -> bool {
    let text = plain(text);
    let is_tried = screen.typed_games() == TypedGames::Tried && is_one_list_of_moves(&text);
    let is_for_box = is_continuation(page, &text) || (is_tried && !page.front.has_dialog);
    if is_for_box {
        let moves = text.split_whitespace().collect::<Vec<_>>().join(" ");
        page.follow_ups.push_back(Action::MoveBox(MoveBoxAction::Type(moves)));
    }
    is_for_box
}

fn set_text(page: &mut PageState, text: String, focus: &'static str) {
    page.follow_ups.push_back(Action::Board(Input::Typed(single_move(&plain(&text)))));
    page.uses_keyboard |= !text.is_empty();
    page.move_box = text;
    page.feedback.error = None;
    page.effects.push(Effect::Focus(focus));
}

fn submit(page: &mut PageState, screen: &dyn Screen) -> Result<(), Box<InputError>> {
    let (text, games) = (plain(page.move_box.trim()), screen.typed_games());
    let refusal = screen.refuses_moves(&Ui::new(page)).map(Box::new);
    let is_one_word = !text.contains(char::is_whitespace) && !text.contains('#');
    let actions = match single_move(&text) {
        _ if text.is_empty() => Vec::new(),
        Some(notation) => refusal.map_or(Ok(vec![Action::Board(Input::Entered(notation))]), Err)?,
        None if games == TypedGames::Refused => {
            return Err(Box::new(InputError::new(Label::NotAllowed, Label::HowToWriteAMove)));
        }
        None if is_continuation(page, &text) || (is_one_word && !text.starts_with('@')) => {
            let moves = next_moves(page, page.board.board().clone(), &text)?;
            if page.board.outcome().is_some() {
                let reason = Sentence::Refusal(IllegalMove::GameOver, page.board.board().bounds());
                return Err(Box::new(InputError::new(Label::NotAllowed, reason)));
            }
            refusal.map_or(Ok(vec![Action::Lay(moves)]), Err)?
        }
        None if games == TypedGames::Tried && is_one_list_of_moves(&text) => {
            let moves = next_moves(page, Board::new(page.board.board().rules()), &text)?;
            vec![Action::Step(Step::First), Action::Lay(moves)]
        }
        None if study_link::find(&text).is_some() => vec![Action::OpenLink(text)],
        None if is_one_list_of_moves(&text) => vec![Request::ReadText(Source::MoveBox, text).into()],
        None => vec![Request::ReadText(Source::MoveBox, page.move_box.trim().to_owned()).into()],
    };
    page.follow_ups.extend(actions);
    Ok(())
}

/// All the moves of `text`, if they can be played on this board.
fn next_moves(page: &PageState, mut board: Board, text: &str) -> Result<Vec<Move>, Box<InputError>> {
    let ply = board.move_count();
    play_moves(&mut board, text).map_err(|error| {
        let number = text.contains(char::is_whitespace).then_some(error.number);
        Box::new(InputError {
            status: mistyped(&Ui::new(page), number, &error.text, error.fault),
            remedy: None,
        })
    })?;
    Ok(board.moves().skip(ply).collect())
}

/// A Japanese keyboard types letters, digits and signs of full width.
fn plain(text: &str) -> String {
    text.chars().map(crate::record::plain_sign).collect()
}

/// The one move that `text` holds, even with spaces inside it.
fn single_move(text: &str) -> Option<Notation> {
    text.split_whitespace().collect::<String>().parse().ok()
}

/// Whether there is a game to go on with, and the text starts with a move that cannot start one.
fn is_continuation(page: &PageState, text: &str) -> bool {
    let first = text.split_whitespace().next().and_then(|word| word.parse::<Notation>().ok());
    page.board.board().move_count() > 0 && first.is_some_and(|first| !is_first_move(first))
}
