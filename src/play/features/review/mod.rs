//! The review of a game: how one line went, the engine's lines, the explorer and the comments. The player moves for
//! both sides, and those moves are only tried.

mod analysis;
mod brief;
mod explorer;
mod findings;
mod graph;
mod lines;
mod screen;
mod state;
mod status;
mod view;

use serde_json::Value;

use self::state::{ReviewScreen, SavedReview, Subject};
use crate::play::navigation::{Feature, Host, Screen, restored};
use crate::play::open_game::{Cursor, GameTree, SharedGame};
use crate::play::request::{Request, ReviewTab};
use crate::play::services::archives::Archives;
use crate::play::services::open_games::OpenGames;
use crate::play::shared::Shared;
use crate::record::NodeId;

struct Reviews {
    games: OpenGames,
    archives: Shared<Archives>,
}

pub fn feature(games: &OpenGames, archives: &Shared<Archives>) -> Box<dyn Feature> {
    Box::new(Reviews { games: games.clone(), archives: archives.clone() })
}

impl Reviews {
    fn open(&self, subject: Subject, game: SharedGame, cursor: Cursor, tab: ReviewTab, host: &mut Host) {
        self.archives.write().retry();
        let mut screen = ReviewScreen::new(subject, game, cursor, tab, self.archives.clone());
        screen.awaits_review = tab == ReviewTab::Moves && screen.cursor.next_move().is_none();
        host.open(Box::new(screen));
        host.focus_board();
    }
}

impl Feature for Reviews {
    fn on_request(&mut self, request: &Request, host: &mut Host) {
        match (request, host.game()) {
            (Request::Review, Some((game, cursor))) => {
                // A game that is over asks how it went, and one that is not asks what to do.
                let is_over =
                    game.read().game().outcome_at(game.read().game().follow(cursor.line())).is_some();
                let tab = if is_over { ReviewTab::Moves } else { ReviewTab::Engine };
                self.open(Subject::Board, game, cursor, tab, host);
            }
            (Request::WhereItTurned, Some((game, cursor))) => {
                self.open(Subject::Board, game, cursor, ReviewTab::Brief, host)
            }
            (Request::ReviewGame(game, node, tab), _) => {
                let cursor = Cursor::at(game.read().game(), *node);
                let is_explorer = game.read().game().end() == NodeId::START;
                self.open(
                    if is_explorer { Subject::Openings } else { Subject::Other },
                    game.clone(),
                    cursor,
                    *tab,
                    host,
                );
            }
            _ => {}
        }
    }

    fn restore(&mut self, name: &str, state: &Value, _: &mut Host) -> Option<Box<dyn Screen>> {
        let subject =
            [Subject::Board, Subject::Other, Subject::Openings].into_iter().find(|it| it.name() == name)?;
        let SavedReview { key, reviewed, cursor, tab, trying } = restored(state)?;
        let game = self.games.get(key)?;
        let (reviewed, cursor) =
            (Cursor::at_place(game.read().game(), reviewed), Cursor::at_place(game.read().game(), cursor));
        let mut screen = ReviewScreen::new(subject, game, reviewed, tab, self.archives.clone());
        screen.cursor = cursor;
        screen.trying = trying.filter(|&ply| ply < screen.names.len());
        Some(Box::new(screen))
    }
}
