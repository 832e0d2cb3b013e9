//! Moving about the game's tree, changing it, and playing it back.

use super::{App, Complaint, Notice};
use crate::play::StudyAction;
use crate::play::words::{Label, Sentence};
use crate::record::{Cause, Ending, GameError, NodeId};

/// Milliseconds from the last tile of one move to the next move.
const PLAYBACK_PAUSE: f64 = 900.0;

impl App {
    pub(super) fn study(&mut self, action: StudyAction) {
        let node = self.session.node();
        match action {
            StudyAction::Visit(node) => {
                self.session.visit(node);
                self.show();
            }
            StudyAction::PlayBack => self.start_playback(),
            StudyAction::StopPlayback => self.playback = None,
            StudyAction::Promote => self.edit_tree(Label::Promoted, &|app| {
                app.session.edit().promote(node)?;
                Ok(node)
            }),
            StudyAction::Delete(first) => self.delete_moves(first),
            StudyAction::End(ending) => self.end(ending),
            StudyAction::Comment(text) => self.session.edit().set_comment(node, text),
            StudyAction::Title(text) => self.session.edit().title = text,
            StudyAction::Name(colour, text) => {
                let game = self.session.edit();
                game.names[game.shown(colour) as usize] = text;
            }
        }
    }

    fn delete_moves(&mut self, first: NodeId) {
        self.edit_tree(Label::MovesDeleted, &|app| {
            let parent = app.session.game().parent(first).unwrap_or_default();
            app.session.edit().delete(first);
            Ok(parent)
        });
        // The computer's move would end the chance to undo.
        self.session.is_paused = true;
    }

    fn end(&mut self, ending: Option<Ending>) {
        let node = self.session.node();
        self.edit_tree(if ending.is_some() { Label::GameEnded } else { Label::GameReopened }, &|app| {
            app.session.edit().set_ending(node, ending);
            Ok(node)
        });
        self.session.needs_sending = self.session.goes_by_links();
    }

    /// Makes a change that can be undone. It returns the node to show.
    fn edit_tree(&mut self, done: Label, change: &dyn Fn(&mut App) -> Result<NodeId, GameError>) {
        let before = Box::new(self.session.clone());
        self.set_dialog(None);
        match change(self) {
            Ok(node) => {
                self.session.visit(node);
                self.show();
                self.notify(Notice::Edited(done, before));
            }
            Err(error) => self.complain_of_limit(error),
        }
    }

    pub(super) fn complain_of_limit(&mut self, error: GameError) {
        let cause = if error == GameError::TooDeep { Cause::TooDeep } else { Cause::TooManyMoves };
        self.complaint = Some(Complaint::Other(Label::NotAllowed, Sentence::Cause(cause)));
    }

    fn start_playback(&mut self) {
        self.set_dialog(None);
        let place = self.session.place();
        self.play_back_to(if place == self.session.length() { 0 } else { place + 1 });
    }

    pub(super) fn go_on_playing_back(&mut self) {
        if self.playback.is_some_and(|due| due <= self.now) {
            self.play_back_to(self.session.place() + 1);
        }
    }

    fn play_back_to(&mut self, place: usize) {
        self.session.go_to(place);
        self.show();
        let due = self.table.chain_end().unwrap_or(self.now).max(self.now) + PLAYBACK_PAUSE;
        self.playback = (place < self.session.length()).then_some(due);
    }
}
