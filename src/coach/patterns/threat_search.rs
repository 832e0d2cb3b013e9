//! The exact search for a win by a run of attacks. The attacker tries every attack, and the defender every move.

use crate::rules::{Board, Colour, Move};

/// It is the attacker's turn on its board, whatever the board itself says.
pub struct ThreatSearch {
    pub(super) board: Board,
    attacker: Colour,
}

/// What a move of the attacker's has led to.
enum Made {
    Win,
    /// With a move that would complete it.
    Attack(Move),
    Nothing,
}

impl ThreatSearch {
    pub fn new(board: &Board, attacker: Colour) -> ThreatSearch {
        ThreatSearch { board: board.clone(), attacker }
    }

    /// The fewest of the attacker's own moves that win, if that is at most `most`.
    pub fn stages(&mut self, most: u32) -> Option<u32> {
        (1..=most).find(|&stages| self.wins(stages))
    }

    /// Every move that starts a win within so many stages.
    pub(super) fn first_moves(&mut self, stages: u32) -> Vec<Move> {
        let mut moves = self.board.candidates();
        moves.retain(|&tried| self.after(tried, |search| search.has_won_within(stages)) == Some(true));
        moves
    }

    pub(super) fn attacking_moves(&mut self) -> Vec<Move> {
        let mut moves = self.board.candidates();
        moves.retain(|&tried| matches!(self.after(tried, ThreatSearch::made), Some(Made::Attack(_))));
        moves
    }

    /// After an attacking move: the replies that stop one way to complete it, and end nothing. `None` if there is no
    /// attack, or the defender can win.
    pub(super) fn defences(&mut self) -> Option<Vec<Move>> {
        let attack = self.winning_move()?;
        self.defences_to(attack)
    }

    /// Looks at the position after a move, if that is legal.
    pub(super) fn after<T>(&mut self, tried: Move, look: impl FnOnce(&mut ThreatSearch) -> T) -> Option<T> {
        self.board.try_candidate(tried).ok()?;
        let seen = look(self);
        self.board.take_back();
        Some(seen)
    }

    fn wins(&mut self, stages: u32) -> bool {
        if self.winning_move().is_some() {
            return true;
        }
        let mut seen = Vec::new();
        let mut starts =
            |search: &mut ThreatSearch| search.is_new(&mut seen) && search.has_won_within(stages);
        stages > 1
            && self.board.candidates().into_iter().any(|tried| self.after(tried, &mut starts) == Some(true))
    }

    /// The move that has just been made is the first of these stages.
    fn has_won_within(&mut self, stages: u32) -> bool {
        if stages == 1 {
            return self.board.winner_after(self.attacker) == Some(self.attacker);
        }
        match self.made() {
            Made::Win => true,
            Made::Attack(attack) => self.defences_to(attack).is_some_and(|defences| {
                defences
                    .into_iter()
                    .all(|reply| self.after(reply, |search| search.wins(stages - 1)) == Some(true))
            }),
            Made::Nothing => false,
        }
    }

    fn made(&mut self) -> Made {
        match self.board.winner_after(self.attacker) {
            Some(winner) if winner == self.attacker => Made::Win,
            Some(_) => Made::Nothing,
            None => self.winning_move().map_or(Made::Nothing, Made::Attack),
        }
    }

    fn winning_move(&mut self) -> Option<Move> {
        self.board.candidates().into_iter().find(|&tried| self.is_winning(tried))
    }

    fn is_winning(&mut self, candidate: Move) -> bool {
        let attacker = self.attacker;
        self.after(candidate, |search| search.board.winner_after(attacker)) == Some(Some(attacker))
    }

    fn defences_to(&mut self, attack: Move) -> Option<Vec<Move>> {
        let (defender, mut seen, mut defences) = (!self.attacker, Vec::new(), Vec::new());
        for reply in self.board.candidates() {
            let look = |search: &mut ThreatSearch| match search.board.winner_after(defender) {
                Some(winner) => Err(winner),
                None => Ok(!search.still_wins(attack) && search.is_new(&mut seen)),
            };
            match self.after(reply, look) {
                Some(Err(winner)) if winner == defender => return None,
                Some(Ok(true)) => defences.push(reply),
                _ => {}
            }
        }
        Some(defences)
    }

    fn still_wins(&mut self, attack: Move) -> bool {
        let is_candidate = self.board.check_cell(attack.cell).is_ok()
            && self.board.entering(attack.cell).accepts(attack.tile);
        is_candidate && self.is_winning(attack)
    }

    /// Several tiles of one chain may each force the others, and so give the same position.
    fn is_new(&self, seen: &mut Vec<Vec<Move>>) -> bool {
        let mut tiles = Vec::from_iter(self.board.last_turn());
        tiles.sort_unstable();
        let is_new = !seen.contains(&tiles);
        seen.extend((is_new && tiles.len() > 1).then_some(tiles));
        is_new
    }
}
