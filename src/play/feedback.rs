//! What the page has to say besides the state of the game.

use super::action::Action;
use super::message::Message;
use super::status::Status;
use crate::play::open_game::{OpenGame, SharedGame};
use crate::play::services::sounds::Signal;
use crate::record::{Cause, GameError};
use crate::text::{Label, Sentence};

/// Why something that the player gave was not taken. The status says it.
#[derive(Clone)]
pub struct InputError {
    pub status: Status,
    /// The button that does something about it.
    pub remedy: Option<(Label, Action)>,
}

/// What has just been done. It goes when a game is next edited.
pub struct Notice {
    pub sentences: Vec<Sentence>,
    pub undo: Option<Undo>,
    /// Otherwise it also goes when a dialog opens or closes.
    pub outlasts_dialog: bool,
}

pub enum Undo {
    /// The game, and how it was.
    Edit(SharedGame, Box<OpenGame>),
    Message(Message),
}

impl InputError {
    pub fn new(headline: impl Into<Sentence>, reason: impl Into<Sentence>) -> InputError {
        InputError { status: Status::refusal(headline, vec![reason.into()]), remedy: None }
    }

    pub fn of_limit(error: GameError) -> InputError {
        let cause = if error == GameError::TooDeep { Cause::TooDeep } else { Cause::TooManyMoves };
        InputError::new(Label::NotAllowed, Sentence::Cause(cause))
    }
}

impl Notice {
    pub fn plain(sentences: Vec<Sentence>) -> Notice {
        Notice { sentences, undo: None, outlasts_dialog: false }
    }

    pub fn of_edit(done: impl Into<Sentence>, game: &SharedGame, before: OpenGame) -> Notice {
        let undo = Undo::Edit(game.clone(), Box::new(before));
        Notice { sentences: vec![done.into()], undo: Some(undo), outlasts_dialog: true }
    }
}

#[derive(Default)]
pub struct Feedback {
    pub error: Option<InputError>,
    pub notice: Option<Notice>,
    /// They were given during this action, so whatever else it does does not end them.
    is_error_from_this_action: bool,
    is_notice_from_this_action: bool,
    /// No dialog has opened or closed since the notice came. Afterwards it is drawn anew, but not read aloud again.
    pub is_notice_new: bool,
    /// The same for the warning that something cannot be saved.
    pub is_warning_new: bool,
    /// To be sounded after this action.
    pub signal: Option<Signal>,
}

impl Feedback {
    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.is_notice_from_this_action = true;
        self.is_notice_new = true;
    }

    /// For what happens in the background, which must not take away the chance to undo something.
    pub fn add_news(&mut self, news: Notice) {
        match self.notice.as_mut().filter(|notice| notice.undo.is_some()) {
            Some(notice) => notice.sentences.extend(news.sentences),
            None => self.notify(news),
        }
    }

    pub fn refuse(&mut self, error: InputError) {
        self.error = Some(error);
        self.is_error_from_this_action = true;
    }

    pub fn on_dialog_changed(&mut self) {
        self.is_warning_new = false;
        if !self.is_notice_from_this_action {
            self.notice.take_if(|notice| !notice.outlasts_dialog);
            self.is_notice_new = false;
        }
    }

    /// The player has gone on to something else.
    pub fn drop_old_error(&mut self) {
        if !self.is_error_from_this_action {
            self.error = None;
        }
    }

    /// Another screen has the board, so what was said of the last one no longer holds.
    pub fn on_board_changed(&mut self) {
        self.drop_old_error();
        if !self.is_notice_from_this_action {
            self.notice = None;
        }
    }

    pub fn end_action(&mut self, is_game_edited: bool) {
        self.is_error_from_this_action = false;
        if !std::mem::take(&mut self.is_notice_from_this_action) && is_game_edited {
            self.notice = None;
        }
    }
}
