//! What a screen or a feature can ask of the page round it. It leads to no service and to no other screen.

use crate::board::view::{BoardKey, BoardView, Input};
use crate::play::action::Action;
use crate::play::calendar::Calendar;
use crate::play::effect::Effect;
use crate::play::feedback::{InputError, Notice};
use crate::play::ids;
use crate::play::open_game::{Cursor, SharedGame};
use crate::play::page_state::PageState;
use crate::play::services::sounds::Signal;
use crate::play::widgets::ui::Ui;
use crate::text::{Catalogue, Sentence};

/// Tells a screen from all others that have been open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenId(pub(super) u32);

/// A change to the stack of screens `S`. It is made once the caller has returned.
pub enum Change<S> {
    Open(S),
    /// Opens it in place of every screen but the first screen.
    Start(S),
    Replace(ScreenId, S),
    /// With all that lie over it.
    Close(ScreenId),
    CloseDialogs,
}

pub struct Host<'a, S> {
    page: &'a mut PageState,
    changes: &'a mut Vec<Change<S>>,
    /// `None` for a feature.
    caller: Option<ScreenId>,
}

impl<'a, S> Host<'a, S> {
    pub fn new(page: &'a mut PageState, changes: &'a mut Vec<Change<S>>, caller: Option<ScreenId>) -> Self {
        Host { page, changes, caller }
    }

    /// In milliseconds.
    pub fn now(&self) -> f64 {
        self.page.now
    }

    pub fn calendar(&self) -> Calendar {
        self.page.calendar
    }

    /// For words that are made now and used later.
    pub fn ui(&self) -> Ui<'_> {
        Ui::new(self.page)
    }

    pub fn set_words(&mut self, words: Catalogue) {
        self.page.words = words;
    }

    pub fn emit(&mut self, effect: impl Into<Option<Effect>>) {
        self.page.effects.extend(effect.into());
    }

    /// Takes the link that has just been opened out of the address and the history.
    pub fn hide_link(&mut self) {
        self.page.is_link_secret = true;
    }

    /// Has the app handle another action once this one is done.
    pub fn follow_up(&mut self, action: impl Into<Action>) {
        self.page.follow_ups.push_back(action.into());
    }
}

/// The stack.
impl<S> Host<'_, S> {
    pub fn open(&mut self, screen: S) {
        self.changes.push(Change::Open(screen));
    }

    pub fn start(&mut self, screen: S) {
        self.changes.push(Change::Start(screen));
    }

    /// Puts another screen in the place of the caller.
    pub fn replace(&mut self, screen: S) {
        self.changes.extend(self.caller.map(|caller| Change::Replace(caller, screen)));
    }

    /// Closes the caller, and all that lie over it.
    pub fn close(&mut self) {
        self.changes.extend(self.caller.map(Change::Close));
    }

    pub fn close_dialogs(&mut self) {
        self.changes.push(Change::CloseDialogs);
    }

    pub fn return_to_board(&mut self) {
        self.close_dialogs();
        self.focus_board();
    }
}

/// The board.
impl<S> Host<'_, S> {
    pub fn board(&self) -> &BoardView {
        &self.page.board
    }

    pub fn board_mut(&mut self) -> &mut BoardView {
        &mut self.page.board
    }

    /// The game on the board, and the position in it that is shown. Never one on the server, which takes no advice.
    pub fn game(&self) -> Option<(SharedGame, Cursor)> {
        self.page.front.game.clone()
    }

    pub fn focus_board(&mut self) {
        self.emit(Effect::Focus(ids::BOARD));
    }

    /// The player's own preview would hide one that they have asked for.
    pub fn cancel_aim(&mut self) {
        self.page.board.handle(Input::Key(BoardKey::Cancel), self.page.now);
    }

    pub fn clear_move_box(&mut self) {
        self.page.move_box.clear();
    }
}

/// What the player is told.
impl<S> Host<'_, S> {
    pub fn tell(&mut self, words: impl Into<Sentence>) {
        self.notify(Notice::plain(vec![words.into()]));
    }

    /// See [`Feedback::add_news`](crate::play::feedback::Feedback::add_news).
    pub fn tell_news(&mut self, words: impl Into<Sentence>) {
        self.page.feedback.add_news(Notice::plain(vec![words.into()]));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.page.feedback.notify(notice);
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.page.feedback.notice.as_ref()
    }

    pub fn clear_notice(&mut self) {
        self.page.feedback.notice = None;
    }

    pub fn refuse(&mut self, headline: impl Into<Sentence>, reason: impl Into<Sentence>) {
        self.report(InputError::new(headline, reason));
    }

    pub fn report(&mut self, error: InputError) {
        self.page.feedback.refuse(error);
    }

    pub fn clear_error(&mut self) {
        self.page.feedback.error = None;
    }

    pub fn show_reading(&mut self, is_reading: bool) {
        self.page.is_reading = is_reading;
    }

    /// For a screen reader.
    pub fn announce(&mut self, line: String) {
        self.page.announcer.announce(line);
    }

    pub fn sound(&mut self, signal: Signal) {
        self.page.feedback.signal = Some(signal);
    }
}
