//! Has the engine search finished games for the player's mistakes, whenever nothing else needs it.

use crate::coach::MistakeFinder;
use crate::coach::puzzle::Daily;
use crate::play::services::engine::{Answer, EngineRequest};
use crate::play::services::progress::{PlayedGame, Progress};
use crate::record::play_moves;
use crate::rules::Board;

#[derive(Default)]
pub struct Examiner(Option<(PlayedGame, MistakeFinder)>);

impl Examiner {
    /// A game stays stored until it is done, so a reload only starts it again.
    pub fn tick(&mut self, progress: &mut Progress, today: Daily) {
        if let Some((game, finder)) = self.0.take_if(|(_, finder)| finder.wanted().is_none()) {
            progress.unexamined.retain(|other| *other != game);
            finder
                .found
                .into_iter()
                .rev()
                .for_each(|puzzle| progress.mistakes.add(puzzle, game.starter, today));
        }
        if self.0.as_ref().map(|(game, _)| game) != progress.unexamined.first() {
            self.0 = progress.unexamined.first().map(|game| (game.clone(), finder_of(game)));
        }
    }

    pub fn request(&self) -> Option<EngineRequest> {
        let (game, finder) = self.0.as_ref()?;
        finder
            .wanted()
            .map(|(search, moves)| EngineRequest::judging(game.rules, moves, search.lines, search.nodes))
    }

    pub fn on_answer(&mut self, answer: &Answer) {
        if let Some((_, finder)) = &mut self.0
            && let Some((search, _)) = finder.wanted()
        {
            finder.record(search, &answer.lines_or_move());
        }
    }
}

fn finder_of(game: &PlayedGame) -> MistakeFinder {
    let mut board = Board::new(game.rules);
    // Of a stored game that has been damaged, the legal moves are examined.
    play_moves(&mut board, &game.moves).ok();
    MistakeFinder::new(&board, game.setup, game.you)
}
